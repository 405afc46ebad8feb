## Any game's album

album-earlier = Earlier
album-later = Later
album-jump = Go further
album-span = No. { $first }{ $count ->
    [one] {""}
   *[other] {" "}to { $last }
}

## Whouaaa's sky

whouaaa-album = See your sky: a planet for each village that you have finished
    .button = See my sky
    .heading = ### Your sky{ $count ->
        [0] {""}
        [one] : 1 planet
       *[other] : { $count } planets
    }
    .empty = Each village that you finish becomes a planet here, and stays. Build your first with `/whouaaa start`.
whouaaa-sky =
    .robot = Robot
    .empty = A starry sky, where two little settlers wait for their first planet.
    .planet = Planet { $number }, { $ground }, with { $motif }: { $houses ->
        [one] 1 house
       *[other] { $houses } houses
    }, by { $names }.
    .houses = { $count ->
        [one] 1 house
       *[other] { $count } houses
    }
whouaaa-ground =
    .pink = pink
    .lilac = lilac
    .orange = orange
    .ice = icy blue
    .coral = coral
    .silver = silver
whouaaa-motif =
    .craters = craters
    .stars = stars
    .hearts = hearts
    .waves = waves
    .flowers = flowers
    .crystals = crystals
    .rings = rings
    .moons = moons
