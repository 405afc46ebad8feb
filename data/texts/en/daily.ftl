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
daily-place = 🏅 **No. { $rank }** of { $count } here
daily-streak = 🔥 { $count ->
    [one] 1 day
   *[other] { $count } days in a row
    }
daily-expert = 🤖 On this deal, the expert { $won ->
    [1] wins
   *[0] loses
    } with a score of { $score }.
daily-expert-thinking = 🤖 The expert has not finished this deal yet. Use the command again in a moment.
daily-next = -# The next deal comes at { $time } ({ $soon }).
daily-shared = 📅 { $name } · { $title }, { $date }
daily-result = { $won ->
    [1] 🏆
   *[0] 💔
    } **{ $score }**
already-shared = You have already shared this result here.
nothing-to-share = Only a counted try can be shared.

## The last board

same-deal = Same deal again
replay-button = Replay
known-deal = -# The deal was known, so this game is not counted.
record-fell = 🏅 A new record here! It was { $score }.
ratings-moved = 📈 All-time ratings: { $ratings }
rating-moved = { $name } { $points } ({ $change })

## The leaderboard

command-leaderboard = Show this server's dailies, streaks, ratings and records
    .period = For the ratings and the records (this month by default)
period-month = This month
period-all = All time
leaderboard-title =
    .month = This month's leaderboard
    .all = All-time leaderboard
leaderboard-daily = Today: { $title }
leaderboard-showing = { $won ->
    [1] { $score }
   *[0] lost, { $score }
    }
leaderboard-streaks = Streaks
leaderboard-days = { $count ->
    [one] 1 day
   *[other] { $count } days
    }
leaderboard-ratings = Ratings: { $title }
leaderboard-records = Cooperative records
leaderboard-empty =
    .daily = Nobody yet
    .streaks = None yet
    .ratings = No rated game yet
    .records = No record yet
leaderboard-rules = -# Only games with the standard box count. Ratings compare people; records are set without hints or robots.
stats-met =
    .together = - **{ $title }** · { $played } played together, { $own } won
    .against = - **{ $title }** · { $played } played: you won { $own }, they won { $their }
