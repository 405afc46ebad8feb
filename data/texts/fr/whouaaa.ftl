whouaaa-title = Le village Whouaaa
whouaaa-short-title = Whouaaa
whouaaa-help = `/whouaaa lancer` : bâtir un village, dès 4 ans. 2 joueurs.

## Commands

name-planet = planète
name-one_phone = un_seul_écran
whouaaa-command = Le village Whouaaa : bâtir un village ensemble, dès 4 ans, sans savoir lire
whouaaa-start = Lancer une partie du village Whouaaa, à deux, dans ce salon
    .planet = La taille de la planète (5x5 par défaut)
    .one_phone = Jouer les deux couleurs, comme un parent et son enfant sur un seul téléphone
whouaaa-planet-4x4 = 4x4 : étroite et difficile
whouaaa-planet-5x5 = 5x5 : la planète habituelle
whouaaa-planet-6x6 = 6x6 : spacieuse

## The board

whouaaa-people =
    .yellow = Jaune
    .blue = Bleu
whouaaa-heading = ### Le village Whouaaa · 🏠 { $houses }/{ $most }
whouaaa-ask-what =
    .draw = 🎲 piocher
    .pool = **{ $letters }** prendre une tuile visible
    .shortcut = ➕ poser ton raccourci
whouaaa-ask-where = **Où ?** Appuie sur le numéro de la case.
whouaaa-ask-swallow =
    .mountain = Ou 😋 mange la montagne.
    .lake = Ou 😋 bois le lac.
whouaaa-ask-shortcut = **Quel chemin devient un carrefour ?**
whouaaa-ask-shortcut-costly = { whouaaa-ask-shortcut } ⚠️ recouvrirait un habitant pour de bon.
whouaaa-ask-which-way = **Dans quel sens ?** Choisis une image : { $marks }
whouaaa-praise =
    .rank-0 = Vous voilà sur une jolie planète{ $houses ->
        [0] {""}
        [one] , avec une première maison
       *[other] , avec { $houses } maisons
    }. Bien joué !
    .rank-1 = { $houses } maisons : c’est déjà un vrai hameau. Hourra !
    .rank-2 = { $houses } maisons : quel village splendide !
    .rank-3 = Les { $houses } maisons ! Tout le monde a un toit : le plus beau village de la galaxie !

## What happened

whouaaa-laid = { $name } pose { $tile }.
whouaaa-swallowed =
    .mountain = 😋 { $name } mange une montagne !
    .lake = 😋 { $name } boit un lac !
whouaaa-covered = ➕ { $name } ouvre un raccourci.
whouaaa-covered-settler = ➕ { $name } ouvre un raccourci, par-dessus un habitant.
whouaaa-spotted = 👀 Face visible : { $tiles }.
whouaaa-built = 🏠 { $name } bâtit une maison !
whouaaa-stuck = { $name } n’a plus où aller : la partie est finie.
whouaaa-ran-out = Il n’y a plus de tuiles : la partie est finie.

## Refusals

whouaaa-drawn-first = Il faut d’abord jouer la tuile piochée.
whouaaa-shortcut-spent = Ton raccourci a déjà servi.
whouaaa-no-target = Le raccourci se pose sur un chemin que ton vaisseau peut atteindre.
whouaaa-no-way-on = Tous tes chemins sont bloqués : seul le raccourci ➕ peut t’aider.
whouaaa-pile-empty = La pioche est vide : prends une tuile visible.
whouaaa-tile-gone = Cette tuile n’est pas à prendre.
whouaaa-not-hungry = Chaque peuple n’avale que sa sorte d’embûche, et une seule fois.
whouaaa-not-linked = Cette tuile ne serait pas reliée à ton vaisseau.

## /whouaaa rules

whouaaa-rules-1 =
    ## Le village Whouaaa en une minute
    Deux petits peuples, 🟡 jaune et 🔵 bleu, découvrent une planète. À tour de rôle, tracez des chemins depuis votre vaisseau. Dès que le tien atteint un **habitant de ta couleur**, une 🏠 sort de terre.

    Vous jouez ensemble et personne ne perd : plus il y a de maisons, plus on crie **WHOUAAA !!**

    Un tour tient en trois clics au plus, et chaque bouton se retrouve dans l’image :
    1. **Quoi ?** 🎲 pioche une tuile ; une lettre en prend une déjà visible.
    2. **Où ?** Appuie sur un numéro.
    3. **Dans quel sens ?** Appuie sur 🔴 🟦 🔶 ou 💚.

    ↩️ revient en arrière, mais une tuile piochée reste piochée.
    -# Un seul téléphone, avec un enfant ? Lance la partie avec `un_seul_écran`.
whouaaa-rules-2 =
    ## Chemins et embûches
    Un chemin part d’une flèche de ton vaisseau, ou prolonge n’importe quel chemin qui lui est relié, peu importe qui l’a posé. Ses autres bouts peuvent ne mener nulle part. Une maison sert de carrefour à tout le monde.

    ⛰️ Les **montagnes** et 💧 les **lacs** bouchent l’un de tes chemins, mais révèlent deux tuiles, que chacun pourra prendre. Une fois par partie, tu peux plutôt 😋 avaler l’embûche que montre ton vaisseau.

    ➕ Une fois par partie, ton **raccourci** change un chemin en carrefour. Un habitant recouvert est perdu.

    Un habitant qui rêve d’une maison est déjà relié : il emménage dès que sa couleur prend une tuile.
whouaaa-rules-3 =
    ## La fin
    La partie s’arrête quand l’un de vous n’a plus où aller, qu’il n’y a plus de tuiles, ou que les 8 maisons sont là.
    - 0 à 2 maisons : **WHOU !!**
    - 3 à 5 : **WHOUA !!**
    - 6 ou 7 : **WHOUAA !!**
    - 8 : **WHOUAAA !!** Pour cela, mieux vaut en général relier vos chemins.
    ### Matériel de remplacement
    La taille de la planète, les flèches, le dessin des tuiles et qui avale quoi sont **de notre invention** : ce ne sont pas ceux du jeu d’origine.
    -# Adaptation non officielle du village Whouaaa, jeu à imprimer de Tibo Series (2020).
