## A wrong press: what that button is for

whouaaa-button-draw = 🤔 🎲 draws a tile from the pile.
whouaaa-button-take = 🤔 **{ $label }** takes the face-up tile with that letter.
whouaaa-button-at = 🤔 **{ $label }** lays the tile on the square with that number.
whouaaa-button-lay = 🤔 Each animal turns the tile as in its own picture.
whouaaa-button-swallow = 🤔 😋 swallows the obstacle, once a game.
whouaaa-button-shortcut = 🤔 🌈, then a number, turns a path into a crossroads.
whouaaa-button-back = 🤔 ↩️ goes back, so that you can choose again.

## The first lesson. The first line of each step needs no reading

whouaaa-lesson-1 =
    # 👉 🎲
    -# With your child, press what 👉 shows. Yellow begins. The die draws a tile.
whouaaa-lesson-2 =
    # 👉 1 🏠
    -# A yellow settler! Link it to the yellow ship: it gets a house.
whouaaa-lesson-3 =
    # 👉 🎲
    -# Now it is Blue's turn: the blue ship lights up.
whouaaa-lesson-4 =
    # 👉 1
    -# The numbers show where the tile can go.
whouaaa-lesson-5 =
    # 👉 🐸
    -# Each animal shows a way to turn the tile. ↩️ goes back.
whouaaa-lesson-6 =
    # 👉 🎲
    -# Yellow again. Purple corners mark what is new.
whouaaa-lesson-7 =
    # 👉 2
    -# A lake blocks one road, but turns two tiles face up.
whouaaa-lesson-8 =
    # 👉 A
    -# Instead of drawing, take a face-up tile by its letter.
whouaaa-lesson-9 =
    # 👉 😋
    -# 🚧 would block Blue's last road. Once a game, Blue can drink a lake, and Yellow can eat a mountain.
whouaaa-lesson-10 =
    # 👉 A 🏠
    -# Yellow takes the tile with the yellow settler.
whouaaa-lesson-11 =
    # 👉 1 🏠
    -# A house is a crossroads: roads leave it on every side.
whouaaa-lesson-12 =
    # 👉 🌈
    -# Once a game, each ship can use its shortcut.
whouaaa-lesson-13 =
    # 👉 1
    -# The bend becomes a crossroads, which opens new roads.
whouaaa-lesson-14 =
    # 👉 🎲
    -# The last tile!
whouaaa-lesson-15 =
    # 👉 1 🏠
    -# Join the two roads: both ships can use them all.
whouaaa-lesson-end =
    # 👉 ▶️
    -# A real game has 8 houses to build, and nobody loses.

## The second lesson

whouaaa-2-lesson-1 =
    # 👉 🌈
    -# Yellow has one road left. Would the shortcut help?
whouaaa-2-lesson-2 =
    # 👉 ↩️
    -# ⚠️ The blue settler would be lost for good. Go back.
whouaaa-2-lesson-3 =
    # 👉 A
    -# Take the bend instead.
whouaaa-2-lesson-4 =
    # 👉 1
    -# There is only one place for it.
whouaaa-2-lesson-5 =
    # 👉 🐷
    -# 🚧 leads into the lake. With no road left and no shortcut, the game would end for both ships.
whouaaa-2-lesson-6 =
    # 👉 A 🏠
    -# Blue may lay a tile with Yellow's settler.
whouaaa-2-lesson-7 =
    # 👉 2 🏠 🤝
    -# Join the roads, and Blue reaches its faraway settler.
whouaaa-2-lesson-8 =
    # 👉 🎲 💭
    -# The yellow settler dreams of a house. Any tile that Yellow plays will bring it.
whouaaa-2-lesson-9 =
    # 👉 2 🏠
    -# Two houses at once!
whouaaa-2-lesson-end =
    # 👉 ▶️
    -# To build all 8 houses, join your roads early.
