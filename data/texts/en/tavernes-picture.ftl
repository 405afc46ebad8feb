## The names of things

tavernes-card =
    .merchant = Merchant
    .dishwasher = Dishwasher
    .waitress = Waitress
    .table = Table
    .supplier = Supplier
    .noble = Noble
tavernes-tile =
    .safe = Safe
    .store = Beer store
    .barrel = Barrel
    .dishwasher = Dishwasher
    .cashbox = Cashbox
    .monk = Monk
    .waitress = Waitress
    .table = Tables
    .supplier = Supplier
tavernes-coins = { $count } { $count ->
        [one] coin
       *[other] coins
    }
tavernes-beer = { $count } beer
tavernes-steps = { $count } { $count ->
        [one] step
       *[other] steps
    }
tavernes-short-points = { $count } { $count ->
        [one] pt
       *[other] pts
    }
tavernes-source =
    .stored = Stored
    .guests = Guests
    .cashbox = { tavernes-tile.cashbox }
    .barrel = { tavernes-tile.barrel }
    .supplier = { tavernes-tile.supplier }
    .merchant = { tavernes-card.merchant }
    .bonus = Gift
    .monastery = Monastery
    .spent = Spent
tavernes-pile =
    .deck = Left to draw: { $count }
    .discards = Discards: { $count }
    .play = In play: { $count }

## On the pictures, where room is short

tavernes-picture-phase =
    .evening = Evening
    .draft = Dice draft
    .service = Service
    .over = Closing time
tavernes-picture-does =
    .guest = Pays more
    .die = For this round
    .merchant = +1 beer
    .dishwasher = +1 on a die
    .waitress = +1 die
    .table = +1 guest
    .supplier = +1 beer a die
tavernes-picture-no-staff = No tavern card in this draw
tavernes-picture-coaster = Your coaster · die { $number } of 4
tavernes-picture-passes =
    .these = will pass you these
    .all-but-one = picks, then passes you the rest
tavernes-rivals =
    .now = Your rivals
    .earlier = Before service
tavernes-shelf =
    .upgrades = Upgrade
    .free = One free upgrade
    .hires = Buy cards
    .both = Upgrade, buy
    .company = Recruit, invite
tavernes-picture-upgraded =
    .safe = Keep { $count } coins
    .store = Keep { $count } beer
    .barrel = { $count } beer
    .dishwasher = One +1 a round
    .cashbox = { $count } coins
    .monk = { $count } steps a die
    .waitress = +1 die a round
    .table = A 4th table
    .supplier = { $count } beer a die
tavernes-picture-toast = { $count ->
        [0] The valley goes to bed
        [one] To the valley’s best tavern
       *[other] To the valley’s best taverns
    }
tavernes-picture-stock = { $count } stored
tavernes-picture-cheers = Cheers!
tavernes-picture-sheet =
    .nobles = Nobles
    .guests = Guests
    .cards = Cards
    .total = Total

## The pictures' descriptions

tavernes-alt-round = Round { $round }/{ $rounds }, { $phase }.
tavernes-alt-gift = Bonus: { $gift }.
tavernes-alt-or = or
tavernes-alt-bonus =
    .merchant = a free merchant
    .dishwasher = a free dishwasher
    .waitress = a free waitress
    .table = a free table
    .supplier = a free supplier
    .noble = a free noble
    .dismiss = dismiss a guest
    .guest = a three-beer guest
    .die = a coloured die
    .counter = a counter guest
    .upgrade = a free upgrade
tavernes-alt-seat = { $name }: { $facts }.
tavernes-alt-mark =
    .first = first
    .due = to play
    .guest = guest
    .noble = noble
    .cashed = cashed
tavernes-alt-list =
    .dice = dice { $items }
    .coaster = coaster { $items }
    .next = next coaster { $items }
    .coins = coins: { $items }
    .beer = beer: { $items }
    .seated = guests want { $items }
    .cards = in play: { $items }
    .lifts = dishwashers left: { $items }
    .counter = counter guests: { $items }
    .upgraded = upgraded: { $items }
    .upgrades = upgrades: { $items }
    .yields = each die yields: { $items }
    .guests = on offer: { $items }
    .too-dear = too dear: { $items }
    .house = in the house: { $items }
    .shop = cards: { $items }
tavernes-alt-held = you pick { $value }
tavernes-alt-die = die { $value }
tavernes-alt-guest = guest { $die }
tavernes-alt-sum = points: nobles { $nobles }, guests { $guests }, tavern cards { $cards }
tavernes-alt-pays = pays { $coins }
tavernes-alt-points = { $count } pt
tavernes-alt-full-price = { $price } with no card given back
tavernes-alt-left = { $count } left
tavernes-alt-nobles = 1/2/3 nobles: { $prices } beer
tavernes-alt-monastery = monastery { $space }
tavernes-alt-next = monastery: { $bonus } in { $steps }
tavernes-alt-winners = { $names } { $count ->
        [one] wins.
       *[other] share the win.
    }
tavernes-alt-line = { $name }: { $total } points (nobles { $nobles }, guests { $guests }, tavern cards { $cards }), coins and beer stored: { $stock }.
