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
    .evening = **The taverns fill up.** Everyone plays at once, in **My tavern**.
    .draft = **Dice draft, pick { $number }.** Everyone picks at once, in **My tavern**.
    .service = **Service**, in turn order. While you wait, prepare your turn in **My tavern**.
tavernes-new-here = -# Most points after 8 rounds wins, and nobles bring 10 each. Rules: `/tavernes rules`
tavernes-winners = ## 🏆 { $names } { $count ->
    [one] wins!
   *[other] share the win!
    }
tavernes-score = { $name }: **{ $total }** = { $nobles } nobles + { $guests } guests + { $cards } tavern cards
tavernes-tie-break = A tie goes to whoever has stored the most coins plus beer: { $stored }.{ $count ->
    [one] {""}
   *[other] {" "}That is level too, so the win is shared.
    }

## What happened

tavernes-round-began = 🌙 **Round { $round }**
tavernes-gifted = { $name } takes the bonus: { $card }.
tavernes-gift-lost = { $name } chooses an empty pile, and gets no bonus.
tavernes-rolled-gift = { $name } takes a coloured die: { $die }
tavernes-upgraded-free = { $name } upgrades for free: { $tile }.
tavernes-drew = { $name } draws { $cards }
tavernes-redrew = { $name } spends a counter guest to draw again: { $cards }
tavernes-rolled = 🎲 The dice are rolled.
tavernes-picked = { $name } takes { $die }
tavernes-service-began = 🔔 Service begins.
tavernes-refilled = 🚪 Now on offer: { $guests }.
tavernes-turn-ended = { $name } { $deeds } (**{ $points }**).
tavernes-quiet-turn = { $name } buys nothing.
tavernes-then = ;{" "}
tavernes-deed =
    .upgraded = upgrades: { $what }
    .returned = returns: { $what }
    .gained = gains: { $what }
    .dismissed = dismisses { $what }
    .climbed = climbs { $what } at the monastery

## My tavern

tavernes-panel-heading = ### { $name } · Round { $round }/{ $rounds }
tavernes-refresh = Refresh
tavernes-waiting = ⏳ Waiting for { $names }.
tavernes-ask-gift = **Choose this round's bonus.** A card goes on top of your deck, so you draw it right away.
tavernes-ask-free-upgrade = **Last round: upgrade one tile for free.** It works at once, but brings no noble.
tavernes-gift =
    .guest = Three-beer guest
    .die = Coloured die
    .merchant = { tavernes-card.merchant }
    .dishwasher = { tavernes-card.dishwasher }
    .table = { tavernes-card.table }
    .supplier = { tavernes-card.supplier }
tavernes-none-left = { $gift } (none left)
tavernes-does =
    .guest = Pays better than your regulars
    .die = One more die, for this round only
    .merchant = 1 beer, with no die
    .dishwasher = +1 on one die
    .waitress = One more die
    .table = One more guest
    .supplier = +1 beer for each die on the supplier
tavernes-upgrade-does =
    .safe = Keep 5 coins between rounds, not 2
    .store = Keep 5 beer between rounds, not 2
    .barrel = The barrel gives 2 beer, not 1
    .dishwasher = A dishwasher in every later draw
    .cashbox = The cashbox gives 3 coins, not 1
    .monk = 2 monastery steps a die, not 1
    .waitress = A waitress in every later draw
    .table = A fourth table in every later draw
    .supplier = 2 beer a die on the supplier, not 1
tavernes-upgrade-menu = Upgrade which tile?
tavernes-ask-keep = **Happy with this draw?** Drawing again costs a counter guest (you have { $count }); one that you keep can buy a monastery step.
tavernes-keep = Keep
tavernes-redraw = Redraw
tavernes-ask-pick = **Take a die from your coaster** (pick { $number } of 4). The rest pass to the next player. Each button shows that die's best use.
tavernes-pick-held = **You hold { $die }.** Nobody sees it yet, and you can change it until the seats before you have picked: now { $name }.
tavernes-a-guest = Guest
tavernes-unused = Unused
tavernes-nothing = nothing
tavernes-plan-yields = Placed like this, your dice bring **{ $gain }**.
tavernes-your-turn = ▶️ **It is your turn.**
tavernes-prepare = -# { $name } is playing. You can prepare your whole turn meanwhile.
tavernes-accept = Accept
tavernes-edit = Edit
tavernes-taste =
    .coins = More coins
    .beer = More beer
    .balanced = Best mix
tavernes-edit-help = -# One menu a die. Dishwashers are used as needed.
tavernes-cash-now = Cash it now
tavernes-needs-lift = { $count ->
    [one] Uses a dishwasher
   *[other] Uses { $count } dishwashers
    }
