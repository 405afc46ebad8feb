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
