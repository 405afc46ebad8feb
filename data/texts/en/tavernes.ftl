tavernes-title = Les Tavernes de la Vallée Profonde
tavernes-short-title = Les Tavernes
tavernes-help = `/tavernes start`: cards, dice and nobles. 2-4 players.

## Commands

tavernes-command = Les Tavernes de la Vallée Profonde: cards, dice, and the best tavern in the valley
tavernes-start = Start a game of Les Tavernes in this channel
    .players = How many seats, yours included (2 to 4)

## The board

tavernes-heading = ### Les Tavernes · Round { $round }/{ $rounds }
tavernes-my-tavern = My tavern
tavernes-phase =
    .evening = Guests are arriving: open **My tavern**.
    .draft = Pick die { $number } of 4 in **My tavern**.
    .service = Play or prepare your turn in **My tavern**.
tavernes-new-here = -# Most points after 8 rounds wins. New? `/tavernes learn`
tavernes-winners = ## 🏆 { $names } { $count ->
    [one] wins!
   *[other] share the win!
    }
tavernes-score = { $name }: **{ $total } points**
tavernes-tie-break = A tie goes to whoever has stored the most coins plus beer: { $stored }.{ $count ->
    [one] {""}
   *[other] {" "}That is level too, so the win is shared.
    }

## What happened

tavernes-round-began = 🌙 **Round { $round }**: { $round ->
    [1] the lamps are lit.
    [2] the valley is thirsty.
    [3] word gets around.
    [4] the benches fill up.
    [5] the singing runs late.
    [6] the castle takes notice.
    [7] the casks run low.
   *[other] last orders!
    }
tavernes-gifted = { $name } takes { $cards } as a bonus ({ $points }).
tavernes-gift-lost = { $name } chooses an empty pile, and gets no bonus.
tavernes-rolled-gift = { $name } takes an extra die as a bonus, and rolls a { $die }.
tavernes-upgraded-free = { $name } upgrades { $tile } for free.
tavernes-redrew = { $name } spends a counter guest to draw again.
tavernes-rolled = 🎲 The dice clatter onto the coasters.
tavernes-service-began = 🔔 Service begins{ $count ->
    [0] .
   *[other] , with these dice: { $hands }
    }
tavernes-turn-ended = { $name } { $deeds }.
tavernes-quiet-turn = { $name } just wipes the tankards.
tavernes-deed =
    .returned = gives back { $cards } ({ $points })
    .upgraded = upgrades { $tiles } ({ $cards }, { $points })
    .bought = buys { $cards } ({ $points })
    .recruited = recruits { $cards } ({ $points })
    .brought = { $deed } along with { $cards } ({ $points })
    .invited = invites { $cards } ({ $points })
    .received = gets { $cards } ({ $points })
    .climbed = climbs { $steps } at the monastery
    .rewarded = { $deed } ({ $cards }, { $points })
    .dismissed = dismisses { $cards } ({ $points })
tavernes-some =
    .merchant = { $count ->
        [one] a merchant
       *[other] { $count } merchants
    }
    .dishwasher = { $count ->
        [one] a dishwasher
       *[other] { $count } dishwashers
    }
    .waitress = { $count ->
        [one] a waitress
       *[other] { $count } waitresses
    }
    .table = { $count ->
        [one] a table
       *[other] { $count } tables
    }
    .supplier = { $count ->
        [one] a supplier
       *[other] { $count } suppliers
    }
    .noble = { $count ->
        [one] a noble
       *[other] { $count } nobles
    }
tavernes-the-tile =
    .safe = the safe
    .store = the beer store
    .barrel = the barrel
    .dishwasher = the Dishwasher tile
    .cashbox = the cashbox
    .monk = the Monk tile
    .waitress = the Waitress tile
    .table = the Tables tile
    .supplier = the Supplier tile

## My tavern

tavernes-panel-heading = ### { $name } · Round { $round }/{ $rounds }
tavernes-refresh = Refresh
tavernes-waiting = ⏳ Waiting for { $name }.
    .others = ⏳ Waiting for the other innkeepers.
    .seat = ⏳ Waiting for someone to take an open seat.
tavernes-last-turn = -# Last turn: { $summary }
tavernes-my-deck = My deck
tavernes-deck-help = **Your cards are your score.**
    -# They are sorted here, not in the order of the draw. What you gain goes on top of the deck; when it runs out, the discards are shuffled.
tavernes-order-keep =
    .on = Always keep my draws
    .off = Ask me about draws
tavernes-order-draft =
    .on = Pick my dice for me
    .off = I’ll pick my own dice
tavernes-draws-kept = -# 📌 Your draws are kept without asking you.
tavernes-draw-was-kept = -# 📌 Your draws are kept. Change that in **My deck**.
tavernes-offer-to-draft = -# Leaving? The bot can pick this round’s dice for you.
tavernes-drafting-for-you = 🤖 The bot picks your dice this round. With reminders on, you will be called for your turn.
tavernes-ask-gift = **Choose your bonus for this round.** It comes into play straight away.
tavernes-ask-free-upgrade = **Last round: upgrade one tile for free.** It works at once, but brings no noble.
tavernes-gift =
    .guest = Guest
    .die = Extra die
    .merchant = { tavernes-card.merchant }
    .dishwasher = { tavernes-card.dishwasher }
    .table = { tavernes-card.table }
    .supplier = { tavernes-card.supplier }
