affames-title = Affamés
affames-short-title = Affamés
affames-help = `/affames start`: feed the creatures together. 1-4 players.

## Commands

affames-command = Affamés: feed the creatures together, before they break the gate
affames-start = Start a game of Affamés in this channel
    .players = How many players, you included (1 to 4). Playing alone is hardest
    .difficulty = How hard the game is (easy by default). The options after it fine-tune it
    .face = The side of the board: B has less room to work, and costlier cheese
    .mode = How many creatures come, and whether there is a chief
    .solo_psycho = Play all 2 or 3 seats yourself
    .one_phone = Play every seat on your phone, with your children for instance
    .short_game = House rule: fewer creatures, for a game of about ten minutes
    .strong_gate = House rule: the gate has 12 planks instead of 6
    .no_black_border = Leave out the hard creatures, for a gentler game
    .repair_2 = Mending the gate puts back 2 planks instead of 1, for a gentler game
affames-difficulty-gentle = Gentle: no hard creatures, for a first game or with children
affames-difficulty-easy = Easy: every creature, and plenty of room in the village
affames-difficulty-normal = Normal: less room in the village, and costlier cheese
affames-difficulty-hard = Hard: like normal, with more creatures
affames-face-A = A: easy
affames-face-B = B: normal
affames-mode-standard = Standard: 7 creatures per player
affames-mode-hardcore = Hardcore: 8 creatures per player (harder)
affames-mode-chief = Village chief: 9 creatures per player, and a bonus each round (easier)
affames-mode-survival = Survival: every creature, for a high score

## The options of a record, where their own word will not do

affames-variant-standard-A-no_black_border = { affames-picture-difficulty.gentle }
affames-variant-standard-A = { affames-picture-difficulty.easy }
affames-variant-standard-B = { affames-picture-difficulty.normal }
affames-variant-hardcore-B = { affames-picture-difficulty.hard }
affames-variant-A = face A
affames-variant-B = face B
affames-variant-chief = village chief
affames-variant-survival = survival
affames-variant-no_black_border = no black border
affames-variant-repair_2 = repair 2

## The board

affames-new-here = -# Feed the creatures before they break the gate.
affames-ask-action = { $people ->
    [1] **Pick an action.**
   *[other] **Pick one action each**, in any order.
    }
affames-ask-reroll = { $name }, **reroll the 0?** If not, the robots play in 20 seconds.
affames-ask-harvest = { $name }, **which { $count ->
    [one] crop
   *[other] { $count } crops
    } do you harvest?**
affames-ask-loss =
    .snail = { $name }, **whose lettuce does the snail eat?**
    .rat = { $name }, **whose cheese does the rat eat?**
affames-plant = Plant
affames-harvest = Harvest
affames-pass = Pass
affames-powers = Powers
affames-barn-token =
    .salad = The barn's lettuce
    .cheese = The barn's cheese
affames-card-of =
    .salad = { $name }'s lettuce
    .cheese = { $name }'s cheese
affames-reroll = { $people ->
    [1] Reroll
   *[other] Reroll ({ $name })
    }
affames-keep-roll = Keep the 0
affames-chief = Bonus ({ $name })

## Feeding

affames-ask-feeding = **Who gets fed?** This ends the round.
affames-no-feeding = **No creature can be fed this round.**
affames-plan = 🍽️ **{ $who }**: { $facts }
affames-nobody = Nobody
affames-plan-uses = uses { $foods }
affames-plan-keeps = keeps { $foods }
affames-plan-keeps-for = keeps { $foods } for { $creatures }
affames-plan-leaves = { $creatures } { $count ->
    [one] waits
   *[other] wait
    }
affames-plan-wins = **you win**
affames-plan-loses = **the game is lost**
affames-plan-repairs = Repair is used up to save the gate
affames-plan-planks-left = ({ $tiles } left)
affames-then = Then { $facts }.
affames-in-any-case = In any case, { $facts }.
affames-plan-hand = { $name }'s { $foods }
affames-cards = { $count ->
    [one] a { $foods } card
   *[other] { $foods } cards
    }
