whouaaa-hint = { $buttons }: { $why }.
whouaaa-hint-why =
    .seek = the pile still hides { $settlers ->
        [one] one settler
       *[other] { $settlers } settlers
    } of your colour
    .draw = the pile still has { $tiles ->
        [one] one tile
       *[other] { $tiles } tiles
    } to turn up
    .build = this builds { $houses ->
        [one] a house
       *[other] { $houses } houses
    }
    .finish = this puts the finishing touch to your village
    .join = this joins your roads to your partner's
    .reach = this links { $settlers ->
        [one] one of your settlers, who moves
       *[other] { $settlers } of your settlers, who move
    } in when you next take a tile
    .help = this links { $settlers ->
        [one] one
       *[other] { $settlers }
    } of your partner's settlers to their ship
    .swallow = { $obstacle ->
        [mountain] once eaten, the mountain
       *[lake] once drunk, the lake
    } blocks no road
    .unblock = all your roads are blocked, and this opens a new one
    .approach = this leaves you only { $tiles ->
        [one] one tile
       *[other] { $tiles } tiles
    } away from your partner's roads
    .wait = this leaves the next tile to your partner
    .room = this leaves you { $places ->
        [one] one place
       *[other] { $places } places
    } to carry on from
    .continue = this lets your partner play on
whouaaa-hint-next-best = The next best, { $buttons }, { $why }.
whouaaa-hint-why-not =
    .risky = could turn up { $obstacles ->
        [one] the last obstacle
       *[other] one of { $obstacles } obstacles
    }
    .unknown = leaves your tile to chance
    .fewer-houses = builds { $houses ->
        [0] no house
        [one] only one house
       *[other] only { $houses } houses
    }
    .ends = ends the game
    .strands = leaves { $settlers ->
        [one] a settler with no road to their ship
       *[other] { $settlers } settlers with no road to their ship
    }
    .apart = leaves your roads further from your partner's
    .cramps = leaves you { $places ->
        [0] no place
        [one] only one place
       *[other] only { $places } places
    } to carry on from
    .cramps-partner = leaves your partner { $places ->
        [0] no place
        [one] only one place
       *[other] only { $places } places
    } to carry on from
    .once = uses a power that works only once
    .can-wait = can wait: that tile stays in sight for later
    .close = builds no fewer houses now, but promises no more later
