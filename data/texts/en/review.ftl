## Asking

command-review = See where this channel's last finished game was won or lost
review-button = Review
review-working =
    ⏳ **I am going over the game**, and trying other moves at each turn.
    -# It takes about ten seconds, and the review then appears here.
review-ask-again = Ask again
review-none = { $title } has no review: it is played for the fun of it.
review-unfinished = A game has a review once it is over.

## The chart

review-heading = ### 📈 { $title } · Review
review-chart =
    .chance = Chance of winning
    .points = Expected final score
    .score = Points so far
review-figure =
    .chance = { $count }%
    .points = { $count } { $count ->
        [one] point
       *[other] points
    }
review-gap =
    .chance = { $count } wins in 100
    .points = { $count } points
review-luck =
    .good = 🍀 { $round }: **good luck**, +{ $gain }
    .bad = 🌩️ { $round }: **bad luck**, −{ $gain }
review-luck-from =
    .draw = 🃏 The cards are drawn.
    .roll = 🎲 The die is rolled.
review-choices = **Would you play these differently?**
review-point = { $number } { $round }, { $name }: −{ $cost }
review-no-mistake = 👏 I found no choice that clearly cost anything.
review-note = -# Estimates, from what could be seen at the time.
review-alt =
    .chance = A chart of the chance of winning, in percent, as each round began.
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
review-question = { $name } is to play. **What would you choose?**
review-in-common = -# In any case: { $things }
review-nothing-more = Nothing more
review-verdict =
    .best = ✅ **Yes, that is the best I found.**
    .as-good = ✅ **Yes, that is about as good as the best I found.**
    .same = **That is what was played**, and there was better.
    .worse = **There was better.**
review-worth =
    .chance = wins { $worth } of the time
    .points = ends on about { $worth }
review-best =
    .chance = ⭐ **better by { $count } wins in 100**
    .points = ⭐ **better by { $count } points**
review-played = played
review-answer-button = This
review-chart-button = Chart

## Each game's choices

affames-choice =
    .round = Round
    .pick = Harvest { $foods }
    .lose-token = Give up the barn's token
    .lose-card = Give up { $name }'s card
    .feed = Feed { $creature } { $foods }
    .end = End the round, feeding nobody more
tavernes-choice =
    .round = Round
    .pick = Take the { $die }
    .upgrade = Upgrade { $name }
    .trade-in = { $upgrade } (−{ $count } { $count ->
        [one] card
       *[other] cards
    })
    .recruit = Guest **{ $letter }**
    .donate = Send a counter guest
    .dismiss = Dismiss { $name }
    .climb = 🙏 { $steps }
    .keep = Keep { $kept }
    .nothing = Buy nothing
