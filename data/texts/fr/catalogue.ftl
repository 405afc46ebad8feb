## The picture of a box's cards

catalogue-card = Carte { $number }
catalogue-mark =
    .changed = Modifiée
    .new = Nouvelle
catalogue-start = Départ { $step }
catalogue-exits = Sorties : { $sides }
catalogue-settler =
    .none = Sans habitant
    .yellow = Habitant jaune
    .blue = Habitant bleu

## Its description

catalogue-alt = Les cartes de la boîte.
catalogue-alt-group =
    .changed = Modifiées ({ $count }) :
    .new = Nouvelles ({ $count }) :
    .same = Inchangées ({ $count }) :