affames-cards-of = { $name }'s { $foods } { $count ->
    [one] card
   *[other] cards
    }
affames-one-each = -# { $creatures } { $count ->
    [one] has
   *[other] have
    } to wait: each player feeds only one.
affames-from-barn = { $foods } from the barn
affames-feed = Feed { $letters }
affames-end = End the round
affames-choose = Other choice

## When the gate is about to fall

affames-red-loses = 💥 Red loses the game: pick { $choices }.
affames-all-red = 💥 Each of these loses the game.
affames-and-lose = { $press } and lose
affames-power-of = { $name }'s **{ $power }**
affames-chiefs-bonus = { $name }'s **chief's bonus**
affames-past-saving = -# Nothing can save the village now.
affames-would-save = ✨ { $aids } can still save the village.
affames-might-save = ✨ With a lucky roll, { $aids } can still save the village.

## The end

affames-victory = ## 🎉 Burp! The village is saved
affames-defeat = 💥 Crunch! The gate fell in round { $round }. **{ $score } { $score ->
    [one] point
   *[other] points
    }**
affames-score = **{ $score } { $score ->
    [one] point
   *[other] points
    }** · { $fed ->
    [one] 1 creature
   *[other] { $fed } creatures
    } fed in { $round ->
    [one] 1 round
   *[other] { $round } rounds
    }

## What happened

affames-round-began = 🌙 **Round { $round }.**
affames-arrived = { $creatures } { $count ->
    [one] arrives
   *[other] arrive
    }.
affames-reach = { $creatures } { $count ->
    [one] reaches
   *[other] reach
    } the gate
affames-strike = { $creatures } { $count ->
    [one] breaks
   *[other] break
    } { $damage ->
    [one] a plank
   *[other] { $damage } planks
    }
affames-ripened = Now ripe: { $foods }
affames-roll-kept = { $name } keeps the 0.
affames-all-fed = 😋 Fed: { $meals }
affames-rolled =
    .cowshed = { $name } rolls { $value } at the cowshed: { $gain }
    .henhouse = { $name } rolls { $value } at the henhouse: { $gain }
    .garden = { $name } rolls { $value } for the harvest: { $gain }
affames-all-there-was = { $foods } (no more left)
affames-to-pick = a choice of crops.
affames-nothing = nothing.
affames-repaired-itself = 🛠️ { $name }'s Repair saves the gate just in time.
affames-picked = { $name } harvests { $foods }
affames-churned = { $name } turns { $foods } into wormy 🧀
affames-planted = { $name } plants { $foods }
affames-shopped = { $name } draws { $cards } at the market.
affames-unfed =
    .snail = The snail only eats 🥬.
    .rat = The rat only eats 🧀.
    .duck = The duck is harmless.
affames-nibbled-barn =
    .snail = The snail eats a 🥬 from the barn.
    .rat = The rat eats a 🧀 from the barn.
affames-nibbled-card =
    .snail = The snail eats { $name }'s 🥬 card.
    .rat = The rat eats { $name }'s 🧀 card.
affames-mended = { $name } puts back { $tiles ->
    [one] a plank
   *[other] { $tiles } planks
    }.
affames-passed = { $name } passes.
affames-stuck = { $name } has nothing to do, and passes.
affames-helped = 👑 { $name } takes the chief's bonus.
affames-fetched = { $name } brings { $food } to the barn.
affames-played =
    .kiss = { $name } sends { $creature } home with a Big Kiss.
    .freeze = { $name } freezes { $creature } for this round.
    .reroll = { $name } plays Magic Die.
    .bonus = { $name } plays Bonus Action.
    .gust = { $name } blows { $creature } back to its start.
    .repair = { $name } plays Repair.
affames-fed = 😋 { $creature } gobbles { $dish } { $foods }
affames-dish =
    .milk = curdled milk
    .egg = a rotten egg
    .cheese = wormy cheese
    .salad = mouldy lettuce
    .strawberry = a bug-ridden berry
    .mushroom = a toadstool
    .several = a foul feast

