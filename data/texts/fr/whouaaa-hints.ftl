## The attributes bear the names of the claims in rules/whouaaa/claims.py.

whouaaa-hint = { $buttons } : { $why }.
    .unexplained = Essaie { $buttons }.
whouaaa-hint-houses = { $houses ->
    [0] zéro maison
    [one] une maison
   *[other] { $houses } maisons
    }
whouaaa-hint-room = il te restera { $cells ->
    [one] une case
   *[other] { $cells } cases
    } pour continuer
whouaaa-hint-why =
    .MayFindSettler = { $tiles ->
        [one] la dernière tuile de la pioche cache
       *[other] les { $tiles } tuiles de la pioche cachent
    } { $settlers ->
        [one] un habitant
       *[other] { $settlers } habitants
    } de ta couleur
    .KeepsPool = { $tiles ->
        [0] il n’y a aucune tuile visible à prendre
        [one] tu gardes la tuile visible pour plus tard
       *[other] tu gardes les { $tiles } tuiles visibles pour plus tard
    }
    .Builds = tu construis { whouaaa-hint-houses }
    .EndsGame = tu termines la partie, avec { whouaaa-hint-houses } au village
    .LinksSettlers = tu relies { $settlers ->
        [one] un habitant
       *[other] { $settlers } habitants
    } { $whose ->
        [own] à ton vaisseau, de quoi construire dès ta prochaine tuile
       *[partner] de ton partenaire à son vaisseau
    }
    .Approaches = { $tiles ->
        [0] tes chemins rejoignent ceux de ton partenaire
        [one] tu te rapproches de ton partenaire, et une tuile de plus pourrait relier vos vaisseaux
       *[other] tu te rapproches de ton partenaire, et { $tiles } tuiles de plus pourraient relier vos vaisseaux
    }
    .Unblocks = tous { $whose ->
        [own] tes chemins
       *[partner] les chemins de ton partenaire
    } sont bloqués, et tu en ouvres un nouveau
    .LeavesRoom = { whouaaa-hint-room }
    .LeavesMostRoom = { whouaaa-hint-room }, et aucune autre pose de cette tuile n’en laisse plus
    .Swallows = { $obstacle ->
        [mountain] une fois mangée, la montagne
       *[lake] une fois bu, le lac
    } ne bouche aucun chemin
    .PassesNextTile = tu laisses la prochaine tuile à ton partenaire
whouaaa-hint-next-best = Un autre choix, { $buttons }, { $why }.
whouaaa-hint-why-not =
    .MayFindObstacle = { $tiles ->
        [one] tombe sur un obstacle
       *[other] risque de tomber sur un obstacle ({ $obstacles } sur les { $tiles } tuiles de la pioche)
    }
    .TileCanWait = prend une tuile visible que vous pourriez garder pour plus tard
    .Builds = ne construit { $houses ->
        [0] aucune maison
        [one] qu’une maison
       *[other] que { $houses } maisons
    }
    .EndsGame = termine la partie avec { whouaaa-hint-houses }
    .Strands = laisse { $settlers ->
        [one] un habitant sans chemin vers son vaisseau
       *[other] { $settlers } habitants sans chemin vers leur vaisseau
    }
    .StaysApart = te laisse plus loin de ton partenaire
    .Cramps = { $whose ->
        [own] ne te laisse
       *[partner] ne laisse à ton partenaire
    } { $cells ->
        [0] aucune case
        [one] qu’une case
       *[other] que { $cells } cases
    } pour continuer, au lieu { $rather ->
        [one] d’une
       *[other] de { $rather }
    }
    .SpendsPower = dépense un pouvoir qui ne sert qu’une fois
