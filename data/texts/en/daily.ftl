## The daily deal

command-daily = Play today's deal: the same for everyone, one counted try
month =
    .m1 = January
    .m2 = February
    .m3 = March
    .m4 = April
    .m5 = May
    .m6 = June
    .m7 = July
    .m8 = August
    .m9 = September
    .m10 = October
    .m11 = November
    .m12 = December
daily-date = { $day } { $month }
daily-title =
    .counted = -# 📅 Daily deal of { $date } · your counted try
    .practice = -# 📅 Daily deal of { $date } · not counted
daily-board = Board
daily-today = Today's deal
daily-share = Share
daily-own-result = My result
daily-place = 🏅 **No. { $rank }** of { $count } here
daily-streak = 🔥 Streak: { $count } days
daily-expert = 🤖 On this deal, the expert { $won ->
    [1] wins
   *[0] loses
    } with a score of { $score }.
daily-expert-thinking = 🤖 The expert has not finished this deal yet. Use the command again in a moment.
daily-next = -# The next deal comes at { $time } ({ $soon }).
daily-waiting = 📅 Today's deal is waiting for you.
daily-shared = 📅 { $name } · { $title }, { $date }
daily-result = { $won ->
    [1] 🏆
   *[0] 💔
    } **{ $score }**
already-shared = You have already shared this result here.
share-needs-writing = You cannot write in this channel, so share your result in another.
post-failed = Discord would not take the message. Try again in a moment.
nothing-to-share = Only a counted try can be shared.

## The last board

same-deal = Same deal
replay-button = Replay
known-deal = -# The deal was known, so this game is not counted.
record-fell = 🏅 A new record here! It was { $score }.
ratings-moved = 📈 All-time ratings: { $ratings }
rating-moved = { $name } { $points } ({ $change })

## The leaderboard

command-leaderboard = Show this server's dailies, streaks, ratings and records
    .period = For the ratings and the records (this month by default)
    .month = Or a past month, such as March or 2026-03
period-month = This month
period-last = Last month
period-all = All time
leaderboard-title =
    .month = { $month } { $year }
    .all = All-time leaderboard
leaderboard-daily = Today: { $title }
leaderboard-defeat = lost, { $score }
leaderboard-streaks = Streaks
leaderboard-days = { $count } days
leaderboard-ratings = Ratings: { $title }
leaderboard-records = Cooperative records
leaderboard-empty =
    .daily = Nobody yet
    .streaks = None yet
    .ratings = No rated game yet
    .records = No record yet
leaderboard-rules = -# Each box has its own ratings and records: where none is named, it is our stand-in box. Ratings compare people; records are set without hints or robots.
leaderboard-earlier-box = your box of { $day } { $month } { $year }
stats-met =
    .together = - **{ $title }** · { $played } played together, { $own } won
    .against = - **{ $title }** · { $played } played: you won { $own }, they won { $their }

## The leaderboard's pages

leaderboard-rank = No. { $rank }
leaderboard-more = and { $count } more
leaderboard-tied = and { $count } more at No. { $rank }
leaderboard-others = { $count } others
leaderboard-everyone = See everyone
leaderboard-other-list = Another list
leaderboard-page = -# { $heading } · page { $page } of { $pages }
leaderboard-turn =
    .previous = Previous
    .next = Next
    .own = My page
month-unknown = I can't read that as a month. Type one like `March`, `March 2026`, `2026-03` or `last month`.
month-to-come = That month has not begun yet.

## The file of results

command-export = Download this server's results as a spreadsheet (managers)
export-needs-manager = Only someone with the **Manage Server** permission can download the results.
export-empty = No game has a result here yet.
export-too-large = Even zipped, the file is larger than Discord allows here.
export-ready = { $count ->
    [one] Here is the one game played here
   *[other] Here are the { $count } games played here
    }, with a row for each player.
export-column =
    .number = Game no.
    .ended = Ended (UTC)
    .game = Game
    .variant = Variant
    .player = Player
    .account = Discord account
    .place = Place
    .score = Score
    .outcome = Result
    .hints = Hints
    .robots = Robots
    .box = Custom box
    .awarded = Awarded by a moderator
export-cell =
    .won = won
    .lost = lost
    .conceded = conceded
    .robot = Robot
    .yes = yes
    .no = no