## Panels

affames-powers-heading = ### Powers
    -# Each works once, and does not use up your action.
affames-no-power-left = You have used yours.
affames-free-to-look = -# Its button only shows your choices.
affames-not-now = -# Not now. { $why }
affames-question-first = The question on the board must be answered first.
affames-power-does =
    .kiss = Swap a creature that has just arrived for a random one, before you take your action.
    .freeze = One creature stays where it is at the end of this round.
    .reroll = Roll anyone's die again, right after their roll. The new result stands.
    .bonus = Take one more action, wherever there is still room.
    .gust = Send one creature back to where it started, even from the gate.
    .repair = Put back 2 planks. It is used automatically if that saves the game.
affames-target = { $power }: on which creature?
affames-step = { $step ->
    [0] at the gate
   *[other] on step { $step }
    }
affames-back-to = back to step { $start }
affames-chief-panel = 👑 **You are this round's chief.** Take one bonus, on top of your action:
affames-bonus-panel = ➕ **Which action do you add?** Your power is only spent once you pick one.
affames-favour =
    .salad = Plant 1 lettuce
    .strawberry = Plant 1 strawberry
    .mushroom = Plant 1 mushroom
    .egg = Take 1 egg
    .milk = Take 1 milk
    .gate = Put back 1 plank
affames-choose-panel = **Feed creatures one by one**, then end the round. Each player may feed one, or none.
affames-which-creature = Feed which creature?
affames-who-pays = { $creature } wants
affames-which-payment = Who feeds it, and with what?

## Confirmations

affames-confirm-reroll = 🎲 { $name } could still reroll that 0 with Magic Die. If you play now, it will be too late.
affames-confirm-defeat = 💥 This loses the game, and another choice could save it.
affames-confirm-hungry = ⚠️ A creature at the gate could be fed. Left hungry, it will strike.
affames-confirm-power = ✨ { $name } could save a plank with **{ $power }** before the round ends.
affames-confirm-chief = 👑 { $name } has not taken the chief's bonus. If you play now, it is lost.
affames-confirm-loss = 💥 **This loses the game.**
affames-or-dismiss = -# Nothing has been played yet. To think again, just go back to the board.
affames-anyway = Play it anyway

## Refusals

affames-psycho-seats = Solo psycho is one person playing 2 or 3 seats: set players to 2 or 3.
affames-survival-needs-all = Survival uses every creature, so the hard ones cannot be left out.
affames-place-taken = That place has no room left this round.
affames-supply-empty = There is no more of that food in the supply. Feeding puts some back.
affames-too-little-milk = The barn has too little milk for a cheese. Cards do not count here.
affames-market-closed = The market is closed while a creature is at the gate.
affames-market-empty = The market has no cards left.
affames-nothing-ripe = Nothing is ripe: crops ripen the round after they are planted.
affames-gate-intact = The gate has all its planks.
affames-garden-full = The garden has no empty plot.
affames-already-acted = { $seat } has already acted this round.
affames-pawns-waiting = Feeding begins once everyone has acted or passed.
affames-question-open = { $seat } has a question to answer first.
affames-not-an-answer = That does not answer the open question.
affames-already-fed = { $seat } has already fed a creature this round.
affames-creature-gone = That creature is no longer on the road.
affames-food-missing = The barn and that player's cards do not hold this meal any more.
affames-not-chief = Only this round's chief has a bonus.
affames-bonus-gone = The chief's bonus is no longer available this round.
affames-power-not-held = That power has already been used.
affames-roll-is-past = Too late for that roll: the game has moved on, or the die was rolled again.
affames-cannot-kiss = Big Kiss needs a creature that has just arrived, and you must not have taken your action yet.
affames-cannot-freeze = Freeze needs a creature that has not reached the gate.
affames-cannot-reroll = Magic Die needs a roll that was just made, and could have been better.
affames-cannot-bonus = Bonus Action needs a possible action, before anyone feeds.
affames-cannot-gust = Gust needs a creature that has moved since it arrived.
affames-cannot-repair = Repair needs a missing plank.

