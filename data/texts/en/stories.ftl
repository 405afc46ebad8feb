affames-story =
    ## Something is rumbling out there
    Ever since the curse, nobody dares to open the village gate. Each night a growl rises from the forest. It is the sound of stomachs.

    Luckily, these creatures are gourmets. They take their milk **curdled**, their eggs **rotten** and their cheese **wriggling**, with a side of mouldy lettuce, bug-ridden berries or toadstools.

    Hold your nose and grab an apron: you are the cooks!
    .alt = Under a full moon, four villagers watch from their wall as four drooling creatures sit down to curdled milk, a rotten egg, a wormy cheese and other spoilt treats.

whouaaa-story =
    ## Once upon a star
    _Crack!_ went the old planet. _Crrrack!_ Quick, everyone, into the saucers!

    The little Yellows and the little Blues flew all night long. And in the morning, what did they see? A planet as pink as candyfloss, with room for everybody.

    Now they need roads, and lots of houses. Who will help them?
    -# Read this aloud to your child. The game itself needs no reading.
    .alt = A yellow alien and a blue one fly their saucers from a cracking grey planet to a pink one, where two little houses stand.

tavernes-story =
    ## Dusk in the Deep Valley
    The sun leaves early down here, and thirst arrives right behind it. You have three wobbly tables, a barrel, and a few regulars who make one mug last all night.

    So does the inn across the road.

    Hire, build and pour, until the nobles themselves ride down for a seat by your fire. Eight evenings from now, the valley will talk of one tavern only.
    .alt = At sunset, between steep mountains, a supplier, a monk, a noble, a merchant and a waitress line the counter of a half-timbered tavern.
