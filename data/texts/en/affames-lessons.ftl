## The first lesson

affames-lesson-1 = Creature **A** is walking towards your gate. Its plate shows what it wants: 🥛 milk. You get one action each round: press **Cowshed**.
affames-lesson-2 = The milk is in your barn, and the green tick shows that A's meal is ready. After the actions, each player may feed one creature: press **Feed A**.
affames-lesson-3 = Here comes **B**, who wants a 🥬 lettuce. Crops take longer: you plant now, and harvest in a later round. Press **🥬 Plant**.
affames-lesson-4 = The hourglasses mean "not ripe yet", so B must wait. Press **End the round**, and watch it come closer.
affames-lesson-5 = B is one step from the gate. Once there, it would close the market and break a plank every round: lose all 6, and you lose the game. Press **Harvest**.
    .wrong = C can wait, but B cannot.
affames-lesson-6 = Just in time. Press **Feed B**.
affames-lesson-7 = **C** fancies a rotten 🥚 egg. Which place gives eggs?
affames-lesson-8 = You rolled a 0! Luckily, each player has a power to use once a game. Press **Powers** to see yours.
    .wrong = For now, have a look at your power.
affames-lesson-9 = Just what you need: press **Magic Die**.
affames-lesson-10 = Much better. Press **Feed C**.
affames-lesson-11 = **D** is the last one, and wants a wormy 🧀 cheese. The market gives two random cards, which only you can serve. Try your luck: press **Market**.
affames-lesson-12 = A cheese! A card feeds a creature just as well as the barn does. Feed D to win.
affames-lesson-end = That's the game! **Learn more** shows the pests, the dairy and the gate. A real game starts with two robots, whose seats friends can take with **Join**.

## The second lesson

affames-2-lesson-1 = Gaston plays with you now. Each pair of **footprints** is room for one player a round. Under the barn, the **supply** shows how much of each food there is left to get.
affames-2-lesson-2 = Not every card at the market is a bargain. Press **Market**.
affames-2-lesson-3 = An egg, and a pest! A 🐌 eats a lettuce, and a 🐀 a cheese. The barn's food is for everyone, so give up **Gaston's lettuce**.
affames-2-lesson-4 = Gaston made A's cheese at the **Dairy**. C could have the last milk, but B is nearer. Press **A**: C will wait.
affames-2-lesson-5 = The gate is missing a plank. Press **Gate** to put it back.
affames-2-lesson-6 = You never have to follow a plan. Press **Other choice** to decide it all yourself.
affames-2-lesson-7 = These are the creatures that can be fed. Pick **D**.
affames-2-lesson-8 = Now say who feeds it. Only you have an egg.
affames-2-lesson-9 = Gaston could feed C, but B needs that milk more. Press **End the round**.
affames-2-lesson-10 = B is at the gate: the market is closed, and a plank will break unless B is fed this round. If no action is of any use to you, **Pass**.
affames-2-lesson-end = You have seen every button of a round. A creature marked **×2** breaks two planks at a time, and one with a black, toothed plate is worth two points. The other powers and the options are in `/affames rules`.

## What a button is for, when it is not the one to press

affames-button-act-cowshed = 🐄 **Cowshed** rolls the die for 0, 1 or 2 milk.
affames-button-act-henhouse = 🐔 **Henhouse** rolls the die for 0, 1 or 2 eggs.
affames-button-act-dairy = 🧀 **Dairy** turns milk from the barn into cheese.
affames-button-act-market = 🛒 **Market** draws two random cards: food that only you can serve, or a pest.
affames-button-act-salad = 🥬 That plants two lettuces, which are ripe next round.
affames-button-act-strawberry = 🍓 That plants two strawberries, which are ripe next round.
affames-button-act-mushroom = 🍄 That plants two mushrooms, which are ripe next round.
affames-button-act-harvest = 🧺 **Harvest** rolls the die, and takes that many ripe crops to the barn.
affames-button-act-gate = 🔨 **Gate** puts back a broken plank.
affames-button-pass = 💤 **Pass** gives up your action for this round.
affames-button-powers = ✨ **Powers** shows everyone's single-use power, and lets you play yours.
affames-button-reroll = 🎲 **Reroll** is a shortcut to Magic Die.
affames-button-plan = 🍽️ That feeds the creatures that it names, if any. Then the round ends, and the hungry ones move on.
affames-button-choose = 🍽️ **{ $label }** lets you feed a creature of your own choosing.
affames-button-feed = 🍽️ That says who feeds the creature, and with what.
affames-button-lose = 🐌 That gives the pest this food instead.
