## The picture of a box's cards

catalogue-card = Card { $number }
catalogue-mark =
    .changed = Changed
    .new = New
catalogue-start = Start { $step }
catalogue-exits = Exits: { $sides }
catalogue-settler =
    .none = No settler
    .yellow = Yellow settler
    .blue = Blue settler

## Its description

catalogue-alt = The cards in the box.
catalogue-alt-group =
    .changed = Changed ({ $count }):
    .new = New ({ $count }):
    .same = As before ({ $count }):
