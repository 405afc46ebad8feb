## The names of things

affames-food =
    .milk = milk
    .egg = egg
    .cheese = cheese
    .salad = lettuce
    .strawberry = strawberry
    .mushroom = mushroom
affames-foods =
    .milk = { $count } milk
    .egg = { $count } { $count ->
        [one] egg
       *[other] eggs
    }
    .cheese = { $count } { $count ->
        [one] cheese
       *[other] cheeses
    }
    .salad = { $count } { $count ->
        [one] lettuce
       *[other] lettuces
    }
    .strawberry = { $count } { $count ->
        [one] strawberry
       *[other] strawberries
    }
    .mushroom = { $count } { $count ->
        [one] mushroom
       *[other] mushrooms
    }
affames-place =
    .cowshed = Cowshed
    .henhouse = Henhouse
    .dairy = Dairy
    .market = Market
    .garden = Garden
    .gate = Gate
affames-power =
    .kiss = Big Kiss
    .freeze = Freeze
    .reroll = Magic Die
    .bonus = Bonus Action
    .gust = Gust
    .repair = Repair

## On the picture, where room is short

affames-picture-difficulty =
    .gentle = Gentle
    .easy = Easy
    .normal = Normal
    .hard = Hard
affames-picture-options =
    .standard = Face { $face }
    .hardcore = Face { $face } · Hardcore
    .chief = Face { $face } · Chief
    .survival = Face { $face } · Survival
affames-picture-round = Round { $number }
affames-picture-barn = Barn
affames-picture-supply = Supply
affames-picture-closed = CLOSED
affames-picture-victory = Victory!
affames-picture-defeat = { $fed ->
        [0] Good try!
       *[other] { $fed } fed!
    }
affames-picture-epilogue =
    .won = Full of rotten eggs, they waddle home.
    .lost = Then the gate fell: they ate it all!
affames-picture-result = Score: { $score } · { $fed } { $fed ->
        [one] creature fed
       *[other] creatures fed
    }

## The picture's description

affames-alt-phase =
    .actions = Round { $round }, actions.
    .feeding = Round { $round }, feeding.
    .harvest = Round { $round }, a harvest to pick.
    .pest = Round { $round }, a food to lose to a pest.
    .stopped = Stopped in round { $round }, score { $score }.
    .victory = Victory in round { $round }, score { $score }.
    .defeat = Defeat in round { $round }, score { $score }.
affames-alt-gate = Gate: { $tiles }/{ $most }.
affames-alt-barn = Barn: { $foods }.
affames-alt-game = { $options }, { $pile } to come.
affames-alt-at-gate = At the gate: { $creatures }.
affames-alt-step = Step { $step }: { $creatures }.
affames-alt-more = { $count } more behind.
affames-alt-or = or
affames-alt-nothing = nothing
affames-alt-mark =
    .strong = strong
    .hard = hard
    .frozen = frozen
    .due = to play
    .fed = has fed
    .chief = chief
    .bonus = bonus left
affames-alt-seat = { $name }: { $held }.
affames-alt-garden = Ripe: { $ripe }. Growing: { $unripe }. Free plots: { $free }.
affames-alt-roll = Last roll: { $value } ({ $place }).
affames-alt-full = Full: { $places }.
affames-alt-market =
    .open = Market cards: { $cards }.
    .closed = Market closed, cards: { $cards }.
affames-alt-dairy = A cheese costs { $milk }.
affames-alt-supply = Supply: { $foods }.
