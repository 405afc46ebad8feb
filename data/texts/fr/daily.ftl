## The daily deal

command-daily = Jouer la donne du jour : la même pour tous, un seul essai compté
month =
    .m1 = janvier
    .m2 = février
    .m3 = mars
    .m4 = avril
    .m5 = mai
    .m6 = juin
    .m7 = juillet
    .m8 = août
    .m9 = septembre
    .m10 = octobre
    .m11 = novembre
    .m12 = décembre
daily-date = { $day ->
    [1] 1er
   *[other] { $day }
    } { $month }
daily-title =
    .counted = -# 📅 Défi du { $date } · cet essai compte
    .practice = -# 📅 Défi du { $date } · hors classement
daily-board = Plateau
daily-today = Défi du jour
daily-share = Partager
daily-place = 🏅 **N° { $rank }** sur { $count } ici
daily-streak = 🔥 { $count ->
    [one] 1 jour
   *[other] { $count } jours de suite
    }
daily-expert = 🤖 Sur cette donne, l’expert { $won ->
    [1] gagne
   *[0] perd
    } avec un score de { $score }.
daily-expert-thinking = 🤖 L’expert n’a pas encore fini cette donne. Relance la commande dans un instant.
daily-next = -# Prochaine donne à { $time } ({ $soon }).
daily-shared = 📅 { $name } · { $title }, { $date }
daily-result = { $won ->
    [1] 🏆
   *[0] 💔
    } **{ $score }**
already-shared = Tu as déjà partagé ce résultat ici.
nothing-to-share = Seul l’essai qui compte peut être partagé.

## The last board

same-deal = Même donne
replay-button = Revoir
known-deal = -# La donne était connue : cette partie ne compte pas.
record-fell = 🏅 Nouveau record ici ! Il était de { $score }.
ratings-moved = 📈 Au classement général : { $ratings }
rating-moved = { $name } { $points } ({ $change })

## The leaderboard

command-leaderboard = Afficher les défis, les séries, les cotes et les records de ce serveur
    .period = Pour les cotes et les records (ce mois-ci par défaut)
period-month = Ce mois-ci
period-all = Depuis toujours
leaderboard-title =
    .month = Classement du mois
    .all = Classement général
leaderboard-daily = Défi : { $title }
leaderboard-showing = { $won ->
    [1] { $score }
   *[0] perdu, { $score }
    }
leaderboard-streaks = Séries
leaderboard-days = { $count ->
    [one] 1 jour
   *[other] { $count } jours
    }
leaderboard-ratings = Cotes : { $title }
leaderboard-records = Records en équipe
leaderboard-empty =
    .daily = Personne pour l’instant
    .streaks = Aucune pour l’instant
    .ratings = Aucune partie classée
    .records = Pas encore de record
leaderboard-rules = -# Seules comptent les parties avec la boîte standard. Les cotes comparent des personnes, et les records se font sans conseils ni robots.
stats-met =
    .together = - **{ $title }** · parties ensemble : { $played } ; victoires : { $own }
    .against = - **{ $title }** · parties : { $played } ; tes victoires : { $own } ; les siennes : { $their }