tavernes-none-left = { $gift } (none left)
tavernes-does =
    .guest = Pays better than your regulars
    .die = One more die, for this round only
    .merchant = +1 beer
    .dishwasher = +1 on one die
    .waitress = One more die
    .table = One more guest
    .supplier = +1 beer for each die on the supplier
tavernes-card-detail = { $does } when drawn · { $points }
tavernes-upgrade-does =
    .safe = Keep 5 coins between rounds, not 2
    .store = Keep 5 beer between rounds, not 2
    .barrel = The barrel gives 2 beer, not 1
    .dishwasher = +1 on one die every round{ tavernes-upgrade-starts }
    .cashbox = The cashbox gives 3 coins, not 1
    .monk = 2 monastery steps a die, not 1
    .waitress = One more die every round{ tavernes-upgrade-starts }
    .table = A fourth table every round{ tavernes-upgrade-starts }
    .supplier = 2 beer a die on the supplier, not 1
tavernes-upgrade-starts = { $when ->
    [tonight] {""}
   *[later] , from your next draw
    }
tavernes-upgrade-menu = Upgrade which tile?
tavernes-ask-keep = **Keep this draw?**
    -# Redrawing costs a counter guest (you have { $count }). If you save it, it is worth a step at the monastery.
tavernes-keep = Keep
tavernes-redraw = Redraw
tavernes-ask-pick = **Which die do you take?**
tavernes-extra-dice = -# { $count ->
    [one] Your coloured die is an extra, from a waitress or a bonus.
   *[other] Your coloured dice are extras, from waitresses or a bonus.
    }
tavernes-use = { $space }: { $gain }
tavernes-no-use = No use for it
tavernes-side-effect = -# With the { $die }, your other dice move: { $change }.
tavernes-pick-held = **You have chosen the { $die }.** It stays secret, and you can change it, until those before you have picked.
tavernes-a-guest = Guest
tavernes-unused = Unused
tavernes-nothing = nothing
tavernes-forced-picks = -# When there was no choice, your die was taken for you.
tavernes-plan-yields = Your dice bring **{ $gain }**.
tavernes-rest-yields = The dice not yet cashed bring **{ $gain }**.
tavernes-plan-purse = -# With what you already have: { $purse } to spend.
tavernes-could-bring = -# ⚠️ Placed differently, they would bring { $gain }.
tavernes-your-turn = ▶️ **It is your turn.**
tavernes-prepare = -# Your turn is still to come. You can prepare it now.
tavernes-accept = Accept
tavernes-edit = Move dice
tavernes-taste =
    .coins = More coins
    .beer = More beer
    .balanced = Best mix
tavernes-cash-now = Cash it now
    .help = Seldom needed: dice are cashed for you
tavernes-also-moves = { $count ->
    [one] Also moves a { $die }
   *[other] Also moves { $count } other dice
    }
tavernes-in-all = Net change: { $change }
tavernes-same-total = Your total stays the same
tavernes-needs-lift = { $count ->
    [one] Uses a dishwasher
   *[other] Uses { $count } dishwashers
    }
tavernes-to-spend = You have **{ $purse }** to spend.
tavernes-nothing-to-buy = There is nothing you can buy now.
tavernes-interrupted = ⚠️ Someone took what you had planned to buy, so your turn resumes from that step.{ $count ->
    [0] {""}
   *[other] {" "}Not bought: { $lost }.
    }
tavernes-still-open = 🙏 **The monastery gave you something, so your turn is still open.**
tavernes-next-bonus = -# ⛪ { $distance } to go at the monastery: { $bonus }.
    .praying = -# ⛪ Ending your turn prays too. { $distance } to go: { $bonus }.
tavernes-last-round = -# 🌙 Last round: { $count ->
    [0] only points count now.
    [one] spend your counter guest, or lose it.
   *[other] spend your { $count } counter guests, or lose them.
    }
tavernes-with-bonus = { $detail } · right now: { $bonus }
tavernes-spend =
    .upgrade = 🪙 Upgrade a tile, and gain a noble
    .beer = 🍺 Recruit a guest, or invite nobles
    .buy = 🪙 Buy cards, one of each kind
tavernes-from = from { $price }
tavernes-nobles = { $count ->
    [one] 1 noble
   *[other] { $count } nobles
    }
tavernes-points = { $count ->
    [one] 1 point
   *[other] { $count } points
    }
tavernes-guest-detail = Pays { $coins } for a { $die } · { $points }
tavernes-pray = Pray: { tavernes-steps }
tavernes-donate = Counter guest → 1 step
tavernes-dice = Dice
tavernes-undo = Undo
tavernes-restart = Restart turn
tavernes-end-turn = End turn
tavernes-ready = Ready
tavernes-wasting = End turn (lose { $waste })
    .ready = Ready (lose { $waste })
