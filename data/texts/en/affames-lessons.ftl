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
