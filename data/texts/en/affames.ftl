affames-title = Affamés
affames-short-title = Affamés
affames-help = `/affames start`: feed the creatures together. 1-4 players.
affames-variant-chief= village chief
affames-variant-A= face A
affames-variant-B= face B
affames-variant-no_black_border= no black border
affames-variant-repair_2= repair 2
affames-variant-survival= survival

## Commands

affames-command = Affamés: feed the creatures together, before they break the gate
affames-start = Start a game of Affamés in this channel
    .players = How many seats, yours included (1 to 4). Playing with one seat is hardest
    .face = The village's face: A is easier (default), B is the normal game
    .mode = How many creatures come, and whether there is a chief
    .solo_psycho = Play all 2 or 3 seats yourself
    .no_black_border = Leave out the hard creatures, for a gentler game
    .repair_2 = The gate action puts back 2 tiles instead of 1, for a gentler game
affames-face-A = A: easy
affames-face-B = B: normal
affames-mode-standard = Standard: 7 creatures a player
affames-mode-hardcore = Hardcore: 8 creatures a player (harder)
affames-mode-chief = Village chief: 9 creatures a player, and a bonus each round (easier)
affames-mode-survival = Survival: every creature, for a record

## The board

affames-heading = ### Affamés · Round { $round } · Gate { $tiles }/{ $most }
affames-robots-wait = 🎲 The robots wait 20 seconds, in case you want to reroll.
affames-new-here = -# Gather what the creatures want before they reach the gate. Rules: `/affames rules`
affames-bonus-waits = -# 👑 { $name } has a bonus to take before anyone feeds.
affames-ask-action = { $people ->
    [1] **Pick an action.**
   *[other] **Pick one action each**, in any order.
    }
affames-ask-harvest = { $name }, **pick { $count ->
    [one] a crop
   *[other] { $count } crops
    } to harvest.**
affames-ask-loss =
    .snail = { $name }, **whose { $food } does the snail eat?**
    .rat = { $name }, **whose { $food } does the rat eat?**
affames-ask-feeding = **Feeding time.** { $people ->
    [1] A plan also ends the round.
   *[other] Agree on a plan: anyone can play it, and it ends the round.
    }
affames-gives = { $name } gives { $foods } to { $creature }
affames-plan-repairs = { $left }, by spending Repair
affames-no-feeding = **No creature can be fed now.**{ $people ->
    [1] {""}
   *[other] {" "}Anyone may end the round.
    }
affames-plan-wins = **victory!**
affames-plan-leaves = { $tiles ->
    [0] **defeat**
    [one] 1 tile left
   *[other] { $tiles } tiles left
    }
affames-cards = { $count ->
    [one] 1 { $foods } card
   *[other] { $foods } cards
    }
affames-plant = Plant { $crop }
affames-harvest = Harvest
affames-pass = Pass
affames-powers = Powers
affames-barn-token = From the barn
affames-card-of = { $name }'s card
affames-reroll = Reroll ({ $name })
affames-chief = Chief's bonus ({ $name })
affames-feed = Feed { $letters }
affames-feed-nobody = Feed none
affames-end = End the round
affames-choose = Feed by hand
affames-victory = ## 🎉 The village is saved!
affames-defeat = ## 💥 The gate has fallen
affames-score = Score: **{ $score }** · { $fed ->
    [one] 1 creature
   *[other] { $fed } creatures
    } fed in { $round ->
    [one] 1 round
   *[other] { $round } rounds
    }

## What happened

affames-round-began = 🌙 **Round { $round }**
affames-arrived = 👣 { $creatures } { $count ->
    [one] arrives
   *[other] arrive
    }.
affames-reached-gate = ⚠️ { $creatures } { $count ->
    [one] reaches
   *[other] reach
    } the gate.
affames-struck = 💥 { $creatures } { $count ->
    [one] breaks
   *[other] break
    } { $damage ->
    [one] a tile
   *[other] { $damage } tiles
    }.
affames-ripened = ☀️ Ripe in the garden: { $foods }
affames-rolled =
    .cowshed = { $name } rolls { $value } at the cowshed: { $gain }
    .henhouse = { $name } rolls { $value } at the henhouse: { $gain }
    .garden = { $name } rolls { $value } for the harvest: { $gain }
affames-all-there-was = { $foods } (all there was)
affames-to-pick = a choice of crops.
affames-nothing = nothing.
affames-repaired-itself = 🛠️ { $name }'s Repair plays itself, and saves the gate.
affames-picked = { $name } harvests { $foods }
affames-churned = { $name } turns { $foods } into 🧀
affames-planted = { $name } plants { $foods }
affames-shopped = { $name } draws { $cards } at the market.
affames-the-barn = the barn
affames-nibbled =
    .snail = 🐌 The snail eats a { $food } from { $loser }.
    .rat = 🐀 The rat eats a { $food } from { $loser }.
affames-mended = { $name } puts back { $tiles ->
    [one] a gate tile
   *[other] { $tiles } gate tiles
    }.
affames-passed = { $name } passes.
affames-stuck = { $name } has no action left, and passes.
affames-helped = 👑 { $name } takes the chief's bonus.
affames-fetched = { $name } brings { $food } to the barn.
affames-played =
    .kiss = { $name } sends { $creature } home with a Big Kiss.
    .freeze = { $name } freezes { $creature } for this round.
    .reroll = { $name } plays Magic Die.
    .bonus = { $name } plays Bonus Action.
    .gust = { $name } blows { $creature } back to its start.
    .repair = { $name } plays Repair.
affames-fed = { $name } feeds { $creature }: { $foods }

## Panels