## /affames rules

affames-rules-1 =
    ## Affamés in a minute
    Hungry creatures are walking towards your village. You are one team: **feed them all** and you win. If they break the gate's **6 planks** first, you lose.

    Each round:
    1. One new creature for each player steps onto the road, and the garden ripens.
    2. Everyone takes **one action**, in any order, to gather food.
    3. Everyone may **feed one creature** what its plate shows.
    4. Creatures already at the gate break a plank each; the others take a step.

    You only press buttons for 2 and 3. To join a game, press **Join**, or just take an action.
affames-rules-2 =
    ## Actions
    Each round, a place has room for one player per pair of footprints. Food goes from the supply, while it lasts, to the shared barn.
    - 🐄 **Cowshed**, 🐔 **Henhouse**: roll for 0, 1 or 2 milk or eggs.
    - 🧀 **Dairy**: 1 milk from the barn (2 on face B) becomes a cheese.
    - 🥬🍓🍄 **Plant** two of one crop. They are ripe next round.
    - 🧺 **Harvest**: roll, and take that many ripe crops.
    - 🛒 **Market**: draw two cards, which only you can spend. Everyone is also dealt one at the start. A 🐌 eats a lettuce, a 🐀 a cheese, a 🦆 nothing. Closed while a creature is at the gate.
    - 🔨 **Gate**: put a plank back.
    - **Pass**: do nothing this round.
affames-rules-3 =
    ## Feeding
    A creature eats its whole plate at once, from the barn and its feeder's own cards. A slash means that either side will do. Green ticks share out the food that you have, nearest creature first.

    The board offers up to three **plans**, and says what sets each apart. Talk it over: anyone can press one, and it ends the round. **Other choice** lets you feed whoever you like, or nobody.

    - **×2** creatures break two planks a round.
    - A **black, toothed plate** marks a hard creature.
    - **Gold** marks what has just changed.

    Each creature fed scores 1 point, and a hard one 2. At the top, ⭐ is your score and the pile counts the creatures still to come.
affames-rules-4 =
    ## Powers
    Everyone has one, under **Powers**. It works once and costs no action.
    - 💋 **Big Kiss**: { affames-power-does.kiss }
    - ❄️ **Freeze**: { affames-power-does.freeze }
    - 🎲 **Magic Die**: { affames-power-does.reroll }
    - ➕ **Bonus Action**: { affames-power-does.bonus }
    - 💨 **Gust**: { affames-power-does.gust }
    - 🛠️ **Repair**: { affames-power-does.repair }
affames-rules-5 =
    ## Tips
    - { affames-tip.discuss }
    - { affames-tip.plan }
    - { affames-tip.threats }
    - { affames-tip.adapt }
    - { affames-tip.powers }
    - { affames-tip.wait }
affames-rules-6 =
    ## Difficulty and options
    - **Gentle** leaves out the hard creatures, **easy** is face A, **normal** is face B, and **hard** is face B in hardcore.
    - **Face B** has fewer footprints and needs more milk for a cheese than face A.
    - **Hardcore** brings 8 creatures per player instead of 7, and **survival** all of them.
    - **Village chief** brings 9, but each round's chief has the last word and a bonus: one crop planted, an egg, a milk or a plank.
    - **Solo psycho**: you play 2 or 3 seats alone.
    - **House rules** set no record: a short game, a gate of 12 planks, or **Carry on** after a defeat.
    - **No black border** leaves out the hard creatures; **repair 2** doubles the gate action.
    ### Stand-ins
    The creatures, the die's faces, the mix of tokens and market cards, the footprints, the plots and the road's length are **our own**, not the published game's.
    -# An unofficial adaptation of Affamés, by Julk, illustrated by Apolline Étienne (Auzou, 2023).
