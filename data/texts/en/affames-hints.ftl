affames-hint = { $move }: { $why }.
affames-hint-second = Next best is { $move }
affames-hint-estimate =
    .close = It looks about as good
    .worse = It looks weaker
affames-hint-ask = First ask { $name } to press { $buttons }: without help, the gate may fall this round.
affames-hint-discuss = Talk it over with your team first.
affames-hint-or = { " or " }
affames-hint-plan =
    .churn = Milk now, the dairy next
    .sow = Plant now, and harvest from next round
affames-hint-press =
    .first = Press { $buttons }
    .second = { $buttons }
affames-hint-by-hand =
    .first = Press **{ $choose }** and feed only { $meals }
    .second = feeding { $meals }
affames-hint-meal = { $creature } (by { $name }, with { $foods })
affames-hint-when = { $rounds ->
    [0] is at the gate
    [one] reaches the gate at the end of this round
   *[other] reaches the gate in { $rounds } rounds
    }
# Each text has the name of its claim, in rules/affames/claims.
affames-claim =
    .Gathers = { $way ->
        [churn] { $has_milk ->
            [yes] the barn's milk will not go far enough
           *[no] cheese is made from milk
        }, and { $creature }, who still needs { $meals },
       *[other] { $creature } still needs { $meals } and
    } { $when }
    .Pending = keep an eye on { $creature }, who still needs { $meals } and { $when }
    .Covered = { $is_last ->
        [yes] you have the food for every creature that is left
       *[no] you already have the food for everyone on the road
    }
    .Stocks = stock up on { $foods }, with { $coming ->
        [one] one creature
       *[other] { $coming } creatures
    } still to come
    .Shops = { $cards ->
        [one] its last card is a food
       *[other] { $useful } of its { $cards } cards { $useful ->
            [one] is a food
           *[other] are foods
        }
    } that { $creatures } still { $count ->
        [one] needs
       *[other] need
    }
    .ShopsAhead = { $cards ->
        [one] its last card is
       *[other] { $useful } of its { $cards } cards { $useful ->
            [one] is
           *[other] are
        }
    } food, and more creatures are coming
    .Clears = { $plots ->
        [0] the garden is full
       *[other] the garden has only one free plot
    }, and harvesting makes room to plant
    .Mends = the gate is down to { $tiles ->
        [one] its last plank
       *[other] { $tiles } planks
    }
    .Idle = no action that is left brings food that the creatures on the road lack
    .LosesCard = { $spares_token ->
        [yes] a { $food } card serves only its holder, while the barn's serves anyone
       *[no] a { $food } card has to go, as the barn has none
    }
    .Swaps = { $creature } wants { $creature_wants } and { $when }, so try your luck with another creature
    .Delays = { $creature } would reach the gate at the end of this round, and this buys one more
    .Repels = { $creature }, who breaks { $blow ->
        [one] a plank
       *[other] { $blow } planks
    } a round at the gate, goes back to step { $step }
    .OpensMarket = that also reopens the market
    .Wins = that wins the game
    .Spares = that spares the gate { $blows ->
        [one] a blow
       *[other] { $blows } blows
    } this round
    .FewestBlows = not everyone at the gate can be fed, and no other feeding saves more planks
    .Costs = but it costs the gate { $blows ->
        [one] one more blow
       *[other] { $blows } more blows
    }
    .FeedsEarly = the meal is ready for { $creature }, who { $when }
    .NobodyLeft = { $is_empty ->
        [yes] no creature can be fed now
       *[no] nobody else can then be fed
    }
    .Wait = { $is_safe ->
        [yes] { $creatures } can wait, as the food is kept and { $count ->
            [one] it
           *[other] they
        }
       *[no] { $creatures } { $count ->
            [one] stays
           *[other] stay
        } hungry, but
    } will not strike before round { $round }
    .Keeps = feeding { $rival } now would use { $foods } that { $creature }, who is nearer, needs
    .NextGoal = next goal: { $meals } for { $creature }, who { $when }
    .Falls = but the gate { $is_sure ->
        [yes] would
       *[no] could
    } then fall this round
    .Doomed = whatever you play, nothing can save the gate this round
