affames-hint = { $move }: { $why }.
affames-hint-second = Next best is { $move }: { $why }. { $verdict }.
affames-hint-second-same-reason = Next best is { $move }. { $verdict }.
affames-hint-verdict =
    .alike = It is about as good
    .wins = It wins about { $gap ->
        [one] one game
       *[other] { $gap } games
    } fewer in 100
    .scores = It scores less in the long run
    .costs = It costs the gate { $gap ->
        [one] one more blow
       *[other] { $gap } more blows
    }
    .risks = But the gate could then fall this round
    .loses = But the gate would then fall this round
affames-hint-ask = First ask { $name } to play **{ $power }**: otherwise the gate may fall this round.
affames-hint-ask-chief = First ask { $name } to take the chief's bonus: otherwise the gate may fall this round.
affames-hint-press =
    .first = Press { $buttons }
    .second = { $buttons }
affames-hint-plant =
    .first = Plant **{ $crop }**
    .second = planting **{ $crop }**
affames-hint-by-hand =
    .first = Press **{ $choose }** and feed only { $meals }
    .second = feeding { $meals }
affames-hint-meal = { $creature } (by { $name }, with { $foods })
affames-hint-when = { $rounds ->
    [0] is at the gate
    [one] reaches the gate at the end of this round
   *[other] reaches the gate in { $rounds } rounds
    }
affames-hint-why =
    .wanted = { $creature } wants { $food } and { $when }
    .churn = cheese is made from milk, and { $creature }, who wants { $food }, { $when }
    .stock = it pays to stock up, with { $coming ->
        [one] one creature
       *[other] { $coming } creatures
    } still to come
    .spare = nothing else would help more
    .room = { $plots ->
        [0] the garden is full
       *[other] the garden has only one free plot
    }, and harvesting makes room
    .market = { $cards ->
        [one] one card is left, and it is { $foods ->
            [0] no food
           *[other] food
        }
       *[other] you draw two cards, and { $foods } of the { $cards } left { $foods ->
            [one] is
           *[other] are
        } food
    }
    .mend = the gate is down to { $tiles ->
        [one] its last plank
       *[other] { $tiles } planks
    }
    .idle = none of the actions left would help
    .token = a { $food } card serves only its holder, while the barn's serves anyone
    .card = a { $food } card has to go, as the barn has none
    .burden = { $creature } wants { $meal }, and another creature may well be easier to feed
    .delay = { $creature } would reach the gate at the end of this round
    .repel = { $creature } goes back to step { $start } instead of breaking { $blow ->
        [one] a plank
       *[other] { $blow } planks
    }
    .win = that wins the game
    .save = that spares the gate { $tiles ->
        [one] a blow
       *[other] { $tiles } blows
    } this round
    .ahead = the food is there, and { $creature } { $when }
    .keep = { $creature } is nearer than those you could feed, and wants some of the same food
    .hold = the food can be kept for later
    .doomed = nothing can save the gate this round
    .nobody = no creature can be fed now
