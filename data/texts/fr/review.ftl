## Asking

name-review = analyse
command-review = Voir où s’est jouée la dernière partie finie de ce salon
review-button = Analyse
review-working =
    ⏳ **Je reprends la partie**, en essayant d’autres coups à chaque tour.
    -# J’en ai pour une dizaine de secondes, puis l’analyse s’affiche ici.
review-ask-again = Redemander
review-none = Pas d’analyse pour { $title } : on y joue pour le plaisir.
review-unfinished = L’analyse d’une partie attend qu’elle soit terminée.

## The chart

review-heading = ### 📈 { $title } · Analyse
review-chart =
    .chance = Chances de gagner
    .points = Score final attendu
    .score = Points acquis
review-figure =
    .chance = { $count } %
    .points = { $count } { $count ->
        [one] point
       *[other] points
    }
review-gap =
    .chance = { $count } victoires sur 100
    .points = { $count } points
review-luck =
    .good = 🍀 { $round } : **chance**, +{ $gain }
    .bad = 🌩️ { $round } : **malchance**, −{ $gain }
review-luck-from =
    .draw = 🃏 Les cartes sont piochées.
    .roll = 🎲 Le dé est lancé.
review-choices = **Rejouerais-tu ces coups autrement ?**
review-point = { $number } { $round }, { $name } : −{ $cost }
review-no-mistake = 👏 Je ne trouve aucun choix qui ait vraiment coûté.
review-note = -# Estimations, d’après ce qu’on savait sur le moment.
review-alt =
    .chance = Courbe des chances de gagner, en pourcentage, au fil de la partie.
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
review-question = C’est à { $name } de jouer. **Que choisirais-tu ?**
review-in-common = -# Dans tous les cas : { $things }
review-nothing-more = Rien de plus
review-verdict =
    .best = ✅ **Oui, je n’ai pas trouvé mieux.**
    .as-good = ✅ **Oui, cela vaut à peu près le meilleur choix.**
    .same = **C’est ce qui a été joué**, et il y avait mieux.
    .worse = **Il y avait mieux.**
review-worth =
    .chance = gagne dans { $worth } des cas
    .points = mène à environ { $worth }
review-best =
    .chance = ⭐ **{ $count } victoires de plus sur 100**
    .points = ⭐ **{ $count } points de plus**
review-played = joué
review-answer-button = Ceci
review-chart-button = Courbe

## Each game's choices

affames-choice =
    .round = Tour
    .pick = Récolter { $foods }
    .lose-token = Sacrifier le jeton de la grange
    .lose-card = Sacrifier la carte { DE($name) }
    .feed = Donner { $foods } à { $creature }
    .end = Finir le tour sans plus nourrir personne
tavernes-choice =
    .round = Manche
    .pick = Prendre le { $die }
    .upgrade = Améliorer : { $name }
    .trade-in = { $upgrade } (−{ $count } { $count ->
        [one] carte
       *[other] cartes
    })
    .recruit = Client **{ $letter }**
    .donate = Envoyer un client du comptoir
    .dismiss = Renvoyer { $name }
    .climb = 🙏 { $steps }
    .keep = Garder { $kept }
    .nothing = Ne rien acheter
