whouaaa-title = Le village Whouaaa
whouaaa-short-title = Whouaaa
whouaaa-help = `/whouaaa start`: build a village with your child of 4 or more. 2 players. `/whouaaa sky` shows your villages.

## Commands

whouaaa-command = Le village Whouaaa: build a village with your child of 4 or more, on your phone
whouaaa-start = Start a game of Le village Whouaaa, for two, in this channel
    .planet = The planet's size (5x5 by default)
    .one_phone = Play both colours yourself, with your child on your phone
whouaaa-planet-4x4 = 4x4: cramped and hard
whouaaa-planet-5x5 = 5x5: the usual planet
whouaaa-planet-6x6 = 6x6: roomy

## The board

whouaaa-people =
    .yellow = Yellow
    .blue = Blue
whouaaa-heading = ### Le village Whouaaa · 🏠 { $houses }/{ $most }
# Each question takes one line of a phone.
whouaaa-ask-draw = Press 🎲 to draw a tile.
whouaaa-ask-what =
    .draw = 🎲 draw
    .pool = **{ $letters }** take
    .shortcut = 🌈 shortcut
whouaaa-ask-blocked = **Blocked!** Use your shortcut 🌈
whouaaa-ask-where = **Where does it go?** Pick a number.
whouaaa-ask-obstacle = **An obstacle!** Which road will it block?
whouaaa-ask-swallow =
    .mountain = **A mountain!** Lay it, or eat it 😋
    .lake = **A lake!** Lay it, or drink it 😋
whouaaa-ask-shortcut = **Where does your shortcut go?**
whouaaa-ask-where-with-signs = **Where?** { $signs }
whouaaa-sign =
    .costly = ⚠️ settler lost
    .dead-end = 🚧 dead end
    .mountain = 😋 eat it
    .lake = 😋 drink it
whouaaa-ask-which-way = **Which way round?** Pick an animal.
whouaaa-ask-which-way-with-sign = **Which way round?** { whouaaa-sign.dead-end }
whouaaa-praise =
    .rank-0 = The saucers have landed on their new planet{ $houses ->
        [0] {""}
        [one] , and its first house is up
       *[other] , and { $houses } houses are up
    }. Well done!
    .rank-1 = { $houses } houses: this planet feels like home. Hooray!
    .rank-2 = { $houses } houses: nobody misses the old planet now!
    .rank-3 = All { $houses } houses! Tonight, every little Yellow and Blue sleeps in a real bed.

## What happened

whouaaa-turn = { $name } { $deeds }.
whouaaa-turn-with-houses = { $name } { $deeds }!
whouaaa-deed =
    .laid = lays { $tile }
    .mountain = munches a mountain
    .lake = slurps a lake
    .shortcut = opens a shortcut
    .costly = covers a settler with a shortcut
    .spotted = turns up { $tiles ->
        [one] a tile
       *[other] { $tiles } tiles
    }
    .built = builds { $houses ->
        [one] a house
       *[other] { $houses } houses
    }
whouaaa-stuck = { $name } has nowhere left to go: the game is over.
whouaaa-ran-out = There are no tiles left: the game is over.

## Refusals

whouaaa-drawn-first = The tile that was drawn must be played first.
whouaaa-shortcut-spent = Your shortcut has already been used.
whouaaa-no-target = A shortcut goes on a path that your ship can reach.
whouaaa-no-way-on = All your roads are blocked: only the shortcut 🌈 can help.
whouaaa-pile-empty = The pile is empty: take a face-up tile.
whouaaa-tile-gone = That tile is no longer available.
whouaaa-not-hungry = You can only swallow the obstacle shown on your ship, and only once.
whouaaa-not-linked = That tile would not be linked to your ship.

## /whouaaa rules

whouaaa-rules-1 =
    ## Le village Whouaaa in a minute
    Two crews of little aliens, 🟡 yellow and 🔵 blue, have found a new planet. Take turns laying roads out from your ship. Whenever your road reaches a **settler of your colour**, a 🏠 goes up.

    You play together and nobody loses: the more houses, the louder the **WHOUAAA !!**

    A turn is up to three presses, and each button is also in the picture:
    1. **What?** 🎲 draws a tile; a letter takes a face-up one.
    2. **Where?** Press a number.
    3. **Which way?** Press the animal beside the picture you like: 🐸 🐷 🦊 🐼

    ↩️ goes back, but a drawn tile stays drawn. A green button with 🏠 builds a house. A red one with 🚧 would leave one of you with no road to carry on.
    -# On one phone with a child? Put their name in `names`, and you both press the same buttons.
whouaaa-rules-2 =
    ## Roads and obstacles
    A road starts at one of your ship's arrows, or carries on from any road linked to your ship, whoever laid it. Its other ends may lead nowhere. A house is a crossroads for both of you.

    ⛰️ **Mountains** and 💧 **lakes** block the end of one of your roads, but turn two tiles face up for either of you to take. Once a game, you may instead 😋 swallow the obstacle that your ship shows.

    🌈 Once a game, your **shortcut** turns a path into a crossroads. A settler under it is lost: ⚠️ warns you.

    A settler dreaming of a house is linked already: it moves in the next time its own colour takes a tile.

    Purple corners mark what has just changed.
whouaaa-rules-3 =
    ## The end
    The game ends when one of you has nowhere to go, the tiles run out, or all 8 houses stand.
    - 0-2 houses: **WHOU !!**
    - 3-5: **WHOUA !!**
    - 6-7: **WHOUAA !!**
    - 8: **WHOUAAA !!** For that, it usually helps to join your roads to your partner's.
    ### Stand-ins
    The planet's size, the arrows, the tiles' roads and settlers, and who swallows what are **our own**, not the published game's.
    -# An unofficial adaptation of Le village Whouaaa, a print-and-play game by Tibo Series (2020).
