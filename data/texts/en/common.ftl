series = { $most } and { $last }
seat-name = Player { $number }
back = Back

## Commands

command-rules = Read the rules, in a few short pages
command-table = This channel's game
command-board = Bring the board back to the bottom of the channel
command-end = End this channel's game
command-concede = Give up a competitive game: it counts as a loss
command-invite = Call friends to your table, and hold their seats
    .friend = Who to invite
    .other = Someone else to invite
command-mine = List your games, those that wait for you first
command-setup = This server's settings, for those who manage it
command-undo = Take back your last move, unless a die was rolled or something was drawn
command-leave = Give up your seat; the game goes on without you
command-seats = See who the game waits for, and free an absent player's seat
command-log = Read the moves so far
command-replay = Watch this channel's last finished game as an animation
command-stats = See your results and the records set here
    .member = Whose results to see, and your record against them
command-language = Change the language of this channel's board
    .language = The board's language; private replies always follow your own
language-en = English
language-fr = Français
command-reminders = Switch your own reminders on or off
    .on = Whether to remind you when a game waits for you
command-help = What this bot does, and its commands
command-forget = Erase your id and name from all that this bot has stored

## The board

due = ▶️ Waiting for { $players }
due-then = { $name }, then { $later }
open-seat = open seat
open-seats = open seats
stand-ins = -# Stand-in pieces, not the publisher's: `/{ $game } box`
join = Join
borrow-one = Take another seat
borrow-all = Take all open seats
switch-seat = Switch seat
close-table = No newcomers
open-table = Let others join
board-moved = -# [The game goes on here.]({ $link })
table-replaced = -# This game of { $title } gave way to a new one.
game-over-heading = Game over · { $title }
abandoned = Nobody had moved for { $days } days.
rematch = Rematch
undo = Undo
undone = ⏪ { $by } takes a move back.
undone-move = ⏪ { $by } takes back: ~~{ $move }~~
table-menu = Table
call = 🔔 { $people }, { $count ->
    [one] it is your move
   *[other] the table is waiting for you
    } in { $title }.
reminder = ⏰ { $people }, { $count ->
    [one] it is your move
   *[other] the table is waiting for you
    } in { $title }.
go-to-board = -# [Go to the board]({ $link })
stop-reminders = Stop my reminders

## Private notes

watching =
    .only = 👀 You are watching: there is no seat for you.
    .open-seat = 👀 You are watching. A seat is open: **Join** to play.
    .spare-seat = 👀 You are watching. **Join** asks for a seat that a robot or a stand-in plays.
seated-as = You have joined the table as { $name }.
borrow-offer = A seat is still open: wait for a friend to join, take it yourself, or give it to a robot.
see-board = [See the current board.]({ $link })
end-question = End this game for everyone? It cannot be resumed.
end-button = End the game
done =
    .move = Done.
    .join = You have a seat at the table.
    .switch = You are now playing your next seat.
    .open = Newcomers may join again.
    .close = The table is closed to newcomers.
    .borrow = It is yours to play, on the board. A newcomer can still take it over.
    .end = The game has ended.
    .undo = Your move has been taken back.
    .leave = You have left the table. Until someone else takes your seat, **Join** gives it back to you.
    .free = The seat is open. Anyone can take it, including the player who had it.
    .language-en = The board is now in English.
    .language-fr = The board is now in French.
    .computer = A robot takes that seat. **Join** gives it back to a person.
    .hints-on = Hints are now allowed at this table.
    .hints-off = This table now plays without hints.
    .asked = The players chose their robots, so I have asked them to let you in. I will tell you if one says yes.
    .admit = They have a robot's seat, and I have let them know.
    .end-asked = Noted. The game ends once the other players have agreed.
    .resume = The game goes on.
    .concede = You have conceded.
    .claim = You have claimed the forfeit.
    .pause-asked = Noted. The clock stops once the other players have agreed.
    .paused = The clock is paused. A move, or **I am back**, starts it again.
    .unpaused = Your clock is running again.
    .ruled = Your ruling stands, and the players have been told.
game-started = [Your game is ready.]({ $link })
previous-page = Previous
next-page = Next
page-number = { $title } · page { $page } of { $pages }
replace-question = A game of { $title } here has had no move for { $days ->
    [one] a day
   *[other] { $days } days
    }. End it, and start yours?
