whouaaa-title = Le village Whouaaa
whouaaa-short-title = Whouaaa
whouaaa-help = `/whouaaa lancer` : construire un village avec ton enfant, dès 4 ans. 2 joueurs. `/whouaaa ciel` montre tes villages.

## Commands

name-planet = planète
name-one_phone = un_seul_écran
whouaaa-command = Le village Whouaaa : construire un village avec ton enfant, dès 4 ans, sur ton téléphone
whouaaa-start = Lancer une partie du village Whouaaa, à deux, dans ce salon
    .planet = La taille de la planète (5x5 par défaut)
    .one_phone = Jouer les deux couleurs, avec ton enfant, sur ton téléphone
whouaaa-planet-4x4 = 4x4 : étroite et difficile
whouaaa-planet-5x5 = 5x5 : la planète habituelle
whouaaa-planet-6x6 = 6x6 : spacieuse

## The board

whouaaa-people =
    .yellow = Jaune
    .blue = Bleu
whouaaa-heading = ### Le village Whouaaa · 🏠 { $houses }/{ $most }
# Each question takes one line of a phone.
whouaaa-ask-draw = Appuie sur 🎲 pour piocher.
whouaaa-ask-what =
    .draw = 🎲 piocher
    .pool = **{ $letters }** prendre
    .shortcut = 🌈 raccourci
whouaaa-ask-blocked = **Tout est bouché !** Appuie sur 🌈
whouaaa-ask-where = **Où poser ta tuile ?** Choisis un numéro.
whouaaa-ask-obstacle = **Un obstacle !** Quel passage boucher ?
whouaaa-ask-swallow =
    .mountain = **Une montagne !** Pose-la ou mange-la 😋
    .lake = **Un lac !** Pose-le ou bois-le 😋
whouaaa-ask-shortcut = **Où poser ton raccourci ?**
whouaaa-ask-where-with-signs = **Où ?** { $signs }
whouaaa-sign =
    .costly = ⚠️ habitant perdu
    .dead-end = 🚧 impasse
    .mountain = 😋 la manger
    .lake = 😋 le boire
whouaaa-ask-which-way = **Dans quel sens ?** Choisis un animal.
whouaaa-ask-which-way-with-sign = **Dans quel sens ?** { whouaaa-sign.dead-end }
whouaaa-praise =
    .rank-0 = Les soucoupes sont posées sur leur nouvelle planète{ $houses ->
        [0] {""}
        [one] , avec une première maison
       *[other] , avec { $houses } maisons
    }. Bien joué !
    .rank-1 = { $houses } maisons : on se sent déjà chez soi. Hourra !
    .rank-2 = { $houses } maisons : oubliée, la vieille planète !
    .rank-3 = { $houses } maisons sur { $houses } ! Ce soir, les petits Jaunes et Bleus dorment tous dans un vrai lit.

## What happened

whouaaa-turn = { $name } { $deeds }.
whouaaa-turn-with-houses = { $name } { $deeds } !
whouaaa-deed =
    .laid = pose { $tile }
    .mountain = croque une montagne
    .lake = sirote un lac
    .shortcut = ouvre un raccourci
    .costly = pose son raccourci sur un habitant
    .spotted = retourne { $tiles ->
        [one] une tuile
       *[other] { $tiles } tuiles
    }
    .built = construit { $houses ->
        [one] une maison
       *[other] { $houses } maisons
    }
whouaaa-stuck = { $name } ne peut plus avancer : la partie est finie.
whouaaa-ran-out = Il n’y a plus de tuiles : la partie est finie.

## Refusals

whouaaa-drawn-first = Il faut d’abord jouer la tuile piochée.
whouaaa-shortcut-spent = Ton raccourci a déjà servi.
whouaaa-no-target = Le raccourci se pose sur un chemin que ton vaisseau peut atteindre.
whouaaa-no-way-on = Tous tes chemins sont bloqués : seul le raccourci 🌈 peut t’aider.
whouaaa-pile-empty = La pioche est vide : prends une tuile visible.
whouaaa-tile-gone = Cette tuile n’est plus disponible.
whouaaa-not-hungry = Tu ne peux avaler que l’obstacle dessiné sur ton vaisseau, et une seule fois.
whouaaa-not-linked = Cette tuile ne serait pas reliée à ton vaisseau.

## /whouaaa rules

whouaaa-rules-1 =
    ## Le village Whouaaa en une minute
    Deux petits peuples, 🟡 jaune et 🔵 bleu, découvrent une planète. À ton tour, tu prolonges un chemin depuis ton vaisseau. Dès qu’il atteint un **habitant de ta couleur**, une 🏠 sort de terre.

    On joue ensemble et personne ne perd : plus il y a de maisons, plus on crie **WHOUAAA !!**

    Un tour tient en trois boutons au plus, et chacun se retrouve dans l’image :
    1. **Quoi ?** 🎲 pioche une tuile ; une lettre en prend une déjà visible.
    2. **Où ?** Appuie sur un numéro.
    3. **Dans quel sens ?** Appuie sur l’animal de l’image qui te plaît : 🐸 🐷 🦊 🐼

    ↩️ revient en arrière, mais une tuile piochée reste piochée. Un bouton vert marqué 🏠 construit une maison. Un rouge marqué 🚧 boucherait ton dernier chemin, ou celui de ton partenaire.
    -# Un seul téléphone, avec un enfant ? Lance la partie avec l’option `prénoms`.
whouaaa-rules-2 =
    ## Chemins et obstacles
    Un chemin part d’une flèche de ton vaisseau, ou prolonge n’importe quel chemin qui lui est relié, peu importe qui l’a posé. Ses autres bouts peuvent ne mener nulle part. Une maison sert de carrefour à tout le monde.

    ⛰️ Les **montagnes** et 💧 les **lacs** bouchent l’un de tes chemins, mais révèlent deux tuiles, que chacun pourra prendre. Une fois par partie, tu peux plutôt 😋 avaler l’obstacle dessiné sur ton vaisseau.

    🌈 Une fois par partie, ton **raccourci** change un chemin en carrefour. Un habitant recouvert est perdu : ⚠️ te prévient.

    Un habitant qui rêve d’une maison est déjà relié : il emménage dès que sa couleur prend une tuile.

    Des coins violets signalent ce qui vient de changer.
whouaaa-rules-3 =
    ## La fin
    La partie s’arrête quand un joueur ne peut plus avancer, qu’il n’y a plus de tuiles, ou que les 8 maisons sont là.
    - 0 à 2 maisons : **WHOU !!**
    - 3 à 5 : **WHOUA !!**
    - 6 ou 7 : **WHOUAA !!**
    - 8 : **WHOUAAA !!** Pour cela, mieux vaut en général relier les chemins des deux couleurs.
    ### Matériel de remplacement
    La taille de la planète, les flèches, le dessin des tuiles et qui avale quoi sont **de notre invention** : ce ne sont pas ceux du jeu d’origine.
    -# Adaptation non officielle du village Whouaaa, jeu à imprimer de Tibo Series (2020).
