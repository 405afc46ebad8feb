## Every game needs these

magpie-title = Magpie
magpie-short-title = Magpie
magpie-help = `/magpie start`: hop along a branch, and collect pearls. 2 to 4 players.
magpie-command = Magpie: hop along a branch, and collect pearls
magpie-start = Start a game of Magpie in this channel
    .players = How many players, you included (2 to 4)
    .branch = The length of the branch (short by default)
magpie-branch-short = Short: 12 nests
magpie-branch-long = Long: 18 nests
magpie-rules-1 =
    ## Magpie
    On your turn, hop the magpie 1, 2 or 3 nests on, and take the pearls of the nest where it lands. The nests that it hops over are lost.

    After the last nest, whoever has the most pearls wins.

## The game's own

magpie-variant-branch = { $value ->
    [short] short branch
   *[long] long branch
    }
magpie-question = **How far does the magpie hop?**
magpie-hop = Hop { $length } (+{ $pearls })
magpie-too-far = The magpie cannot land there.
magpie-took = { $name } takes { $pearls ->
        [one] a pearl
       *[other] { $pearls } pearls
    }.
magpie-hint = Try **Hop { $length }**.
magpie-winners = 🏆 { $names } { $count ->
        [one] wins
       *[other] share the win
    }.
magpie-alt = { $count ->
        [0] No nest is left
       *[other] Pearls in the nests ahead: { $ahead }
    }. Scores: { $scores }.
