## Any game's album

album-earlier = Plus tôt
album-later = Plus tard
album-jump = Aller plus loin
album-span = N° { $first }{ $count ->
    [one] {""}
   *[other] {" "}à { $last }
}

## Whouaaa's sky

name-sky = ciel
whouaaa-album = Voir ton ciel : une planète pour chaque village que tu as terminé
    .button = Voir mon ciel
    .heading = ### Ton ciel{ $count ->
        [0] {""}
        [one] {" "}: 1 planète
       *[other] {" "}: { $count } planètes
    }
    .empty = Chaque village terminé devient une planète de ce ciel, pour toujours. Bâtis le premier avec `/whouaaa lancer`.
whouaaa-sky =
    .robot = Robot
    .empty = Un ciel étoilé, où deux petits habitants attendent leur première planète.
    .planet = Planète { $number }, { $ground }, à { $motif } : { $houses ->
        [one] { $houses } maison
       *[other] { $houses } maisons
    }, par { $names }.
    .houses = { $count ->
        [one] { $count } maison
       *[other] { $count } maisons
    }
whouaaa-ground =
    .pink = rose
    .lilac = lilas
    .orange = orange
    .ice = bleu glacier
    .coral = corail
    .silver = argentée
whouaaa-motif =
    .craters = cratères
    .stars = étoiles
    .hearts = cœurs
    .waves = vagues
    .flowers = fleurs
    .crystals = cristaux
    .rings = anneaux
    .moons = croissants
