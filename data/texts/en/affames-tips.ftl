affames-tip =
    .discuss = Agree on who fetches what before anyone presses: every action counts, and so do your friends' cards and powers.
    .plan = Start slow meals early: a cheese needs milk first, and a crop needs a round to ripen, then a harvest.
    .threats = Rank the threats: a ×2 creature or a long meal can matter more than whoever is nearest.
    .adapt = Look at the road again each round: a newcomer can upset last round's plan.
    .powers = A power works only once, so keep it until it saves several planks, or the game.
    .wait = A creature that is still far off can wait for its meal, if a nearer one may need the same food.