replace-button = End it and start
reminders-on = You will be reminded, in the game's channel, when it waits for you.
reminders-off = No more calls or reminders when it is your move, at any table. A clock still warns you before your time runs out. `/table reminders` switches them back on.
forget-question = Erase your id, your name and any children's names that you typed from every game, result and setting that this bot has stored? You concede any competitive game under way and leave any tournament, your other seats become open, and other people's games go on. Messages already in channels stay. This cannot be undone.
forget-button = Forget me
forgotten = Done: your id and your name are erased. Earlier backups hold them for a week, or longer if the host makes copies.
seats-heading = ### This table
waited-for = { $unit ->
    [none] to play
    [minutes] to play, for the last { $count } min
    [hours] to play, for the last { $count } h
   *[days] to play, for the last { $count } days
    }
seats-help = -# If someone keeps the table waiting for 10 minutes, you can free their seat here. More: `/table help`
leave-button = Leave
free-button = Free { $name }'s seat
log-button = Moves so far
log-title = The moves
log-empty = Nothing has happened yet.
replay-caption = 🎞️ { $title }, from the first move to the last
stats-heading =
    .member = ### { $name }'s results
    .met = ### With you
    .records = ### 🏆 Records set here
    .own = ### Your results here
stats-record = **{ $score }** by { $names }
stats-tally = { $played } played, { $won } won
stats-best = best { $best }
stats-players = { $count ->
    [one] solo
   *[other] { $count } players
    }
stats-more = -# And { $count } more.
stats-no-record = No record yet.
stats-empty = No finished game yet.
somebody = somebody
help =
    ## Tablée: board games in a channel
    { $games }

    Each game has its `rules`. Most also have `learn` (a two-minute lesson) and `box` (your own cards). Alone? Start with `computers`.

    There is no lobby: press **Join**, or just play. A game can wait for days.
    - { $dailies } are the deals of the day, the same for everyone.
    - `/table mine` lists your games.
    - `/table board` brings the board back; `/table end` and `/table concede` stop a game.
    - `/table undo` takes back your last move.
    - `/table leave` gives up your seat; `/table seats` frees an absent player's.
    - `/table log`, `/table replay`, `/table review`, `/table stats` and `/table leaderboard` look back; `/table export` downloads the results.
    - `/table language` sets a game's language; `/table status` is for the host.
    { $here }
    -# The bot stores the ids, names and moves of those who play. `/table forget` erases you.
help-with-the-bot =
    - `/table invite` calls friends. In a busy channel a new game gets a thread, and you can play alone in a direct message with me.
    - `/table pause` stops a game's clock, `/table claim` wins on time, and `/table ruling` is for moderators.
    - `/tournament create` opens a tournament, and `/tournament standings` follows it. Players also have `/tournament withdraw`, `/tournament list` and `/tournament export`; organisers, `/tournament begin`, `/tournament remove`, `/tournament correct` and `/tournament end`.
    - `/table reminders` and `/table setup` are the other settings.

## Computer players and hints

start-option =
    .computers = How many of the players are robots (none by default)
    .level = How well the robots play
    .one-level = Changes nothing: this game has only one robot
    .hints = Whether the Hint button is offered (yes by default)
    .names = Who else plays on your phone, such as: Capucine, Noé. Only invited people can then join
    .invited_only = Only the people whom you invite can take a seat (no by default)
    .clock = How long each player has for a turn (3 days by default)
level-beginner = Beginner: plays gently
level-steady = Steady: quick and sensible
level-expert = Expert: thinks ahead
computer-name =
    .beginner = Beginner robot
    .steady = Robot
    .expert = Expert robot
add-computer =
    .beginner = Add a beginner robot
    .steady = Add a robot
    .expert = Add an expert robot
hint-button = Hint
play-hint = Play it
hint-renewed = The table has moved on, so nothing was played. Here is a new hint.
hints-button =
    .on = Turn hints on
    .off = Turn hints off
chance-of-winning = -# Chance of winning, at a rough estimate: { $tenths } in 10.
near-victory = -# Chance of winning, at a rough estimate: better than 9 in 10.
near-defeat = -# Chance of winning, at a rough estimate: less than 1 in 10.
certain-victory = -# The game is won.
certain-defeat = -# The game can no longer be won.
stats-aided = { $record }, with { $aids }
stats-aid =
    .hints = hints
    .computers = computer players
    .beginner =
        { $count ->
            [one] a beginner robot
           *[other] { $count } beginner robots
        }
    .steady =
        { $count ->
            [one] a robot
           *[other] { $count } robots
        }
    .expert =
        { $count ->
            [one] an expert robot
           *[other] { $count } robots (strongest: expert)
        }
    .sides = one person on both sides

## Refusals