tavernes-ask-return = **This upgrade costs { $price }**, less { $discount } for each { $card } card in play that you give back. You lose that card for good, with its points.
tavernes-how-many = Give back how many?
tavernes-return = { $count ->
    [0] Keep them all
   *[other] Give back { $count }
    } · { $price }
tavernes-ask-dismissal = **You may show a seated guest the door**, for good. { $left ->
    [0] In this last round, that cannot gain you anything.
   *[other] You keep what they have paid, and your better guests will come more often.
    }
tavernes-dismiss-menu = Dismiss whom?
tavernes-nobody = Nobody
tavernes-is-ready = ✅ **Ready.** Your turn will play itself, unless someone takes what you need first.

## Refusals

tavernes-not-now = That cannot be done at this point of the round.
tavernes-draft-over = That round’s dice have all been picked.
tavernes-gifts-in-order = A bonus pile is nearly empty, so players choose in turn order: { $seat } is next.
tavernes-turn-over = Your turn is over for this round.
tavernes-nothing-to-undo = There is nothing to take back.
tavernes-already-ready = Your turn is marked ready. Press Undo to change it.
tavernes-dismiss-first = First say whether you dismiss a guest.
tavernes-no-dismissal = Only a seated guest who is not a noble, and has no die left to cash, can be dismissed.
tavernes-one-of-each = You may buy only one card of each kind a turn.
tavernes-pile-empty = That pile is empty.
tavernes-already-upgraded = That tile is already upgraded.
tavernes-too-few-cards = You do not have that many of those cards in play.
tavernes-one-guest = You may recruit only one guest a turn; nobles do not count.
tavernes-guest-gone = That guest is no longer on offer.
tavernes-too-few-coins = You do not have enough coins for that, so nothing was bought.
tavernes-too-little-beer = You do not have enough beer for that.
tavernes-die-does-not-fit = That die cannot go there: the space is used, or needs another value.

## /tavernes rules

tavernes-rules-1 =
    ## Les Tavernes in a minute
    You each run a tavern. Guests pay 🪙 coins, suppliers bring 🍺 beer, and both buy better cards for your deck. After **8 rounds**, the cards that you own are your score: a 👑 **noble is worth 10 points**, far more than anything else.

    Each round, in your private **My tavern** panel:
    1. Take the round’s bonus. Your cards are drawn until your tables are full.
    2. Pick four dice, one at a time, from coasters that go round the table.
    3. Accept the suggested places for your dice, or change them.
    4. Spend, then end your turn.

    Everyone does all of this at once; only the purchases take effect in turn order. **My deck** shows your cards. If you must leave, the bot can keep your draws and pick your dice.
tavernes-rules-2 =
    ## Dice
    - 🧑 A **guest** takes one die of the value shown, and pays that many coins. All your nobles share one table.
    - 💰 The **cashbox** takes any one die for 1 coin; the 🛢️ **barrel**, for 1 beer.
    - 🛒 The **supplier** takes every 1 and 6, for 1 beer each.
    - 🙏 The **monk** takes every 5, for a step at the monastery, whose spaces give bonuses.
    ## Tavern cards, in the round they are drawn
    - 🍻 **Merchant**: { tavernes-does.merchant }.
    - 🧽 **Dishwasher**: { tavernes-does.dishwasher }.
    - 💁 **Waitress**: { tavernes-does.waitress }, up to three.
    - 🪑 **Table**: { tavernes-does.table }.
    - 🛒 **Supplier**: { tavernes-does.supplier }.
tavernes-rules-3 =
    ## Spending
    - 🪙 **Tavern cards**, one of each kind a turn.
    - 🪙 **Upgrades**, which last all game and **each bring a noble**. Giving back matching cards in play makes some cheaper.
    - 🍺 **One guest** a turn, whose bonus you get at once.
    - 🍺 **Nobles**: invite one, two or three for 9, 14 or 18 beer.

    What you gain goes on top of your deck, for next round. You keep only **2 coins and 2 beer** between rounds, so spend the rest.

    Dice are cashed for you, as late as possible, so that an upgrade still improves them. Until you end your turn, **Undo** takes anything back.
tavernes-rules-4 =
    ## Counter guests, and the end
    Rounds 1, 4 and 6 bring a **counter guest**: spend it to redo a poor draw, or for a monastery step.

    Most points wins. A tie goes to the most coins plus beer in store, and is shared if that is level too.
    -# In the pictures, a starred die is a coloured one, "+1" is a dishwasher’s help and a tick means cashed. A shield is points, a sparkle is something new, and what is faded is too expensive. A price is struck out if giving back cards lowers it. Each portrait on the wall is a noble. A number on a white card is how many are left. The rosette marks the first player.
    ### Stand-ins
    The guests, the monastery’s bonuses, the tavern cards’ points and several prices are **our own**, or inferred; the published game’s differ. This is the standard game, without its later modules.
    -# An unofficial adaptation of Les Tavernes de la Vallée Profonde, by Wolfgang Warsch (Schmidt).
