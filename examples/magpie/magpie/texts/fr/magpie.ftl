## Commands and options are called by their English names, unless they have one here

name-magpie = pie
name-branch = branche

## Every game needs these

magpie-title = La Pie
magpie-short-title = Pie
magpie-help = `/pie lancer` : saute de nid en nid pour amasser des perles. De 2 à 4 joueurs.
magpie-command = La Pie : saute de nid en nid pour amasser des perles
magpie-start = Lancer une partie de La Pie dans ce salon
    .players = Le nombre de joueurs, toi compris (de 2 à 4)
    .branch = La longueur de la branche (courte par défaut)
magpie-branch-short = Courte : 12 nids
magpie-branch-long = Longue : 18 nids
magpie-rules-1 =
    ## La Pie
    À ton tour, avance la pie de 1, 2 ou 3 nids, et prends les perles de celui où elle se pose. Les nids survolés sont perdus.

    Après le dernier nid, qui a le plus de perles gagne.

## The game's own

magpie-variant-branch = { $value ->
    [short] branche courte
   *[long] branche longue
    }
magpie-question = **De combien de nids la pie avance-t-elle ?**
magpie-hop = Saut { $length } (+{ $pearls })
magpie-too-far = La pie ne peut pas se poser là.
magpie-took = { $name } prend { $pearls ->
        [one] une perle
       *[other] { $pearls } perles
    }.
magpie-hint = Essaie **Saut { $length }**.
magpie-winners = 🏆 { $names } { $count ->
        [one] gagne
       *[other] se partagent la victoire
    }.
magpie-alt = { $count ->
        [0] Il ne reste aucun nid
       *[other] Perles des prochains nids : { $ahead }
    }. Scores : { $scores }.
