whouaaa-hint = { $buttons } : { $why }.
whouaaa-hint-why =
    .seek = la pioche cache encore { $settlers ->
        [one] un habitant
       *[other] { $settlers } habitants
    } de ta couleur
    .draw = il reste { $tiles ->
        [one] une tuile
       *[other] { $tiles } tuiles
    } à découvrir dans la pioche
    .build = tu construis { $houses ->
        [one] une maison
       *[other] { $houses } maisons
    }
    .finish = tu mets la dernière touche au village
    .join = tes chemins rejoignent ceux de ton partenaire
    .reach = tu relies { $settlers ->
        [one] un de tes habitants, qui emménagera
       *[other] { $settlers } de tes habitants, qui emménageront
    } dès ta prochaine tuile
    .help = tu relies { $settlers ->
        [one] un habitant
       *[other] { $settlers } habitants
    } de ton partenaire à son vaisseau
    .swallow = { $obstacle ->
        [mountain] une fois mangée, la montagne
       *[lake] une fois bu, le lac
    } ne bouche aucun chemin
    .unblock = tous tes chemins sont bloqués, et tu en ouvres un nouveau
    .approach = il ne manquera plus { $tiles ->
        [one] qu’une tuile
       *[other] que { $tiles } tuiles
    } pour rejoindre ton partenaire
    .wait = tu laisses la prochaine tuile à ton partenaire
    .room = il te restera { $places ->
        [one] une case
       *[other] { $places } cases
    } pour continuer
    .continue = ton partenaire pourra continuer
whouaaa-hint-next-best = Le deuxième choix, { $buttons }, { $why }.
whouaaa-hint-why-not =
    .risky = risque de tomber sur { $obstacles ->
        [one] le dernier obstacle
       *[other] l’un des { $obstacles } obstacles
    }
    .unknown = laisse le hasard choisir ta tuile
    .fewer-houses = ne construit { $houses ->
        [0] aucune maison
        [one] qu’une maison
       *[other] que { $houses } maisons
    }
    .ends = termine la partie
    .strands = laisse { $settlers ->
        [one] un habitant sans chemin vers son vaisseau
       *[other] { $settlers } habitants sans chemin vers leur vaisseau
    }
    .apart = laisse tes chemins plus loin de ceux de ton partenaire
    .cramps = ne te laisse { $places ->
        [0] aucune case
        [one] qu’une case
       *[other] que { $places } cases
    } pour continuer
    .cramps-partner = ne laisse à ton partenaire { $places ->
        [0] aucune case
        [one] qu’une case
       *[other] que { $places } cases
    } pour continuer
    .once = dépense un pouvoir qui ne sert qu’une fois
    .can-wait = peut attendre : cette tuile restera visible
    .close = ne construit pas moins, mais ne promet pas mieux pour la suite
