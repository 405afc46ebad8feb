new-game-button = New game
new-game-question = ### Which game?
new-game-change = Change my choices
new-game-switches = Options
new-game-field =
    .players = How many players, with you and any robots?
    .computers = Robots
    .clock = Time for a turn
    .hints = Offer the Hint button
    .names = Children's names, on your phone
    .names-help = Such as: Capucine, Noé. Each gets a pawn, and so do you if one is left. No stranger can join.
    .invited_only = Only people whom I invite
new-game-robots =
    { $count ->
        [0] No robot
        [one] 1 robot
       *[other] { $count } robots
    }
new-game-bad-number = “{ $field }” needs a whole number from { $least } to { $most }.
new-game-unknown-choice = That choice for “{ $field }” is no longer offered.
form-too-late = I was too slow to open the form. Press the button again.
second-tap = That tap came just as the message changed, so it played nothing.

affames-pitch = **Affamés**: feed the creatures together, before they break the gate.
affames-form =
    .difficulty = Difficulty
    .one_phone = We all play on this phone
    .short_game = Short game: about ten minutes
    .strong_gate = Stronger gate: 12 planks
    .repair_2 = Mending the gate puts back 2 planks
whouaaa-pitch = **Whouaaa**: build a village, for two, with nothing to read.
whouaaa-form =
    .one_phone = Play both colours on this phone
tavernes-pitch = **Les Tavernes**: run the best tavern, with cards and dice.
