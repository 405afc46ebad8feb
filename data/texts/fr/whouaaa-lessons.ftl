## A wrong press: what that button is for

whouaaa-button-draw = 🤔 🎲 sert à piocher une tuile.
whouaaa-button-take = 🤔 **{ $label }** sert à prendre la tuile qui porte cette lettre.
whouaaa-button-at = 🤔 **{ $label }** sert à poser la tuile sur la case qui porte ce numéro.
whouaaa-button-lay = 🤔 Chaque animal tourne la tuile comme sur son image.
whouaaa-button-swallow = 🤔 😋 sert à avaler l’obstacle, une fois par partie.
whouaaa-button-shortcut = 🤔 🌈, puis un numéro, change un chemin en carrefour.
whouaaa-button-back = 🤔 ↩️ sert à revenir en arrière, pour changer d’avis.

## The first lesson. The first line of each step needs no reading

whouaaa-lesson-1 =
    # 👉 🎲
    -# Avec ton enfant, appuie sur ce que montre 👉. Jaune commence. Le dé sert à piocher une tuile.
whouaaa-lesson-2 =
    # 👉 1 🏠
    -# Un habitant jaune ! Relié à son vaisseau, il aura sa maison.
whouaaa-lesson-3 =
    # 👉 🎲
    -# Au tour de Bleu : son vaisseau s’allume.
whouaaa-lesson-4 =
    # 👉 1
    -# Les numéros montrent où poser la tuile.
whouaaa-lesson-5 =
    # 👉 🐸
    -# Chaque animal montre un sens. ↩️ revient en arrière.
whouaaa-lesson-6 =
    # 👉 🎲
    -# À Jaune. Les coins violets montrent ce qui a changé.
whouaaa-lesson-7 =
    # 👉 2
    -# Un lac bouche un chemin, mais fait retourner deux tuiles.
whouaaa-lesson-8 =
    # 👉 A
    -# Au lieu de piocher, prends une tuile visible, par sa lettre.
whouaaa-lesson-9 =
    # 👉 😋
    -# 🚧 boucherait le dernier chemin de Bleu. Une fois par partie, Bleu peut boire un lac, et Jaune manger une montagne.
whouaaa-lesson-10 =
    # 👉 A 🏠
    -# Jaune prend la tuile avec l’habitant jaune.
whouaaa-lesson-11 =
    # 👉 1 🏠
    -# Une maison est un carrefour : on en repart de tous les côtés.
whouaaa-lesson-12 =
    # 👉 🌈
    -# Une fois par partie, chacun peut poser son raccourci.
whouaaa-lesson-13 =
    # 👉 1
    -# Le virage devient un carrefour, qui ouvre d’autres chemins.
whouaaa-lesson-14 =
    # 👉 🎲
    -# La dernière tuile !
whouaaa-lesson-15 =
    # 👉 1 🏠
    -# Relie les deux chemins : ils serviront aux deux vaisseaux.
whouaaa-lesson-end =
    # 👉 ▶️
    -# Dans une vraie partie, il y a 8 maisons à construire, et personne ne perd.

## The second lesson

whouaaa-2-lesson-1 =
    # 👉 🌈
    -# Jaune n’a plus qu’un chemin. Et s’il posait son raccourci ?
whouaaa-2-lesson-2 =
    # 👉 ↩️
    -# ⚠️ L’habitant bleu serait perdu pour de bon. Reviens en arrière.
whouaaa-2-lesson-3 =
    # 👉 A
    -# Prends plutôt le virage.
whouaaa-2-lesson-4 =
    # 👉 1
    -# Il n’y a qu’une case possible.
whouaaa-2-lesson-5 =
    # 👉 🐷
    -# 🚧 mène droit dans le lac. Sans chemin libre ni raccourci, la partie s’arrêterait pour tout le monde.
whouaaa-2-lesson-6 =
    # 👉 A 🏠
    -# Bleu a le droit de poser un habitant jaune.
whouaaa-2-lesson-7 =
    # 👉 2 🏠 🤝
    -# Relie les chemins : Bleu atteindra son habitant, tout en bas.
whouaaa-2-lesson-8 =
    # 👉 🎲 💭
    -# L’habitant jaune rêve d’une maison. Il l’aura dès que Jaune jouera une tuile.
whouaaa-2-lesson-9 =
    # 👉 2 🏠
    -# Deux maisons d’un coup !
whouaaa-2-lesson-end =
    # 👉 ▶️
    -# Pour construire les 8 maisons, relie vite les deux couleurs.
