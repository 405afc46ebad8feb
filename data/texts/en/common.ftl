series = { $most } and { $last }
seat-name = Player { $number }
back = Back

## Commands

command-rules = Read the rules, in a few short pages
command-table = This channel's game
command-board = Bring the board back to the bottom of the channel
command-end = End this channel's game

## The board

due = ▶️ Waiting for { $players }
due-as = { $count ->
    [0] { $person } as { $name }
   *[other] { $person } as { $name }, then { $later }
    }
open-seat = open seat
join = Join
borrow-one = Play an open seat too
borrow-all = Play all open seats
switch-seat = Switch seat
close-table = No newcomers
open-table = Let others join
board-moved = -# [The game goes on here.]({ $link })
table-replaced = -# This game of { $title } gave way to a new one.
game-over-heading = Game over · { $title }
ended-by = { $person } ended the game.
rematch = Rematch

## Private notes

seated-as = You have joined the table as { $name }.
borrow-offer = A seat is still open: wait for a friend to press a button, or play it yourself.
see-board = [See the current board.]({ $link })
end-question = End this game for everyone? It cannot be resumed.
end-button = End the game
done =
    .move = Done.
    .borrow = It is yours to play, on the board. A newcomer can still take it over.
    .end = The game has ended.
previous-page = Previous
next-page = Next
page-number = { $title } · page { $page } of { $pages }

## Refusals

sorry = Sorry, something went wrong on my side. No move is half played: `/table board` shows where the game stands, and `/table end` ends it.
board-not-shown = The game is saved, but Discord would not show the board. Try `/table board` in a moment.
missing-permission = I need the **{ $permission }** permission in this channel. Ask a moderator to grant it, then try again; `/table board` brings back a game in progress.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .attach_files = Attach Files
unknown-control = I don't know this button. `/table board` shows the current ones.
no-such-table = This game no longer exists.
no-game-here = No game is running in this channel. Try `/affames start`.
channel-busy = A game is already running here. `/table board` shows it and `/table end` ends it; or start yours in another channel or a thread.
rematch-started = A new game has already begun in this channel: `/table board` shows it.
game-over = This game is over.
no-such-seat = This game has no such seat.
moved-on = The table has moved on since that button was shown, so nothing was played.
already-played = You have already played from that board, so this press was not counted.
not-your-turn = It is { $seat }'s turn.
not-yours = That move belongs to { $seat }.
not-yours-yet = That choice belongs to { $seat }. Anyone may make it in { $seconds } s.
not-seated = Only this table's players can do that.
already-seated = You already have a seat at this table.
table-full = Every seat is taken, but you are welcome to watch.
table-closed = This table is closed to newcomers, but you are welcome to watch.
no-open-seat = No seat is open any more.
own-seat-first = Play your own seat first.
nothing-to-switch = Switching is for someone with several seats still to play.
starter-only = Only the person who started this game can do that.
players-and-moderators-only = Only this table's players and the moderators can do that.
bad-seat-count = This game is for { $counts } players.
unknown-option = There is no option “{ $key }”. This game has: { $known }.
bad-option = “{ $value }” is not a possible value of “{ $key }”.
