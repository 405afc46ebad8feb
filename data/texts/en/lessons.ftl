command-learn = Learn by playing: a private two-minute lesson
lesson-heading = ### Lesson · { $step }/{ $steps }
lesson-partner = Gaston
lesson-start = Start a real game

## Affamés

affames-lesson-1 = Creature **A** is walking to your gate. Its plate shows what it wants: 🥛 milk. You have one action a round: press **Cowshed**.
    .wrong = 🤔 The place to go for milk is the cowshed.
affames-lesson-2 = The die gave you a milk, and a green tick shows that A's meal is ready. After the actions, each player may feed one creature: press **Feed A**.
    .wrong = 🤔 One milk is all that A wants, and a fed creature leaves for good.
affames-lesson-3 = **B** wants a 🥬 salad. Crops take longer: plant now, harvest in a later round. Press **Plant 🥬**.
    .wrong = 🤔 Salads grow in the garden, and have to be planted first.
affames-lesson-4 = The hourglasses mean "not ripe yet", so B must wait. Press **End the round**, and watch it come closer.
    .wrong = 🤔 There is nothing else to do this round.
affames-lesson-5 = The salads are ripe, and B is one step from the gate. Each round that it spends there breaks a tile; lose all 6 and you lose. Press **Harvest**.
    .wrong = 🤔 C can wait, B cannot: serve the nearest first. Its salad is still in the garden.
affames-lesson-6 = Just in time. Press **Feed B**.
    .wrong = 🤔 Left hungry, B would reach the gate and close the market.
affames-lesson-7 = **C** is the last one, and wants an 🥚 egg. Which place gives eggs?
    .wrong = 🤔 Eggs come from the henhouse.
affames-lesson-8 = A 0! But everyone has a power, once a game. Yours is Magic Die: press **Reroll**.
    .wrong = 🤔 C would get to the gate. This is the moment for your power: the green button plays it.
affames-lesson-9 = Much better. Feed the last creature to win.
    .wrong = 🤔 So close! Press **Feed C**.
affames-lesson-end = That is the game. A real one has more creatures, cheese from the dairy, a market, and company: this button starts one with two robots, whose seats friends can take with **Join**. `/affames rules` has the rest.

## Le village Whouaaa: the first line of each text needs no reading

whouaaa-lesson-follow =
    # 🙂 👇 🟩
    -# That would do in a real game. Here, follow the green button.
whouaaa-lesson-1 =
    # 👉 🎲
    -# Yellow begins. The die draws a tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-2 =
    # 👉 1 ➡️ 🏠
    -# A road with a yellow settler! Lay it by the ship, and a house goes up.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-3 =
    # 👉 🎲
    -# Now it is blue's turn.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-4 =
    # 👉 1
    -# The numbers show where the road may go.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-5 =
    # 👉 🔴
    -# A bend can turn either way. Pick the picture with the red circle.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-6 =
    # 👉 🎲
    -# Yellow again.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-7 =
    # 👉 😋 ⛰️
    -# A mountain would block a road. Yellow can eat one, once.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-8 =
    # 👉 🎲
    -# Blue's turn.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-9 =
    # 👉 1 ➡️ 👀
    -# Blue drinks lakes, not mountains, so this one blocks the road. But two tiles turn face up.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-10 =
    # 👉 A
    -# A letter takes a face-up tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-11 =
    # 👉 1 ➡️ 🏠
    -# A house is a crossroads: roads leave it on every side.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-12 =
    # 👉 ➕
    -# Once a game, a shortcut opens a blocked road.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-13 =
    # 👉 1
    -# The bend becomes a crossroads.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-14 =
    # 👉 A
    -# Yellow takes the other face-up tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-15 =
    # 👉 1 ➡️ 🤝
    -# Here the two roads meet, and each ship can reach the other's settlers.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-16 =
    # 👉 🎲
    -# The last tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-17 =
    # 👉 1 ➡️ 🏠🏠
    -# Blue builds for both its settlers. A real game has 8 houses to build!
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-end =
    # 👉 ▶️
    -# A real game, for both colours on this phone.

## Les Tavernes

tavernes-lesson-1 = This is your tavern, in the last of eight rounds. Cards were drawn until your three tables were full, and a waitress and a supplier came too. The counter guest that you hold could pay for a new draw, but this one is good: press **Keep**.
    .wrong = 🤔 Drawing again costs your counter guest, which has a better use later.
tavernes-lesson-2 = Your waitress has brought a coloured die. Now take white ones, one at a time, from the coaster of dice in front of you. Each guest pays for a die of the value on their table. Take the **2**.
    .wrong = 🤔 Two of your guests want a 2, and pay 2 coins for it.
tavernes-lesson-3 = You have swapped coasters with Gaston. Every 1 and 6 brings beer from the supplier, and your supplier card doubles it. Take the **6**.
    .wrong = 🤔 You need beer as well as coins: only 1s and 6s go to the supplier.
tavernes-lesson-4 = A 5 goes to the monk, for a step on the monastery track. Take the **5**; your last die comes by itself.
    .wrong = 🤔 Try the monk this time: he only takes 5s.
tavernes-lesson-5 = Your dice are already on their best spaces. Press **Accept**.
    .wrong = 🤔 In a real game you may favour coins or beer, or move each die. Here the suggestion is best.
tavernes-lesson-6 = Spend your coins. Every upgrade also brings a 👑 **noble, worth 10 points**. In the first menu, upgrade the **Safe**.
    .wrong = 🤔 First things first: nothing else that you can do here is worth 10 points.
tavernes-lesson-7 = Beer buys better guests, or nobles if you have 9. In the second menu, recruit guest **A**.
    .wrong = 🤔 In a real game that is up to you. For this lesson, take guest A.
tavernes-lesson-8 = Your 5 still waits on the monk. Press **Pray**.
    .wrong = 🤔 Not yet: a bonus is two steps away at the monastery.
tavernes-lesson-9 = One step short of a free merchant! Spend your **counter guest** for it.
    .wrong = 🤔 This is the last round: a counter guest that you keep is wasted.
tavernes-lesson-10 = Nothing left to buy. Press **End turn**: all the cards that you own are your score.
    .wrong = 🤔 In a real game, Undo takes anything back until you end your turn. Here, all is well.
tavernes-lesson-end = A real game has eight such rounds, and what you buy is drawn in the next one. This button starts one against the computer; a friend can take its seat. `/tavernes rules` has the rest.
