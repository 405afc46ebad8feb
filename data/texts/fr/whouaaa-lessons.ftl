## Le village Whouaaa: the first line of each text needs no reading

whouaaa-lesson-follow =
    # 🙂 👇 🟩
    -# Ce serait permis dans une vraie partie. Ici, suis le bouton vert.
whouaaa-lesson-1 =
    # 👉 🎲
    -# Jaune commence. Le dé pioche une tuile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-2 =
    # 👉 1 ➡️ 🏠
    -# Un chemin avec un habitant jaune ! Pose-le près du vaisseau, et une maison sort de terre.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-3 =
    # 👉 🎲
    -# Au tour de Bleu.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-4 =
    # 👉 1
    -# Les numéros montrent où le chemin peut aller.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-5 =
    # 👉 🔴
    -# Un virage peut tourner des deux côtés. Choisis l’image au rond rouge.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-6 =
    # 👉 🎲
    -# De nouveau à Jaune.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-7 =
    # 👉 😋 ⛰️
    -# Une montagne boucherait un chemin. Jaune peut en manger une, une seule fois.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-8 =
    # 👉 🎲
    -# À Bleu.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-9 =
    # 👉 1 ➡️ 👀
    -# Bleu boit les lacs, pas les montagnes : celle-ci bouche le chemin. Mais deux tuiles se retournent.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-10 =
    # 👉 A
    -# Une lettre prend une tuile visible.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-11 =
    # 👉 1 ➡️ 🏠
    -# Une maison est un carrefour : les chemins en partent de tous côtés.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-12 =
    # 👉 ➕
    -# Une fois par partie, le raccourci rouvre un chemin bouché.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-13 =
    # 👉 1
    -# Le virage devient un carrefour.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-14 =
    # 👉 A
    -# Jaune prend l’autre tuile visible.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-15 =
    # 👉 1 ➡️ 🤝
    -# Ici, les deux chemins se rejoignent : chaque vaisseau atteint les habitants de l’autre côté.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-16 =
    # 👉 🎲
    -# La dernière tuile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-17 =
    # 👉 1 ➡️ 🏠🏠
    -# Bleu bâtit pour ses deux habitants. Une vraie partie a 8 maisons à bâtir !
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-end =
    # 👉 ▶️
    -# Une vraie partie, pour les deux couleurs sur ce téléphone.
