## The attributes bear the names of the claims in rules/whouaaa/claims.py.

whouaaa-hint = { $buttons }: { $why }.
    .unexplained = Try { $buttons }.
whouaaa-hint-houses = { $houses ->
    [0] no house
    [one] a house
   *[other] { $houses } houses
    }
whouaaa-hint-room = this leaves you { $cells ->
    [one] one place
   *[other] { $cells } places
    } to carry on from
whouaaa-hint-why =
    .MayFindSettler = { $tiles ->
        [one] the pile’s last tile hides
       *[other] the pile’s { $tiles } tiles hide
    } { $settlers ->
        [one] one settler
       *[other] { $settlers } settlers
    } of your colour
    .KeepsPool = { $tiles ->
        [0] there is no face-up tile to take
        [one] this keeps the face-up tile for later
       *[other] this keeps the { $tiles } face-up tiles for later
    }
    .Builds = this builds { whouaaa-hint-houses }
    .EndsGame = this ends the game, with { whouaaa-hint-houses } in your village
    .LinksSettlers = this links { $settlers ->
        [one] one
       *[other] { $settlers }
    } of your { $whose ->
        [own] settlers to your ship, ready to move in when you next play a tile
       *[partner] partner’s settlers to their ship
    }
    .Approaches = { $tiles ->
        [0] this joins your roads to your partner’s
        [one] you get closer to your partner, and one more tile could link your ships
       *[other] you get closer to your partner, and { $tiles } more tiles could link your ships
    }
    .Unblocks = all your { $whose ->
        [own] roads
       *[partner] partner’s roads
    } are blocked, and this opens a new one
    .LeavesRoom = { whouaaa-hint-room }
    .LeavesMostRoom = { whouaaa-hint-room }, and no other way to lay it leaves more
    .Swallows = { $obstacle ->
        [mountain] once eaten, the mountain
       *[lake] once drunk, the lake
    } blocks no road
    .PassesNextTile = this leaves the next tile to your partner
whouaaa-hint-next-best = Another choice, { $buttons }, { $why }.
whouaaa-hint-why-not =
    .MayFindObstacle = { $tiles ->
        [one] turns up an obstacle
       *[other] risks an obstacle ({ $obstacles } of the pile’s { $tiles } tiles)
    }
    .TileCanWait = takes a face-up tile that could be kept for later
    .Builds = builds { $houses ->
        [0] no house
        [one] only one house
       *[other] only { $houses } houses
    }
    .EndsGame = ends the game with { whouaaa-hint-houses }
    .Strands = leaves { $settlers ->
        [one] a settler
       *[other] { $settlers } settlers
    } with no road to their ship
    .StaysApart = leaves you further from your partner
    .Cramps = leaves { $whose ->
        [own] you
       *[partner] your partner
    } { $cells ->
        [0] no place to carry on from
        [one] one place to carry on from
       *[other] { $cells } places to carry on from
    }, rather than { $rather }
    .SpendsPower = uses a power that works only once
