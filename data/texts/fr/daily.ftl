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
daily-own-result = Mon résultat
daily-place = 🏅 **N° { $rank }** sur { $count } ici
daily-streak = 🔥 Série de { $count } jours
daily-expert = 🤖 Sur cette donne, l’expert { $won ->
    [1] gagne
   *[0] perd
    } avec un score de { $score }.
daily-expert-thinking = 🤖 L’expert n’a pas encore fini cette donne. Relance la commande dans un instant.
daily-next = -# Prochaine donne à { $time } ({ $soon }).
daily-waiting = 📅 Le défi du jour t’attend.
daily-shared = 📅 { $name } · { $title }, { $date }
daily-result = { $won ->
    [1] 🏆
   *[0] 💔
    } **{ $score }**
already-shared = Tu as déjà partagé ce résultat ici.
share-needs-writing = Tu ne peux pas écrire dans ce salon : partage ton résultat dans un autre.
post-failed = Discord a refusé le message. Réessaie dans un instant.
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
    .month = Ou un mois passé, comme mars ou 03/2026
period-month = Ce mois-ci
period-last = Le mois dernier
period-all = Depuis toujours
leaderboard-title =
    .month = Mois { DE($month) } { $year }
    .all = Classement général
leaderboard-daily = Défi : { $title }
leaderboard-defeat = perdu, { $score }
leaderboard-streaks = Séries
leaderboard-days = { $count } jours
leaderboard-ratings = Cotes : { $title }
leaderboard-records = Records en équipe
leaderboard-empty =
    .daily = Personne pour l’instant
    .streaks = Aucune pour l’instant
    .ratings = Aucune partie classée
    .records = Pas encore de record
leaderboard-rules = -# Chaque boîte a ses cotes et ses records : sans mention, ce sont nos cartes inventées. Les cotes comparent des personnes, et les records se font sans conseils ni robots.
leaderboard-earlier-box = boîte du { $day } { $month } { $year }
stats-met =
    .together = - **{ $title }** · parties ensemble : { $played } ; victoires : { $own }
    .against = - **{ $title }** · parties : { $played } ; tes victoires : { $own } ; les siennes : { $their }

## The leaderboard's pages

name-month = mois
leaderboard-rank = N° { $rank }
leaderboard-more = et { $count } de plus
leaderboard-tied = et { $count } autres ex æquo, n° { $rank }
leaderboard-others = { $count } autres
leaderboard-everyone = Voir tout le monde
leaderboard-other-list = Une autre liste
leaderboard-page = -# { $heading } · page { $page } sur { $pages }
leaderboard-turn =
    .previous = Précédente
    .next = Suivante
    .own = Ma page
month-unknown = Je ne reconnais pas ce mois. Écris par exemple `mars`, `mars 2026`, `03/2026` ou `le mois dernier`.
month-to-come = Ce mois n’a pas encore commencé.

## The file of results

name-export = exporter
command-export = Télécharger les résultats du serveur pour un tableur (gestionnaires)
export-needs-manager = Il faut la permission **Gérer le serveur** pour télécharger les résultats.
export-empty = Aucune partie n’a encore de résultat ici.
export-too-large = Même compressé, le fichier dépasse la taille que Discord accepte ici.
export-ready = { $count ->
    [one] Voici la seule partie jouée ici
   *[other] Voici les { $count } parties jouées ici
    }, avec une ligne par joueur.
export-column =
    .number = N° de partie
    .ended = Fin (UTC)
    .game = Jeu
    .variant = Variante
    .player = Joueur
    .account = Compte Discord
    .place = Place
    .score = Score
    .outcome = Résultat
    .hints = Conseils
    .robots = Robots
    .box = Boîte personnalisée
    .awarded = Attribuée par un modérateur
export-cell =
    .won = victoire
    .lost = défaite
    .conceded = abandon
    .robot = Robot
    .yes = oui
    .no = non
