## The first lesson: one round

tavernes-lesson-1 = This is your tavern. Your first cards have filled it with **guests**: each wants the die shown on their table, and pays coins for it. Press **Keep**.
tavernes-lesson-2 = Now take four dice, one at a time. Under each is what it would earn. One of your guests wants the **2**: take it.
tavernes-lesson-3 = Your 2 is on that guest’s table. The dice you left have gone to Gaston, and you have his. Take another **2**.
tavernes-lesson-4 = You also need **beer**. Every 1 and 6 brings some from the supplier. Take the **6**; your last die comes by itself.
tavernes-lesson-5 = The bot has placed your dice. Your guests pay **4 coins**, on top of the 2 that you had stored, and the supplier brings **4 beer**. Press **Accept**.
tavernes-lesson-6 = Time to spend. Every upgrade brings a 👑 **noble, worth 10 points**: that is how games are won. In the first menu, choose the **Safe**.
    .wrong = Here, nothing else is worth 10 points.
tavernes-lesson-7 = Your score, on the red shield, has gone from 5 to 15! Beer attracts guests who pay more, and you can only store 2. In the menu, recruit guest **A**.
tavernes-lesson-8 = What you have gained goes on top of your deck, for the next round. Press **End turn**.
tavernes-lesson-end = That was one round of eight. At the end, the points on all your cards are your score. Start a game against the computer (a friend can take its seat), or learn the other buttons first.

## The second: every other button

tavernes-2-lesson-1 = Most rounds open with a choice of **bonus**. A merchant brings 1 beer whenever he is drawn. Take the **Merchant**.
tavernes-2-lesson-2 = Only guests who pay 1 coin! Would another draw be better? To see all your cards, press **My deck**.
tavernes-2-lesson-3 = Here is what is left to draw, though not in order, and where your points come from. Better guests are waiting. Press **Back**.
tavernes-2-lesson-4 = Rounds 1, 4 and 6 give you a **counter guest**, a token shown beside your coins. Spend one to **Redraw**.
tavernes-2-lesson-5 = Much better. In a game played over days, you can spare yourself this question, and change your mind in **My deck**. Press **Always keep my draws**.
tavernes-2-lesson-6 = Gaston is still thinking. Rather than be called back for each die, press **Pick my dice for me**. It lasts for this round.
tavernes-2-lesson-7 = The bot suggests the places that bring most. **Move dice** lets you place each one yourself; the buttons below it favour coins or beer. Try **More beer**.
tavernes-2-lesson-8 = The dice that moved are marked, and the sums have changed. Press **Accept**.
tavernes-2-lesson-9 = Coins also buy cards, one of each kind a turn. **Undo** would take it back, and **Dice** still moves a die. Buy a **Dishwasher**: he adds 1 to a die.
tavernes-2-lesson-10 = A 5 on the monk is a step along the **monastery** track, at the bottom. Press **Pray**.
tavernes-2-lesson-11 = One more step brings a free merchant. A counter guest can pay for that too: press **Counter guest**.
tavernes-2-lesson-12 = Gaston plays before you, so you have only prepared your turn. Press **Ready**, and it will play itself.
tavernes-2-lesson-end = Your turn played itself after Gaston’s. You keep only 2 coins and 2 beer between rounds, so spend the rest! `/tavernes rules` has the details.

## What a button is for

tavernes-button-keep = 🤔 **{ $label }** goes on with the cards you have drawn.
tavernes-button-redraw = 🤔 **{ $label }** discards these cards and draws others. It costs a token, the counter guest.
tavernes-button-order-keep = 🤔 **{ $label }** switches between being asked about each draw, and keeping them all.
tavernes-button-order-draft = 🤔 **{ $label }** has the bot take the rest of this round’s dice, while you are away.
tavernes-button-deck = 🤔 **{ $label }** shows what is left to draw, your discards and your points.
tavernes-button-tavern = 🤔 **{ $label }** shows your tavern as it is now.
tavernes-button-gift = 🤔 **{ $label }** is this round’s other bonus. You get only one.
tavernes-button-pick = 🤔 That button takes another die. It says where that die would go, and what it would earn.
tavernes-button-accept = 🤔 **{ $label }** settles where your dice go, and moves on to spending.
tavernes-button-dice = 🤔 **{ $label }** lets you choose each die’s place yourself.
tavernes-button-taste = 🤔 **{ $label }** places your dice again, for another mix of coins and beer.
tavernes-button-upgrade = 🤔 That menu improves your tavern for the rest of the game, for coins. Each upgrade brings a noble.
tavernes-button-buy = 🤔 That menu buys cards with coins. You draw them next round.
tavernes-button-beer = 🤔 That menu spends beer, on one new guest a turn or on nobles.
tavernes-button-pray = 🤔 **{ $label }** turns your dice on the monk into steps at the monastery.
tavernes-button-donate = 🤔 That button spends a token, the counter guest, for a step along the monastery’s track of bonuses.
tavernes-button-undo = 🤔 **{ $label }** takes back your last step, until your turn ends.
tavernes-button-restart = 🤔 **{ $label }** takes back your whole turn.
tavernes-button-end = 🤔 That button ends your turn. You keep only 2 coins and 2 beer, and it says what you would lose.
