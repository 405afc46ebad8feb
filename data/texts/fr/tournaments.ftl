## Commandes

name-tournament = tournoi
name-create = créer
name-begin = commencer
name-standings = classement
name-withdraw = quitter
name-remove = exclure
name-correct = corriger
name-list = liste
name-name = nom
name-begins = début
name-rounds = rondes
name-round = ronde
name-table_size = par_table
name-deadline = durée_max
name-game = jeu
name-player = joueur
name-second_place = deuxième
name-third_place = troisième
command-tournament = Des tournois suisses qui s’organisent tout seuls
    .create = Organisation : ouvrir les inscriptions dans ce salon
    .begin = Organisation : clore les inscriptions et commencer tout de suite
    .standings = Voir le classement, ta place et ta table
    .withdraw = Quitter le tournoi
    .remove = Organisation : exclure quelqu’un du tournoi
    .correct = Organisation : rectifier le résultat d’une table
    .end = Organisation : arrêter le tournoi et toutes ses tables
    .list = Voir les tournois du serveur, même passés
    .export = Télécharger le classement au format CSV
tournament-option =
    .name = Le nom du tournoi
    .begins = Un délai (2h, 3 jours) ou un horodatage Discord. Par défaut, un jour, ou 30 min en partie rapide
    .rounds = Le nombre de parties de chacun (3 par défaut)
    .table_size = Le nombre de joueurs par table (4 par défaut, 2 pour des duels)
    .clock = Le temps dont chacun dispose pour son tour (1 jour par défaut)
    .deadline = La durée maximale d’une ronde (3h, 2 semaines). Par défaut, 5 h, 45 ou 90 jours selon la pendule
    .game = Le jeu du tournoi
    .player = La personne à exclure
    .winner = La personne qui aurait dû gagner à sa table
    .second_place = La personne qui finit deuxième à cette table. Par défaut, les autres gardent leur ordre
    .third_place = La personne qui finit troisième à cette table
    .round = La ronde où cette partie s’est jouée
tournament-default-name = Tournoi · { $title }
tournament-done =
    .create = La fiche d’inscription arrive dans ce salon. Le tournoi commencera tout seul le { $date } ({ $when }), ou plus tôt avec `/tournoi commencer`. Pour jouer aussi, appuie sur **S’inscrire**.
    .join = Ton inscription est enregistrée. Je t’appellerai à ta table à chaque ronde.
    .withdraw = Tu as quitté le tournoi.
    .begin = Le tournoi commence, avec { $count } joueurs et { $rounds ->
        [one] une ronde
       *[other] { $rounds } rondes
        }. Discord met parfois quelques minutes à ouvrir beaucoup de fils.
    .remove = Cette personne ne fait plus partie du tournoi.
    .correct = Le résultat est corrigé. Le classement en tient compte, et les cotes aussi si la partie est classée.
    .end = Le tournoi est arrêté.
    .export = Voici le classement, avec les points de chaque ronde.
tournament-button =
    .join = S’inscrire
    .leave = Se retirer
    .withdraw = Quitter pour de bon
    .end = Arrêter le tournoi
    .correct = Arrêter la partie
    .standings = Classement
    .export = CSV
    .list = Tournois
tournament-question =
    .withdraw = Quitter { $name } ? Tu abandonnes ta partie en cours, et tu ne pourras pas revenir. Tes points te restent acquis.
    .end = Arrêter { $name } ? Les parties en cours se terminent sans vainqueur, et leurs joueurs se partagent les points. C’est définitif.
    .correct = Cette partie est encore en cours. L’arrêter, et donner la victoire à { $name } ? Elle ne pourra pas reprendre.
tournament-end-concedes = ⚠️ Tu as toi-même une partie en cours, et ce serait l’abandonner.

## Le message

tournament-state =
    .open = début le { $date } ({ $when })
    .late = comptait moins de 4 joueurs { $when }, et attend `/tournoi commencer`
    .running = ronde { $round } sur { $rounds }
    .finished = classement final
    .stopped = tournoi arrêté
tournament-format = { $rounds ->
    [one] Une seule ronde
   *[other] { $rounds } rondes suisses
    }, { $size ->
    [2] en duels
   *[other] par tables de { $size } autant que possible
    }.
tournament-fewer-rounds = -# À moins de { $count } joueurs, il y aura moins de rondes.
tournament-pace = { $clock }, et { $length } au plus par ronde.
tournament-length =
    .days = { $count ->
        [one] un jour
       *[other] { $count } jours
        }
    .hours = { $count ->
        [one] une heure
       *[other] { $count } heures
        }
    .minutes = { $count } minutes
tournament-players = { $count ->
    [0] **Aucune inscription pour l’instant.** Il faut de 4 à 64 joueurs.
    [one] **1 inscription :** { $names }
   *[other] **{ $count } inscriptions :** { $names }
    }
tournament-terms = -# Ni conseils ni pauses. Si une partie n’est pas finie à la fin de la ronde, la dernière place revient à qui a pris le plus de temps.
tournament-under-way = ### { $count ->
    [0] La ronde est finie
    [one] Une table en cours
   *[other] { $count } tables en cours
    }
