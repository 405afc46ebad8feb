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
