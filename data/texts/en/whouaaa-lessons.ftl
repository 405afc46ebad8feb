## Le village Whouaaa: the first line of each text needs no reading

whouaaa-lesson-follow =
    # 🙂 👇 🟩
    -# That would do in a real game. Here, follow the green button.
whouaaa-lesson-1 =
    # 👉 🎲
    -# Yellow begins. The die draws a tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-2 =
    # 👉 1 ➡️ 🏠
    -# A road with a yellow settler! Lay it by the ship, and a house goes up.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-3 =
    # 👉 🎲
    -# Now it is blue's turn.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-4 =
    # 👉 1
    -# The numbers show where the road may go.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-5 =
    # 👉 🔴
    -# A bend can turn either way. Pick the picture with the red circle.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-6 =
    # 👉 🎲
    -# Yellow again.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-7 =
    # 👉 😋 ⛰️
    -# A mountain would block a road. Yellow can eat one, once.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-8 =
    # 👉 🎲
    -# Blue's turn.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-9 =
    # 👉 1 ➡️ 👀
    -# Blue drinks lakes, not mountains, so this one blocks the road. But two tiles turn face up.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-10 =
    # 👉 A
    -# A letter takes a face-up tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-11 =
    # 👉 1 ➡️ 🏠
    -# A house is a crossroads: roads leave it on every side.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-12 =
    # 👉 ➕
    -# Once a game, a shortcut opens a blocked road.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-13 =
    # 👉 1
    -# The bend becomes a crossroads.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-14 =
    # 👉 A
    -# Yellow takes the other face-up tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-15 =
    # 👉 1 ➡️ 🤝
    -# Here the two roads meet, and each ship can reach the other's settlers.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-16 =
    # 👉 🎲
    -# The last tile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-17 =
    # 👉 1 ➡️ 🏠🏠
    -# Blue builds for both its settlers. A real game has 8 houses to build!
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-end =
    # 👉 ▶️
    -# A real game, for both colours on this phone.
