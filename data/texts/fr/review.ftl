## Asking

name-review = analyse
command-review = Voir où s’est jouée la dernière partie finie de ce salon
review-button = Analyse
review-working =
    ⏳ **Je reprends la partie**, en essayant d’autres coups à chaque tour.
    -# J’en ai pour quelques secondes, puis l’analyse s’affiche ici.
review-ask-again = Redemander
review-none = Pas d’analyse pour { $title } : on y joue pour le plaisir.
review-unfinished = L’analyse d’une partie attend qu’elle soit terminée.

## The chart

review-heading = ### 📈 Analyse de la partie
review-chart =
    .chance = Chances de gagner estimées
    .points = Score final attendu
    .score = Points acquis
review-figure =
    .chance = { $count } %
    .points = { $count } { $count ->
        [one] point
       *[other] points
    }
review-gap =
    .chance = environ { $count } victoires sur 100
    .points = environ { $count } { $count ->
        [one] point
       *[other] points
    }
review-luck =
    .good = 🍀 { $round } : **un coup de chance**, qui vaut { $gap }
    .bad = 🌩️ { $round } : **la malchance** coûte { $gap }
review-choices = **Rejouerais-tu ces coups autrement ?**
review-team = l’équipe
review-point =
    .costly = { $number } { $round }, { $name } : ce choix coûte { $gap }
    .fatal = { $number } { $round }, { $name } : **la partie se perd ici**
review-habit =
    .unpriced = 🔎 { $slips } ({ $rounds })
    .costly = 🔎 { $slips } ({ $rounds }) : { $gap }{ $count ->
        [one] {""}
       *[other] {" "}en tout
    }
review-tip = 💡 **Le conseil qui aurait le plus aidé :** { $tip }
review-praise = { $number } **Le plus beau coup :** { $round }, { $name }, avec { $gap } d’avance sur mes autres idées
review-more-button = La suite
review-no-mistake = Je ne trouve aucun choix qui ait vraiment coûté.
review-note = -# Estimations, d’après ce qu’on savait sur le moment.
review-alt =
    .chance = Courbe des chances de gagner, en pourcentage approché, au fil de la partie.
    .points = Courbe du score final attendu au fil de la partie.
    .score = Courbe des points acquis au fil de la partie.
review-alt-team = L’équipe
review-alt-line = { $name } : { $figures }, et { $end } à la fin.
review-alt-point = { $round } : tournant { $number }.
review-alt-luck =
    .good = { $round } : coup de chance.
    .bad = { $round } : malchance.

## A turning point

review-point-heading = ### { $number } Un tournant · { $round }
review-praise-heading = ### { $number } Le plus beau coup · { $round }
review-team-question = C’est l’heure des repas. **Que jouerais-tu maintenant ?**
review-question = C’est à { $name } de jouer. **Que choisirais-tu ?**
review-in-common = -# Dans tous les cas : { $things }
review-nothing-more = Rien de plus
review-verdict =
    .best = ✅ **Oui, je n’ai pas trouvé mieux.**
    .as-good = ✅ **Oui, je ne vois pas d’écart net avec le meilleur choix.**
    .praised = ✅ **Oui, c’est ce qui a été joué. Bravo !**
    .same = **C’est ce qui a été joué**, et il y avait mieux.
    .worse = **Il y avait mieux.**
review-standing =
    .best = ⭐ **je n’ai pas trouvé mieux**
    .close = pas d’écart net
    .worse = **coûte { $gap }**
    .fatal = **perd la partie**
review-played = joué
review-answer-button = Ceci
review-chart-button = Courbe

## Each game's choices

affames-choice =
    .round = Tour
    .rounds = { $count ->
        [one] tour
       *[other] tours
    } { $list }
    .keep-power = Garder le pouvoir pour l’instant
    .keep-roll = Garder ce lancer
    .pick = Récolter { $foods }
    .lose-token = Sacrifier le jeton de la grange
    .lose-card = Sacrifier la carte { DE($name) }
    .feed = Donner { $foods } à { $creature }
    .end = Finir le tour sans plus nourrir personne
tavernes-choice =
    .round = Manche
    .rounds = { $count ->
        [one] manche
       *[other] manches
    } { $list }
    .pick = Prendre le { $die }
    .upgrade = Améliorer : { $name }
    .trade-in = { $upgrade } (−{ $count } { $count ->
        [one] carte
       *[other] cartes
    })
    .recruit = Client **{ $letter }**
    .nothing = Ne rien acheter
    .dismiss = Renvoyer { $name }
    .climb = 🙏 Pas au monastère

## What each game's slips, options and luck were

affames-slip =
    .gate = { $count ->
        [one] La porte est tombée alors qu’elle pouvait tenir
       *[other] La porte pouvait tenir, à { $count } reprises
    }
    .pass = { $count ->
        [one] Un pion a passé alors qu’il pouvait agir
       *[other] { $count } fois, un pion a passé alors qu’il pouvait agir
    }
    .chief = Bonus du chef oublié{ $count ->
        [one] {""}
       *[other] {" "}{ $count } fois
    }
    .planks = { $count ->
        [one] Une distribution de repas aurait
       *[other] { $count } distributions de repas auraient
    } pu sauver plus de planches
affames-review =
    .serves = il manque { $foods } à { $creature }
    .takes-milk = il manque { $foods } à { $creature }, donc du lait
    .planks = { $count ->
        [0] la porte tombe
        [one] le tour finit avec 1 planche
       *[other] le tour finit avec { $count } planches
    }
    .holds = la porte peut alors tenir ce tour-ci, quel que soit le dé
    .dooms = plus rien ne peut sauver la porte
    .brought = { $creature } attendait justement { $foods }.
    .still-lacks = Il manque toujours { $foods } à { $creature }.
    .arrive = { $creatures } { $count ->
        [one] arrive
       *[other] arrivent
    }.
    .at-hand = Le village a déjà de quoi nourrir { $creatures }.
    .to-gather = Il reste à réunir { $foods }.
tavernes-slip =
    .noble = { $count ->
        [one] Un tour fini
       *[other] { $count } tours finis
    } avec de quoi s’offrir un noble
    .coins = { $count ->
        [one] Un tour fini
       *[other] { $count } tours finis
    } en gaspillant le prix d’une carte
tavernes-review-space =
    .guest = au client qui veut un { $die } ({ $gain })
    .supplier = au livreur ({ $gain } par dé)
    .monk = au moine ({ $gain } par dé)
tavernes-review =
    .scores = { $count } { $count ->
        [one] point
       *[other] points
    } tout de suite
    .donates = dépense { $count } { $count ->
        [one] client
       *[other] clients
    } du comptoir
    .keeps = garde { $gain }
    .loses = gaspille { $gain }
    .dice-earn = avec ce dé, le gain monte à { $gain }
    .cards = { $count } { $count ->
        [one] carte
       *[other] cartes
    } taverne
    .drawn = Pioche : les clients { $dice }, qui peuvent payer { $coins }, et { $cards }{ $icons }. En moyenne, ce paquet donne environ { $usual_coins } et { $usual_cards }.
    .dice = Dés lancés : { $dice }. { $count ->
        [0] Aucun ne convient
        [one] Un seul convient
       *[other] { $count } conviennent
    } { $space }{ $dishwashers ->
        [0] {""}
       *[other] {" "}sans plongeur
    }.
