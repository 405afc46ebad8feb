## Names, and tables for invited people

too-many-names = That makes { $names } names for { $seats ->
        [one] 1 seat
       *[other] { $seats } seats
    }, robots aside. Choose more players if the game allows, or give fewer names.
name-too-long = A name can have { $most } characters at most. Put a comma between two names.
invited-only = This table is for invited people only, but you are welcome to watch.
invite-to-fill = -# 🔒 Invited people only: `/table invite`
open-to-fill = -# 🔒 To let a friend sit: **Table**, then **{ open-table }**
well-done = Well done, { $team }!

## Carrying on

carry-on-button = Carry on
carry-on-busy = Another game is running here. Finish it or use `/table end`, then press **Carry on** again.
undo-carried-on = The game was carried on from here, so there is nothing earlier to take back.
first-defeat-counts = -# Statistics keep the first defeat.

## Affamés' house rules

affames-variant-short_game = short game
affames-variant-strong_gate = stronger gate
affames-variant-carried_on = gate rebuilt
affames-house-rules = -# 🏡 { $count ->
        [one] House rule
       *[other] House rules
    }, no record: { $rules }
affames-survival-is-long = Survival uses every creature, so it cannot be a short game.
affames-gate-stands = The gate is still standing.
affames-carry-on = **Carry on?** The village mends the gate.
affames-rebuilt = 💪 The village mends the gate! { $creatures } { $count ->
        [one] goes back to its start
       *[other] go back to their start
    }.
affames-picture-together = Together!

## A defeat in Affamés

affames-achieved = ## ⭐ { $fed ->
        [0] You held out for { $round } rounds
        [one] 1 creature fed out of { $everyone }
       *[other] { $fed } creatures fed out of { $everyone }
    }
affames-next-time = 💡 **For next time:** { $tip }
affames-advice =
    .power = { $name } still had { $power }. Open **Powers** when a creature nears the gate.
    .slow = { $creature } still lacked { $foods }. { affames-tip.plan }
    .strong = { $creature } broke 2 planks at once. { affames-tip.threats }