too-many-computers = One of the { $players } seats is yours, so ask for fewer robots.
ask-the-computer = Every seat is taken, but **Join** asks for a robot's.
hints-are-off = This table plays without hints. You can switch them on in ⚙️ **Table**.
nothing-to-advise = You have nothing to decide just now.
too-fast = That is a lot at once. Try again in { $seconds } s.
working = ⏳ One moment, I am working on it…
still-working = I am still working on what you asked for before. Ask again once it has come.
too-busy = I am very busy, so nothing was done. Try again in a few seconds.
too-many-tables = This server already has { $most } games running. End one with `/table end` first.
restarting = I am restarting, so nothing was done. Try again in a moment.
store-trouble = I cannot use my database just now, so that was not saved. Earlier moves are safe. Try again soon; if it lasts, tell whoever hosts this bot.
table-unreadable = I cannot read this game's saved data. `/table end` frees the channel; the host will find details in the log.
game-not-installed = This table plays **{ $game }**, which this bot no longer has. It can go on if the host installs that game again. Otherwise, `/table end` frees the channel.
no-box = This game has no box to change.
upload-failed = Discord would not take the file. Try again in a moment.
nothing-to-replay = No game with a move in it has ended in this channel in the last 30 days.
no-longer-idle = Things have changed at that table since you asked. Use the start command again.
not-absent = A seat can be freed only once its player has kept the table waiting for { $minutes } minutes.
seat-already-open = That seat is already open.
undo-nothing = There is no move to take back.
undo-in-panel = You have just taken a step back in your panel: use its **Undo** to go further.
undo-after-computer = A robot has played since, so your move cannot be taken back.
undo-not-yours = The last move is another player's: only they can take it back.
undo-revealed =
    .roll = That move rolled a die, so it cannot be taken back.
    .draw = That move drew or turned up something hidden, so it cannot be taken back.
    .choice = That move has been shown to players whose own choices were hidden, so it cannot be taken back.

sorry = Sorry, something went wrong on my side. No move is half played: `/table board` shows where the game stands, and `/table end` ends it.
board-not-shown = The game is saved, but Discord would not show the board. It will catch up by itself.
-missing-permission = I need the **{ $name }** permission in this channel. Ask a moderator to grant it. A game in progress is kept meanwhile.
cannot-write =
    .view_channel = { -missing-permission(name: "View Channel") }
    .send_messages = { -missing-permission(name: "Send Messages") }
    .send_messages_in_threads = { -missing-permission(name: "Send Messages in Threads") }
    .attach_files = { -missing-permission(name: "Attach Files") }
    .connect = { -missing-permission(name: "Connect") }
    .membership = This game was begun while I was a member of this server, and it waits until I am invited again. `/table end` frees the channel for a new one.
    .private_answers = Discord shows my answers to you alone here, so I cannot post the board. It catches up at the next press on it.
    .private_thread = I am not in this private thread yet. Mention me here once, with @ and my name, then try again.
    .permission = Discord does not let me write in this channel. Ask a moderator to check my permissions here. A game in progress is kept meanwhile.
    .threads_full = This server has as many active threads as Discord allows, so I cannot reopen this one. Ask a moderator to close a few.
    .locked = This thread is locked, so I cannot write in it. Ask a moderator to unlock it. A game in progress is kept meanwhile.
    .refused = Discord refuses my messages in this channel. Ask a moderator whether a filter blocks them. A game in progress is kept meanwhile.
unknown-control = I don't know this button. `/table board` shows the current ones.
no-such-table = This game no longer exists.
no-game-here = No game is running in this channel. `/table help` lists the games.
channel-busy = A game is already running here, and I cannot open a thread in this place. Start yours in a text channel, or see this one with `/table board`.
conversation-busy = We already have a game here. `/table board` shows it, and `/table end` ends it.
rematch-started = The rematch has already begun: `/table mine` leads to it.
game-over = This game is over.
no-such-seat = This game has no such seat.
moved-on = The table has moved on since that button was shown, so nothing was played.
already-played = You have already played that, so this second press was not counted.
not-your-turn = It is { $seat }'s turn.
not-yours = That move belongs to { $seat }.
not-yours-yet = That choice belongs to { $seat }. Anyone may make it in { $seconds } s.
not-seated = Only this table's players can do that. `/table mine` leads to your own games.
panel-left = -# You are playing from another panel.
    .play-here = Play here
seat-lost = You no longer have a seat at this table.
already-seated = You already have a seat at this table.
table-full = Every seat is taken, but you are welcome to watch.
table-closed = This table is closed to newcomers, but you are welcome to watch.
no-open-seat = No seat is open any more.
own-seat-first = Play your own seat first.
nothing-to-switch = Switching is for someone with several seats still to play.
starter-only = Only the person who started this game can do that.
players-and-moderators-only = Only this table's players and the moderators can do that. `/table mine` leads to your own games.
bad-seat-count = This game is for { $counts } players.
unknown-option = There is no option “{ $key }”. This game has: { $known }.
bad-option = “{ $value }” is not a possible value of “{ $key }”.
