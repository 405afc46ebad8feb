## Commands

command-tournament = Swiss tournaments that run themselves
    .create = For organisers: post a sign-up card in this channel
    .begin = For organisers: close the sign-up, and begin now
    .standings = Show the standings, your own line and your table
    .withdraw = Leave the tournament
    .remove = For organisers: take a player out of the tournament
    .correct = For organisers: put a table's result right
    .end = For organisers: stop the tournament and all its tables
    .list = List this server's tournaments, past ones included
    .export = Download the standings as a CSV file
tournament-option =
    .name = What the tournament is called
    .begins = A delay such as 2h or 3 days, or a Discord timestamp (a day; 30 minutes with the 5m clock)
    .rounds = How many games each player plays (3 by default)
    .table_size = Players at a table (4 by default; 2 for duels)
    .clock = How long each player has for a turn (1 day by default)
    .deadline = The longest that a round may last, such as 3h or 2 weeks (5 hours, 45 or 90 days, by the clock)
    .game = The game to play
    .player = Who is to be taken out
    .winner = Who should have won their table
    .second_place = Who comes second at that table (by default, the others keep their order)
    .third_place = Who comes third at that table
    .round = The round in which that game was played
tournament-default-name = { $title } tournament
tournament-done =
    .create = The sign-up card is on its way to this channel. The tournament begins by itself on { $date } ({ $when }), or sooner with `/tournament begin`. To play too, press **Join**.
    .join = You are in. I will call you to your table in each round.
    .withdraw = You have left the tournament.
    .begin = The tournament begins, with { $count } players and { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
        }. Discord may take some minutes to open many threads.
    .remove = That player is out of the tournament.
    .correct = The result is corrected. The standings follow, and so do the ratings if that game is rated.
    .end = The tournament is stopped.
    .export = Here are the standings, with each round's points.
tournament-button =
    .join = Join
    .leave = Leave
    .withdraw = Withdraw for good
    .end = Stop the tournament
    .correct = End the game
    .standings = Standings
    .export = CSV
    .list = Tournaments
tournament-question =
    .withdraw = Withdraw from { $name }? You concede any game under way, and cannot come back. You keep the points that you have.
    .end = Stop { $name }? Games under way end with no winner, and their players share the points. It cannot be resumed.
    .correct = That game is still under way. End it now, and give the win to { $name }? It cannot be resumed.
tournament-end-concedes = ⚠️ You have a game under way yourself, and would concede it.

## The message

tournament-state =
    .open = begins { $date } ({ $when })
    .late = had fewer than 4 players { $when }, and waits for `/tournament begin`
    .running = round { $round } of { $rounds }
    .finished = final standings
    .stopped = stopped
tournament-format = { $rounds ->
    [one] One round
   *[other] { $rounds } Swiss rounds
    }, { $size ->
    [2] in duels
   *[other] at tables of { $size } where possible
    }.
tournament-fewer-rounds = -# With fewer than { $count } players, there will be fewer rounds.
tournament-pace = { $clock }, and at most { $length } a round.
tournament-length =
    .days = { $count ->
        [one] a day
       *[other] { $count } days
        }
    .hours = { $count ->
        [one] an hour
       *[other] { $count } hours
        }
    .minutes = { $count } minutes
tournament-players = { $count ->
    [0] **Nobody has joined yet.** It takes 4 to 64 players.
    [one] **1 player:** { $names }
   *[other] **{ $count } players:** { $names }
    }
tournament-terms = -# No hints and no pauses. If a game is not over by the round's deadline, whoever has taken the most time comes last.
tournament-under-way = ### { $count ->
    [0] The round is over
    [one] One table under way
   *[other] { $count } tables under way
    }
tournament-table = Table { $number }
tournament-bye = { $name } sits this round out, for 3 points.
tournament-ends = The round ends { $when } at the latest.
tournament-held-up = -# A table marked ⏳ is waiting for Discord, and its clocks are stopped. If that lasts, a moderator should check that I may create public threads here, and write in them.
tournament-points = { $points } pts
tournament-exit =
    .withdrew = withdrew
    .removed = removed
