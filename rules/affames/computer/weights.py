"""The steady player's taste, fitted by self-play. Worths share one arbitrary unit."""

# What a missing food is worth, by its creature's step. Farther steps count as the last.
TO_FETCH = (3.0, 2.5, 1.6, 1.1, 0.8, 0.6)
TO_SOW = (1.5, 1.8, 1.8, 1.4, 1.0, 0.7)
STRONG = 1.4
NEAR_FOCUS = 0.4  # How much a meal that is far from complete is put off, on steps 0 and 1...
FAR_FOCUS = 0.1  # ...and beyond.
OTHER_MEAL = 0.5  # The share that goes to the harder side of a slash.
MILK_FOR_CHEESE = 0.6

# Food that nobody wants yet, in proportion to the box's demand for it.
SPARE = 1.5
SPARE_SOWN = 1.2
GLUT = 0.5  # Each one already to spare multiplies the next one's worth by this.

# Actions
HARVEST = 1.0
CLEARING = 0.3  # Harvesting a full garden makes room to plant.
PLANT = 0.6
CROWDING = 0.05
DAIRY = 1.2
TAKEN_MILK = 0.5
MARKET = 1.0
MARKET_CROP = 0.5
MARKET_CHEESE = 2.0
MARKET_STOCK = 1.0
MEND = (6.0, 2.0, 1.2, 0.8, 0.5, 0.3, 0.1)  # By the tiles that this round would leave.
MEND_AHEAD = 0.1

# Feeding
CARD_FIRST = 0.5
EARLY = 1.0  # Feeding beyond step 1 needs these terms to add up to more than nothing.
EARLY_STEP = 0.5
EARLY_CARD = 0.2
EARLY_CROWD = 0.2
EARLY_PLENTY = 0.3
EARLY_DEMAND = 2.0

# What makes a power worth its one use.
KISS = 3.0
KISS_LAST = 1.5
KISS_STRONG = 0.7
KISS_STEP = 0.1
REROLL = 2.0
BONUS = 3.0
FREEZE = 2.5
FREEZE_MARKET = 2.0
GUST = 3.0
GUST_MARKET = 1.0
