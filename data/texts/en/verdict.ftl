## Commands

command-claim = Win on time, once a rival's clock has run out
command-pause = Ask the other players to stop the clock for now
command-ruling = For moderators: award this channel's latest game, or void it
    .winner = Who gets the win; leave this out to void the game
clock-5m = 5 minutes a turn
clock-1d = 1 day a turn
clock-3d = 3 days a turn
clock-off = No clock

## Under the board

rated = 🏅 Rated game
rated-but-between = not between { $names }, who have had their two today
rated-without-gain = nothing to gain for { $names }
out-of-the-game = { $names } { $count ->
    [one] is
   *[other] are
    } out
unrated =
    .not-yet = 🏅 Rated once a second person sits down
    .alone = Not rated: only one person is playing
    .no-clock = Not rated: no clock can run here
    .known-deal = Not rated: this deal has been played before
    .expired = Not rated: stopped by the round's deadline
    .met-enough = Not rated: the same players have had two rated games today
clock-in-use =
    .limit-5m = { clock-5m }
    .limit-1d = { clock-1d }
    .limit-3d = { clock-3d }
    .paused = ⏸️ clock paused
due-until = (deadline { $when })
time-is-up = (⌛ **time is up**)
claim-button = Claim
pause-button = Ask for a pause
agree-to-pause-button = Pause the clock
unpause-button = I am back
time-running-out = ⏳ { $people }, your time in { $title } runs out { $when }. A rival can then claim { $count ->
    [one] your forfeit.
   *[other] your forfeits.
    }

## Before a control acts

costs-rating =
    .hint = This game is rated. If you take a hint, you can no longer gain rating in it, but you can still lose some.
    .borrow = This game is rated. If you move for another seat, you can no longer gain rating in it, but you can still lose some.
    .free = Their time is not up. If you free their seat now, you can no longer gain rating in this game, but you can still lose some. If they are ahead of you and someone else then moves for them, you cannot finish above them.
    .leave = This game is rated. Once you have played two rounds, leaving for good counts as a loss; before that, it leaves you out of the rating. You can come back, but if anyone has moved for you meanwhile, you can no longer gain rating in it.
anyway-button =
    .hint = Take the hint anyway
    .borrow = Take the seat anyway
    .free = Free the seat anyway
    .leave = Leave anyway
losses-stand = Whoever has left or conceded keeps their loss.
too-early-to-rate = You have played fewer than two rounds, so this game will be left out of your rating.
ruling-question =
    .award = Award this game to { $name }? The players are told, the ruling stays in the game's log, and ratings follow.
    .void = Void this game? It then counts for nobody. The players are told, the ruling stays in the game's log, and ratings follow.
ruling-button =
    .award = Award the game
    .void = Void the game

## The verdict

verdict-winners = 🏆 { $names } { $count ->
    [one] wins.
   *[other] share the win.
    }
verdict-no-winner = Nobody wins.
verdict-void = The game counts for nobody.
exit =
    .conceded = (conceded)
    .forfeited = (forfeited)
    .left = (left)
no-gain =
    .too-short = { $name } played under two rounds, and is not rated.
    .hint = { $name } took a hint, and gains no rating.
    .rival = { $name } moved for a rival, and gains no rating.
    .freed = { $name } freed a rival's seat early, and gains no rating.
    .unearned = { $name } gains no rating from a lead that others may have built.
    .stand-in = Others moved for { $name }, who gains no rating.

## Refusals

nobody-is-overdue = Nobody's time is up, so there is nothing to claim.
you-are-overdue = Your own time is up, so you cannot claim. Make your move first.
no-clock = No clock is running at this table.
already-paused = The clock is already paused.
not-paused = Your clock is not paused.
moderators-only = Only someone with the **Manage Messages** permission can award or void a game.
own-table = You have played at this table, so another moderator must decide.
nothing-to-rule-on = Everyone plays together in this game, so there is nothing to award or void.
too-old-to-rule-on = This game ended before the bot could take a rating back, so its result stands.
not-a-player = No seat's result in this game is that person's, so it cannot be awarded to them.