tournament-legend = -# In brackets are the tie-breaks: the opponents' average points, then the average score.
tournament-own = ### You
tournament-podium = The podium of { $name }.
tournament-list = ### Tournaments on this server
tournament-listed =
    .open = open to all
    .late = open to all
    .running = under way
    .finished = over
    .stopped = stopped
tournament-pick = See the standings of…
tournament-column =
    .rank = Rank
    .player = Player
    .points = Points
    .opponents = Opponents' average points
    .score = Average score
    .status = Status
    .round = Round { $number }

## Notifications

tournament-notice =
    .late = It is time to begin, but fewer than 4 players have joined. The sign-up stays open for 30 days: use `/tournament begin` when there are enough, or `/tournament end`.
    .bye = You sit this round out, and get 3 points.
    .undecided = This game was voided, ended or deleted with no winner, so those who were still playing share the points. An organiser can name a winner with `/tournament correct`.
    .removed = An organiser has removed you from the tournament.
    .finished = The tournament is over, and the podium is up.
    .stopped = The tournament has been stopped.
tournament-link = [See the tournament]({ $link })

## At a table

tournament-match = { $name } · round { $round }, table { $number }
tournament-match-ends = round ends { $when }
tournament-seats-help = -# This is a tournament's table: seats are fixed, and there are no hints or pauses. Once a player's time is up, a rival or an organiser can use `/table claim`.

## Refusals

tournament-fixed = This is a tournament's table: seats are fixed, there are no hints or pauses, and the players cannot call the game off. You can use `/table concede`, or `/tournament withdraw` to leave for good.
tournament-organisers-only = Only moderators and those with the **Manage Events** permission can run a tournament.
tournament-needs-threads = A tournament opens a thread for each table, so create it in an ordinary text channel.
-tournament-permission = I need the **{ $name }** permission in this channel to open a tournament's tables. Ask a moderator to give it to me.
tournament-lacks =
    .create_public_threads = { -tournament-permission(name: "Create Public Threads") }
    .send_messages_in_threads = { -tournament-permission(name: "Send Messages in Threads") }
    .read_message_history = { -tournament-permission(name: "Read Message History") }
tournament-channel-busy = This channel already has a tournament. Use another channel, or stop that one with `/tournament end`.
tournament-bad-size = That game cannot be played at tables of { $size }.
tournament-bad-time = I cannot read “{ $typed }” as a time. I do not know your time zone, so give a delay such as `2h`, `1h30` or `3 days`, or paste a Discord timestamp.
tournament-time-of-day = “{ $typed }” could be a time of day, and I do not know your time zone. Give the delay until then, or paste a Discord timestamp. If you did mean a delay, write “in { $typed }”.
tournament-time-out-of-range = A tournament must begin in the future, and within { $days } days. Once people have joined, `/tournament begin` begins it at once.
tournament-bad-deadline = “{ $typed }” will not do as a round's deadline. Give a delay from { $minutes } minutes to { $days } days, such as `3h` or `2 weeks`.
tournament-none = There is no tournament here. An organiser can open one with `/tournament create`.
tournament-which = This server has several tournaments. Use the command in the channel of the one that you mean, or see `/tournament list`.
tournament-is-over = This tournament is over.
tournament-has-begun = This tournament has already begun.
tournament-already-in = You have already joined this tournament.
tournament-full = This tournament is full, with { $most } players.
tournament-too-few = A tournament takes at least { $fewest } players, and this one has { $count }.
tournament-not-in =
    .withdrew = You are not playing in this tournament.
    .removed = That person is not playing in this tournament.
tournament-own-rival = You are playing against them, so another organiser must decide.
tournament-ahead-of-you = Removing them would move you up the standings, so another organiser must decide.
tournament-bad-places = Name different players, all from the winner's table in that round. A third place needs a second.
tournament-no-table = That person had no table in round { $round }.
tournament-table-gone = That game has been deleted, as all are 30 days after their end, so its result stands.
