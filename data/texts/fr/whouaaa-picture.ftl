## The names of tiles

whouaaa-alt-tile =
    .dead-end = une impasse
    .straight = un chemin droit
    .bend = un virage
    .fork = une fourche
    .crossroads = un carrefour
    .mountain = une montagne
    .lake = un lac
    .house = une maison { $colour ->
        [yellow] jaune
       *[blue] bleue
    }
    .shortcut = le raccourci { $colour ->
        [yellow] jaune
       *[blue] bleu
    }
    .settled = { $path } avec un { whouaaa-alt-settler }
whouaaa-alt-settler = habitant { $colour ->
    [yellow] jaune
   *[blue] bleu
}
whouaaa-alt-side =
    .N = haut
    .E = droite
    .S = bas
    .W = gauche

## The choices, by the symbols of their buttons

whouaaa-alt-who = { $name } ({ $colour ->
    [yellow] jaune
   *[blue] bleu
})
whouaaa-alt-turn = { $who } joue.
whouaaa-alt-what = Quelle tuile ?
whouaaa-alt-where = Où poser { $tile } ?
whouaaa-alt-which-way = Dans quel sens poser { $tile } en { $cell } ?
whouaaa-alt-item = { $symbol } : { $meaning }
whouaaa-alt-separator = { "\u00a0" };
whouaaa-alt-draw = 🎲 : piocher
whouaaa-alt-shortcut = 🌈 : le raccourci
whouaaa-alt-swallow = 😋 : { $kind ->
    [mountain] la manger
   *[lake] le boire
}
whouaaa-alt-back = ↩️ : retour
whouaaa-alt-costly = { $cell } ⚠️ recouvre un habitant
whouaaa-alt-builds = { $choice } 🏠 construit
whouaaa-alt-dead-end = { $choice } 🚧 bouche un dernier chemin

## The position

whouaaa-alt-end = { $title } { $names } { $houses ->
    [0] ont atterri sur une jolie planète
    [one] ont construit une première maison
   *[other] ont construit un village de { $houses } maisons
}.
whouaaa-alt-stopped = { $names } ont laissé leur village inachevé.
whouaaa-alt-planet = Planète de { $columns } sur { $rows }, A1 en haut à gauche : { $tiles }.
whouaaa-alt-empty = vide
whouaaa-alt-count = Maisons construites : { $houses }. Pioche : { $pile }.
whouaaa-alt-pool = Face visible : { $tiles }.
whouaaa-alt-ship = { $who } : { $notes }.
whouaaa-alt-note =
    .arrows = entre en { $cells }
    .shortcut = a son raccourci
    .hungry = peut { $kind ->
        [mountain] manger une montagne
       *[lake] boire un lac
    }
    .waiting = maison à venir en { $cells }