affames-powers-heading = ### Powers: one use each, and they cost no action
affames-no-power-left = You have used yours.
affames-not-now = -# Not now. { $why }
affames-question-first = The open question must be answered first.
affames-power-does =
    .kiss = Swap a creature that has just arrived for a random one, before your pawn acts.
    .freeze = One creature stays where it is at the end of this round.
    .reroll = Roll anyone's die again, right after their roll. The new result stands.
    .bonus = Take one more action, on a free footprint.
    .gust = Send one creature back to its start step, even from the gate.
    .repair = Put back 2 gate tiles. It plays itself if that saves the game.
affames-target = { $power }: on which creature?
affames-creature-detail = { $step ->
    [0] At the gate
   *[other] Step { $step }
    } (starts on { $start }) · { $wants }
affames-chief-panel = 👑 **You are this round's chief.** Take one bonus, on top of your action:
affames-favour =
    .salad = Plant 1 salad
    .strawberry = Plant 1 strawberry
    .mushroom = Plant 1 mushroom
    .egg = Take 1 egg
    .milk = Take 1 milk
    .gate = Put back 1 tile
affames-choose-panel = **Feed creatures one by one**, then end the round. Each player may feed one.
affames-which-creature = Feed which creature?
affames-who-pays = { $creature } wants
affames-which-payment = Who feeds it, and with what?

## Confirmations

affames-doubt-reroll = 🎲 { $name } could still reroll that 0 with Magic Die. Playing now takes the chance away.
affames-doubt-defeat = 💥 This loses the game, and another plan does not.
affames-doubt-hungry = ⚠️ A creature at the gate could be fed. Left hungry, it will strike.
affames-doubt-power = ✨ { $name } could save a tile with **{ $power }** before the round ends.
affames-doubt-chief = 👑 { $name } could still save a tile with the chief's bonus.
affames-or-dismiss = -# Nothing is played yet. To think again, just go back to the board.
affames-anyway = Play it anyway

## Refusals

affames-psycho-seats = Solo psycho is one person playing 2 or 3 seats: set players to 2 or 3.
affames-survival-needs-all = Survival uses every creature, so the hard ones cannot be left out.
affames-place-taken = That place has no room left this round.
affames-supply-empty = The supply has none of that food left.
affames-too-little-milk = The barn has too little milk for a cheese. Cards do not count here.
affames-market-closed = The market is closed while a creature is at the gate.
affames-market-empty = The market has no cards left.
affames-nothing-ripe = Nothing is ripe: crops ripen the round after they are planted.
affames-gate-intact = The gate has all its tiles.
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
affames-roll-is-past = The die has been rolled again since that button was shown.
affames-cannot-kiss = Big Kiss needs a creature that has just arrived, and your pawn must not have acted.
affames-cannot-freeze = Freeze needs a creature that has not reached the gate.
affames-cannot-reroll = Magic Die needs a roll that was just made, and that a higher one would improve.
affames-cannot-bonus = Bonus Action needs a possible action, before anyone feeds.
affames-cannot-gust = Gust needs a creature that has left its start step.
affames-cannot-repair = Repair needs a missing tile.

## /affames rules

affames-rules-1 =
    ## Affamés in a minute
    Hungry creatures are walking towards your village. You are one team: **feed them all** and you win. If they break the gate's **6 tiles** first, you lose.

    Each round:
    1. One new creature for each player steps onto the road, and the garden ripens.
    2. Everyone takes **one action**, in any order, to gather food.
    3. Everyone may **feed one creature** what its plate shows.
    4. Creatures already at the gate break a tile each; the others take a step.

    You only press buttons for 2 and 3. To join a game, press any of its buttons.
affames-rules-2 =
    ## Actions
    Each place has room for as many pawns as it has footprints. Food goes to the shared barn, while the supply lasts.
    - 🐄 **Cowshed**, 🐔 **Henhouse**: roll for 0, 1 or 2 milk or eggs.
    - 🧀 **Dairy**: 1 milk from the barn (2 on face B) becomes a cheese.
    - 🥬🍓🍄 **Plant** two of one crop. They are ripe next round.
    - 🧺 **Harvest**: roll, and take that many ripe crops.
    - 🛒 **Market**: draw two food cards, which only you can spend. A 🐌 eats a salad, a 🐀 a cheese, a 🦆 nothing. Closed while a creature is at the gate.
    - 🔨 **Gate**: put a tile back.
affames-rules-3 =
    ## Feeding
    A creature eats its whole plate at once, paid from the barn and its feeder's own cards. A slash means either side will do. A green tick marks food that you already have.

    The board offers up to three **plans**; one press plays a plan for everyone and ends the round. **Feed by hand** allows any other choice. Waiting is allowed, and often wise: keep food for whoever is nearest.

    - **×2** creatures break two tiles a round.
    - A **black, toothed plate** marks a hard creature.
    - A **purple number** is the step that Gust would send it back to.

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
    ## Options
    - **Face B** has fewer footprints and needs more milk for a cheese than face A.
    - **Hardcore** brings 8 creatures a player instead of 7, and **survival** all of them.
    - **Village chief** brings 9, but each round's chief has the last word and a bonus: one crop planted, an egg, a milk or a tile.
    - **Solo psycho**: you play 2 or 3 seats alone.
    - **No black border** leaves out the hard creatures; **repair 2** doubles the gate action.
    ### Stand-ins
    The creatures, the die's faces, the mix of tokens and market cards, the footprints, the plots and the road's length are **our own**, not the published game's.
    -# An unofficial adaptation of Affamés, by Julk, illustrated by Apolline Étienne (Auzou, 2023).
