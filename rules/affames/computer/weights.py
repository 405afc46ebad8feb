"""The steady player's weights. They are set by hand, and share one arbitrary unit.

The network learns from this player's games: after a change here, run `tablee fit` again.
"""

# What a missing food is worth, by its creature's step. Farther steps count as the last.
TO_FETCH = (62.0, 4.5, 3.3, 1.0, 0.9, 0.4)
TO_SOW = (17.0, 14.0, 3.5, 1.3, 0.5, 0.4)
STRONG = 2.0
CLOSES_MARKET = 3.5  # On steps 0 and 1, while the market has cards.
TOO_LATE = 0.15  # At the gate, with two foods missing and one pawn left.
OTHER_MEAL = 0.08  # The share that goes to the harder of a creature's meals.
# How much a meal is put off for each action that it still takes. Once the pile is empty, it
# pays to finish the quick ones.
FOCUS = 0.47
FINAL_FOCUS = 2.5
MILK_FOR_CHEESE = 1.3
LATE_MILK_FOR_CHEESE = 0.43  # On steps 0 and 1.

# Food that nobody wants yet, in proportion to the box's demand for it.
SPARE = 0.32
SPARE_SOWN = 0.13
GLUT = 0.73  # Each one already to spare multiplies the next one's worth by this.

# Actions
SECOND_FOOD = 4.6  # Favours a roll whose 2 would not go to waste.
HARVEST = 0.46
CLEARING = 3.6  # Harvesting a full garden makes room to plant.
PLANT = 2.5
LAST_PLANT = 1.45  # With the round's last pawn.
DAIRY = 1.8
TAKEN_MILK = 0.63
MARKET = 6.0
MEND = (9.0, 0.86, 0.57)  # By the tiles that would be left: 0, 1, more.
FINAL_MEND = 3.0  # Once the pile is empty, time is all that is needed.

CARD_FIRST = 0.27  # The actions that a card is cheaper by: it serves its holder alone.

# What makes a power worth its one use.
KISS = 2.4  # The actions that a newcomer's meal would take.
REROLL = 1.5
BONUS = 1.5
GUST = 3.0  # The blows that it would spare.