tournament-table = Table { $number }
tournament-bye = { $name } ne joue pas cette ronde, et marque 3 points.
tournament-ends = La ronde se termine au plus tard { $when }.
tournament-held-up = -# Une table marquée ⏳ attend Discord, et ses pendules sont arrêtées. Si cela dure, la modération devrait vérifier que je peux créer des fils publics ici, et y écrire.
tournament-points = { $points } pts
tournament-exit =
    .withdrew = retrait
    .removed = exclusion
tournament-legend = -# Entre parenthèses, le départage : la moyenne des points des adversaires, puis le score moyen.
tournament-own = ### Toi
tournament-podium = Le podium du tournoi « { $name } ».
tournament-list = ### Les tournois de ce serveur
tournament-listed =
    .open = inscriptions ouvertes
    .late = inscriptions ouvertes
    .running = en cours
    .finished = terminé
    .stopped = arrêté
tournament-pick = Voir le classement de…
tournament-column =
    .rank = Rang
    .player = Joueur
    .points = Points
    .opponents = Moyenne des adversaires
    .score = Score moyen
    .status = Situation
    .round = Ronde { $number }

## Notifications

tournament-notice =
    .late = C’est l’heure, mais il y a moins de 4 joueurs. Les inscriptions restent ouvertes 30 jours : utilise `/tournoi commencer` quand le compte y sera, ou `/tournoi terminer`.
    .bye = Tu ne joues pas cette ronde, et tu marques 3 points.
    .undecided = Cette partie a été annulée, arrêtée ou supprimée sans vainqueur : ceux qui jouaient encore se partagent les points. L’organisation peut désigner un vainqueur avec `/tournoi corriger`.
    .removed = L’organisation a mis fin à ta participation.
    .finished = Le tournoi est terminé : place au podium !
    .stopped = Le tournoi a été arrêté.
tournament-link = [Voir le tournoi]({ $link })

## À table

tournament-match = { $name } · ronde { $round }, table { $number }
tournament-match-ends = fin de la ronde { $when }
tournament-seats-help = -# C’est une table de tournoi : les places sont fixes, sans conseils ni pauses. Quand le temps de quelqu’un est écoulé, un adversaire ou l’organisation peut utiliser `/table réclamer`.

## Refus

tournament-fixed = C’est une table de tournoi : les places sont fixes, il n’y a ni conseils ni pauses, et les joueurs ne peuvent pas annuler la partie. Il te reste `/table abandonner`, ou `/tournoi quitter` pour partir pour de bon.
tournament-organisers-only = Pour organiser un tournoi, il faut faire partie de la modération, ou avoir la permission **Gérer les événements**.
tournament-needs-threads = Un tournoi ouvre un fil par table : crée-le dans un salon textuel ordinaire.
-tournament-permission = Il me faut la permission **{ $name }** dans ce salon pour ouvrir les tables d’un tournoi. Demande-la à l’équipe de modération.
tournament-lacks =
    .create_public_threads = { -tournament-permission(name: "Créer des fils publics") }
    .send_messages_in_threads = { -tournament-permission(name: "Envoyer des messages dans les fils") }
    .read_message_history = { -tournament-permission(name: "Voir les anciens messages") }
tournament-channel-busy = Ce salon a déjà son tournoi. Choisis-en un autre, ou arrête ce tournoi avec `/tournoi terminer`.
tournament-bad-size = Ce jeu ne se joue pas à { $size }.
tournament-bad-time = Je ne comprends pas « { $typed } ». Comme j’ignore ton fuseau horaire, donne-moi un délai, par exemple `2h`, `1h30` ou `3 jours`, ou colle un horodatage Discord.
tournament-time-of-day = « { $typed } » ressemble à une heure de la journée, et j’ignore ton fuseau horaire. Donne-moi le temps qui reste d’ici là, ou colle un horodatage Discord. Si c’était bien un délai, écris « dans { $typed } ».
tournament-time-out-of-range = Le début doit être à venir, dans { $days } jours au plus. Une fois les inscriptions faites, `/tournoi commencer` lance le tournoi sans attendre.
tournament-bad-deadline = « { $typed } » ne convient pas comme durée d’une ronde. Donne un délai de { $minutes } minutes à { $days } jours, par exemple `3h` ou `2 semaines`.
tournament-none = Il n’y a pas de tournoi ici. L’organisation peut en ouvrir un avec `/tournoi créer`.
tournament-which = Ce serveur a plusieurs tournois. Utilise la commande dans le salon de celui qui t’intéresse, ou consulte `/tournoi liste`.
tournament-is-over = Ce tournoi est terminé.
tournament-has-begun = Ce tournoi a déjà commencé.
tournament-already-in = Ton inscription est déjà enregistrée.
tournament-full = Ce tournoi est complet, avec { $most } joueurs.
tournament-too-few = Il faut au moins { $fewest } joueurs, et ce tournoi en compte { $count }.
tournament-not-in =
    .withdrew = Tu ne participes pas à ce tournoi.
    .removed = Cette personne ne participe pas à ce tournoi.
tournament-own-rival = Tu joues contre cette personne : laisse quelqu’un d’autre en décider.
tournament-ahead-of-you = Cette exclusion te ferait monter au classement : laisse quelqu’un d’autre en décider.
tournament-bad-places = Désigne des personnes différentes, toutes à la table du vainqueur dans cette ronde. Il n’y a pas de troisième sans deuxième.
tournament-no-table = Cette personne n’avait pas de table à la ronde { $round }.
tournament-table-gone = Cette partie a été effacée, comme toutes 30 jours après leur fin : son résultat est définitif.
