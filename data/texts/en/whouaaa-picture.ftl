## The names of tiles

whouaaa-alt-tile =
    .dead-end = a dead end
    .straight = a straight path
    .bend = a bend
    .fork = a fork
    .crossroads = a crossroads
    .mountain = a mountain
    .lake = a lake
    .house = a { $colour } house
    .shortcut = the { $colour } shortcut
    .settled = { $path } with a { $colour } settler
whouaaa-alt-settler = { $colour } settler
whouaaa-alt-side =
    .N = up
    .E = right
    .S = down
    .W = left

## The choices, by the symbols of their buttons

whouaaa-alt-who = { $name } ({ $colour })
whouaaa-alt-turn = { $who } to play.
whouaaa-alt-what = Which tile?
whouaaa-alt-where = Where to lay { $tile }?
whouaaa-alt-which-way = Which way to lay { $tile } on { $cell }?
whouaaa-alt-item = { $symbol }: { $meaning }
whouaaa-alt-separator = ;
whouaaa-alt-draw = 🎲: draw
whouaaa-alt-shortcut = 🌈: the shortcut
whouaaa-alt-swallow = 😋: { $kind ->
    [mountain] eat it
   *[lake] drink it
}
whouaaa-alt-back = ↩️: back
whouaaa-alt-costly = { $cell } ⚠️ covers a settler
whouaaa-alt-builds = { $choice } 🏠 builds
whouaaa-alt-dead-end = { $choice } 🚧 blocks a last road

## The position

whouaaa-alt-end = { $title } { $names } { $houses ->
    [0] landed on a lovely planet
    [one] built a first house
   *[other] built a village of { $houses } houses
}.
whouaaa-alt-stopped = { $names } left their village unfinished.
whouaaa-alt-planet = Planet of { $columns } by { $rows }, A1 at top left: { $tiles }.
whouaaa-alt-empty = empty
whouaaa-alt-count = Houses built: { $houses }. Pile: { $pile }.
whouaaa-alt-pool = Face up: { $tiles }.
whouaaa-alt-ship = { $who }: { $notes }.
whouaaa-alt-note =
    .arrows = enters at { $cells }
    .shortcut = has the shortcut
    .hungry = can { $kind ->
        [mountain] eat a mountain
       *[lake] drink a lake
    }
    .waiting = a house to come on { $cells }
