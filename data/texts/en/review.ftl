## Asking

command-review = See where this channel's last finished game was won or lost
review-button = Review
review-working =
    ⏳ **I am going over the game**, and trying other moves at each turn.
    -# It takes a few seconds, and the review then appears here.
review-ask-again = Ask again
review-none = { $title } has no review: it is played for the fun of it.
review-unfinished = A game has a review once it is over.

## The chart

review-heading = ### 📈 Review of the game
review-chart =
    .chance = Estimated chance of winning
    .points = Expected final score
    .score = Points so far
review-figure =
    .chance = { $count }%
    .points = { $count } { $count ->
        [one] point
       *[other] points
    }
review-gap =
    .chance = about { $count } wins in 100
    .points = about { $count } { $count ->
        [one] point
       *[other] points
    }
review-luck =
    .good = 🍀 { $round }: **good luck**, worth { $gap }
    .bad = 🌩️ { $round }: **bad luck**, costing { $gap }
review-choices = **Would you play these differently?**
review-team = the team
review-point =
    .costly = { $number } { $round }, { $name }: cost { $gap }
    .fatal = { $number } { $round }, { $name }: **lost the game there**
review-habit =
    .unpriced = 🔎 { $slips } ({ $rounds })
    .costly = 🔎 { $slips } ({ $rounds }): { $gap }{ $count ->
        [one] {""}
       *[other] {" "}in all
    }
review-tip = 💡 **The tip that would have helped most:** { $tip }
review-praise = { $number } **Best decision:** { $round }, { $name }, ahead of my other ideas by { $gap }
review-more-button = More
review-no-mistake = I found no choice that clearly cost anything.
review-note = -# Estimates, from what could be seen at the time.
review-alt =
    .chance = A chart of the chance of winning, roughly and in percent, as each round began.
    .points = A chart of the expected final score as each round began.
    .score = A chart of the points held as each round began.
review-alt-team = The team
review-alt-line = { $name }: { $figures }, and { $end } at the end.
review-alt-point = { $round }: turning point { $number }.
review-alt-luck =
    .good = { $round }: good luck.
    .bad = { $round }: bad luck.

## A turning point

review-point-heading = ### { $number } Turning point · { $round }
review-praise-heading = ### { $number } Best decision · { $round }
review-team-question = The team is to feed. **What would you play next?**
review-question = { $name } is to play. **What would you choose?**
review-in-common = -# In any case: { $things }
review-nothing-more = Nothing more
review-verdict =
    .best = ✅ **Yes, that is the best I found.**
    .as-good = ✅ **Yes, that is not clearly worse than the best I found.**
    .praised = ✅ **Yes, that is what was played. Well done!**
    .same = **That is what was played**, and there was better.
    .worse = **There was better.**
review-standing =
    .best = ⭐ **the best I found**
    .close = not clearly worse
    .worse = **costs { $gap }**
    .fatal = **loses the game**
review-played = played
review-answer-button = This
review-chart-button = Chart

## Each game's choices

affames-choice =
    .round = Round
    .rounds = { $count ->
        [one] round
       *[other] rounds
    } { $list }
    .keep-power = Keep the power for now
    .keep-roll = Keep the roll
    .pick = Harvest { $foods }
    .lose-token = Give up the barn's token
    .lose-card = Give up { $name }'s card
    .feed = Feed { $creature } { $foods }
    .end = End the round, feeding nobody more
tavernes-choice =
    .round = Round
    .rounds = { $count ->
        [one] round
       *[other] rounds
    } { $list }
    .pick = Take the { $die }
    .upgrade = Upgrade { $name }
    .trade-in = { $upgrade } (−{ $count } { $count ->
        [one] card
       *[other] cards
    })
    .recruit = Guest **{ $letter }**
    .nothing = Buy nothing
    .dismiss = Dismiss { $name }
    .climb = 🙏 Monastery step

## What each game's slips, options and luck were

affames-slip =
    .gate = { $count ->
        [one] The gate fell, and could have held
       *[other] The gate could have held, { $count } times
    }
    .pass = { $count ->
        [one] A pass
       *[other] { $count } passes
    } with an action left
    .chief = The chief's bonus went unused{ $count ->
        [one] {""}
       *[other] {" "}{ $count } times
    }
    .planks = { $count ->
        [one] A feeding
       *[other] { $count } feedings
    } that could have saved more planks
affames-review =
    .serves = { $creature } lacks { $foods }
    .takes-milk = { $creature } lacks { $foods }, which takes milk
    .planks = { $count ->
        [0] the gate falls
        [one] the round ends with 1 plank
       *[other] the round ends with { $count } planks
    }
    .holds = the gate can then hold this round, whatever is rolled
    .dooms = nothing can then save the gate
    .brought = { $creature } was waiting for { $foods }.
    .still-lacks = { $creature } still lacks { $foods }.
    .arrive = { $creatures } { $count ->
        [one] arrives
       *[other] arrive
    }.
    .at-hand = The food is already there for { $creatures }.
    .to-gather = That leaves { $foods } to gather.
tavernes-slip =
    .noble = { $count ->
        [one] A turn
       *[other] { $count } turns
    } ended with enough left for a noble
    .coins = { $count ->
        [one] A turn
       *[other] { $count } turns
    } wasted the price of a card
tavernes-review-space =
    .guest = the guest who wants a { $die } ({ $gain })
    .supplier = the supplier ({ $gain } a die)
    .monk = the monk ({ $gain } a die)
tavernes-review =
    .scores = { $count ->
        [one] 1 point
       *[other] { $count } points
    } at once
    .donates = spends { $count } counter { $count ->
        [one] guest
       *[other] guests
    }
    .keeps = keeps { $gain }
    .loses = wastes { $gain }
    .dice-earn = with it, the dice so far earn { $gain }
    .cards = { $count } tavern { $count ->
        [one] card
       *[other] cards
    }
    .drawn = Drawn: guests { $dice }, who can pay { $coins }, and { $cards }{ $icons }. That deck averages about { $usual_coins } and { $usual_cards }.
    .dice = Rolled: { $dice }. { $count ->
        [0] None fits
        [one] 1 fits
       *[other] { $count } fit
    } { $space }{ $dishwashers ->
        [0] {""}
       *[other] {" "}without a dishwasher
    }.
