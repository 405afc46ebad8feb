## What happens at a table besides moves

note =
    .joined = 🪑 { $by } joins the table.
    .left = 🚪 { $by } leaves the table.
    .borrowed = 👤 { $by } also plays an open seat.
    .computer = 🤖 { $by } adds { $detail ->
        [beginner] a beginner robot
        [expert] an expert robot
       *[steady] a robot
        }.
    .reopened = 🪑 { $by } opens a seat.
    .freed = 🪑 { $by } opens the seat of { $about }, who was away.
    .hints-on = 💡 { $by } allows hints.
    .hints-off = 💡 { $by } switches hints off.
    .invited = ✉️ { $by } invites { $about } to play.
    .seat-asked = 🙋 { $by } asks for a robot's seat.
    .admitted = 🪑 { $by } gives { $about } a robot's seat.
    .conceded = 🏳️ { $by } concedes.
    .claimed = ⌛ { $about } has run out of time, and { $by } claims the forfeit.
    .pause-asked = ⏸️ { $by } asks to pause the clock.
    .pause-agreed = ⏸️ { $by } agrees to a pause.
    .paused = ⏸️ The players have paused the clock.
    .unpaused = ▶️ { $by } is back. The others' clocks start when they are too, or in a day.
    .awarded = ⚖️ { $by }, { $detail ->
        [organiser] an organiser
       *[other] a moderator
        }, awards the game to { $about }.
    .placed = ⚖️ { $by } gives { $detail ->
        [second] second
       *[third] third
        } place to { $about }.
    .voided = ⚖️ { $by }, { $detail ->
        [organiser] an organiser
       *[other] a moderator
        }, voids the game.
    .seated = 🏆 This round of the tournament has begun. Have a good game!
    .removed = 🚪 { $by } has been removed from the tournament.
    .expired = ⌛ The round's time is up. Whoever took the most time comes last, and the others go by score.
    .called-off = The tournament has been stopped.
    .end-asked = ✋ { $by } asks to end the game with no result.
    .end-agreed = ✋ { $by } agrees to end the game.
    .end-refused = ▶️ { $by } wants to play on.
    .ended = { $by } ended the game.
    .replaced = Nobody had moved for a week, so { $by } has started another game in its place.
held-seat = seat held for { $name }
played-with = -# Played with { $aids }.
admit-button = Let them in
agree-button = End it
play-on-button = Play on

## Inviting, ending, conceding

invited = { $count ->
    [one] They have been called, and their seat is
   *[other] They have been called, and their seats are
    } held for { $hours } hours.
end-needs-agreement = Ending this game with no result takes the other players' agreement, unless they keep it waiting for three days.
end-or-concede = You can also concede, which counts as a loss.
end-ask-button = Ask the others
concede-question = Concede this game? It counts as a loss, and you cannot come back. If two or more others remain, a robot finishes your seat.
concede-button = Concede

## Threads

card-waiting = waiting for its thread
mine-button = My games
card-seats = { $count ->
    [0] under way
    [one] 1 seat left
   *[other] { $count } seats left
    }
card-over = over
card-link = [Go to the table]({ $link })
thread-opening = Your game is saved, and I am opening its thread. Discord can make that take a few minutes: you will be added as soon as it is open.
thread-failed =
    .refused = Discord would not open a thread, so no game was started. Try again in a moment, or in another channel.
    .full = This server has as many active threads as Discord allows, so no game was started. Ask a moderator to close a few, or start yours in a free channel.
    .over = This game was replaced or ended before its thread was open.
you-lack-threads = That game is played in a thread, and you lack the **Send Messages in Threads** permission here. Ask a moderator for it.
thread-is-locked = A moderator has locked that game's thread, so nobody can join it for now.
-thread-permission = A second game in this channel needs a thread, and I lack the **{ $name }** permission here. Ask a moderator to grant it, or start yours in another channel.
cannot-open-thread =
    .create_public_threads = { -thread-permission(name: "Create Public Threads") }
    .send_messages_in_threads = { -thread-permission(name: "Send Messages in Threads") }
    .read_message_history = { -thread-permission(name: "Read Message History") }

## Slow play

missed-button = Since my last move
missed-heading = ### Since your last move
missed-nothing = Nothing has happened.
mine-heading = ### Your games
mine-empty = You are at no table. `/table help` lists the games.
mine-open-heading = ### Looking for players on this server
mine =
    .due = ▶️ [{ $title }]({ $link }) · **your move** · { $since }
    .kept = 🪑 [{ $title }]({ $link }) · a seat is yours to take · { $since }
    .daily = 📅 { $title }, daily deal · `/{ $game } daily` · { $since }
    .waiting = ⏳ [{ $title }]({ $link }) · waiting for others · { $since }
    .open = 🪑 [{ $title }]({ $link }) · { card-seats }

## A server's settings

setup-panel =
    ### This server's settings
    First row: the language of new boards. Private replies always follow each reader's own.
    Second row: when a new game gets a thread of its own.
setup-choice =
    .auto = The starter's
    .en = English
    .fr = Français
    .busy = If the channel is busy
    .always = Always

## Refusals

servers-only = That only works on a server.
setup-needs-manager = Only someone with the **Manage Server** permission can change these settings.
nobody-to-invite = There is nobody to invite: they already sit here, or are bots.
no-seat-to-hold = There are not enough seats left, so nobody was invited.
seats-held = The seats that are left are held for people who were invited, but you are welcome to watch.
only-held-seats = The seats that are left are held for people who were invited. `/table seats` can open one.
seat-conceded = That seat was conceded, so its robot finishes the game.
you-conceded = You have conceded this game, but you are welcome to watch.
nobody-to-concede-to = You all play together in this game, so there is nobody to concede to. `/table leave` gives up your seat, and `/table end` ends the game.
end-request-lapsed = The game has gone on since that was asked. `/table end` asks again.
nothing-to-concede = Nobody has moved yet, so there is nothing to concede. `/table leave` gives up your seat.
not-yours-to-concede = Someone else made most of this seat's moves, so it is not yours to concede. `/table leave` gives it back.