tavernes-pushes = Moves the die that is there
tavernes-to-spend = You have **{ $purse }** to spend.
tavernes-so-far = -# Gained this turn: { $cards }
tavernes-interrupted = ⚠️ Someone took what you had planned to buy, so your turn is kept only up to that step.{ $count ->
    [0] {""}
   *[other] {" "}Not bought: { $lost }.
    }
tavernes-still-open = 🙏 **The monastery gave you something, so your turn is still open.**
tavernes-next-bonus = -# ⛪ You are on space { $space }. In { $distance }: { $bonus }.
tavernes-counter-guests = { $count ->
    [one] a counter guest
   *[other] { $count } counter guests
    }
tavernes-with-bonus = { $detail } · right now: { $bonus }
tavernes-adds = In all: { $gain }
tavernes-adds-nothing = Adds nothing
tavernes-spend =
    .upgrade = ⭐ Upgrade a tile, and gain a noble
    .beer = 🍺 Recruit a guest, or nobles
    .buy = 🪙 Buy tavern cards, one of each kind
tavernes-cannot-spend =
    .upgrade = No upgrade within reach
    .beer = No guest within reach
    .buy = No tavern card within reach
tavernes-from = from { $price }
tavernes-nobles = { $count ->
    [one] 1 noble
   *[other] { $count } nobles
    }
tavernes-points = { $count ->
    [one] 1 point
   *[other] { $count } points
    }
tavernes-guest-detail = A { $die } earns { $coins } · { $points }
tavernes-pray = { $count ->
    [0] Pray
   *[other] Pray +{ $count }
    }
tavernes-donate = Counter guest → 1 step
tavernes-dice = Dice
tavernes-undo = Undo
tavernes-restart = Restart turn
tavernes-end-turn = End turn
tavernes-ready = Ready
tavernes-wasting = { $label } (lose { $waste })
tavernes-ask-return = **{ $tile }:** each of these cards that you give back takes { $discount } coins off. It leaves your deck for good, with its points.
tavernes-how-many = Give back how many?
tavernes-return = { $count ->
    [0] Keep them all
   *[other] Give back { $count }
    } · { $price }
tavernes-ask-dismissal = **You may show a seated guest the door**, for good. { $left ->
    [0] In this last round, that cannot gain you anything.
   *[other] Losing a regular makes room for better guests.
    }
tavernes-dismiss-menu = Dismiss whom?
tavernes-nobody = Nobody
tavernes-is-ready = ✅ **Ready.** Your turn will play itself, unless someone takes what you need first. { $name } is playing.

## Refusals

tavernes-not-now = That cannot be done at this point of the round.
tavernes-gifts-in-order = A bonus pile is nearly empty, so players choose in turn order: { $seat } is next.
tavernes-turn-over = Your turn is over for this round.
tavernes-nothing-to-undo = There is nothing to take back.
tavernes-already-ready = Your turn is marked ready. Press Undo to change it.
tavernes-dismiss-first = First say whether you dismiss a guest.
tavernes-no-dismissal = Only a seated guest who is no noble and has no die waiting can be dismissed.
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
    You each run a tavern. Guests pay 🪙 coins, suppliers bring 🍺 beer, and both buy better cards for your deck. After **8 rounds**, the cards that you own are your score: a 👑 **noble is worth 10**, far more than anything else.

    Each round, in your private **My tavern** panel:
    1. Take the round's bonus. Your cards are drawn until your tables are full.
    2. Draft four dice, one at a time, from coasters that go round the table.
    3. Accept the suggested places for your dice, or change them.
    4. Spend, then end your turn.

    Everyone does all of this at once; only the purchases take effect in turn order.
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
    - 🍺 **Nobles**: one, two or three for 9, 14 or 18 beer.

    What you gain goes on top of your deck, for next round. You keep only **2 coins and 2 beer** between rounds, so spend the rest.

    Dice are cashed for you, as late as possible, so that an upgrade still improves them. Until you end your turn, **Undo** takes anything back.
tavernes-rules-4 =
    ## Counter guests, and the end
    Rounds 1, 4 and 6 bring a **counter guest**: spend it to redo a poor draw, or for a monastery step.

    Most points wins. A tie goes to the most coins plus beer in store, and is shared if that is level too.
    -# In the pictures, a starred die is a coloured one, "+1" is a dishwasher's help and a tick means cashed. "−3" is the discount for each card given back. A tavern card shows its price, its points and how many are left. The rosette marks the first player.
    ### Stand-ins
    The guests, the monastery's bonuses, the tavern cards' points and several prices are **our own**, or inferred; the published game's differ. This is the standard game, without its later modules.
    -# An unofficial adaptation of Les Tavernes de la Vallée Profonde, by Wolfgang Warsch (Schmidt).
