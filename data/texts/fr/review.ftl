## Asking

name-review = analyse
command-review = Voir où s’est jouée la dernière partie finie de ce salon
review-button = Analyse
review-working =
    ⏳ **Je reprends la partie**, en essayant d’autres coups à chaque tour.
    -# J’en ai pour une dizaine de secondes, puis l’analyse s’affiche ici.
review-ask-again = Redemander
review-none = Pas d’analyse pour { $title } : on y joue pour le plaisir.
review-unfinished = Seule une partie jouée jusqu’au bout peut être analysée.

## The chart

review-heading = ### 📈 { $title } · Analyse
review-chart =
    .chance = Chances de gagner
    .points = Score final en vue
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
    .good = 🍀 **{ $round }, coup de chance :** de { $before } à { $after }.
    .bad = 🌩️ **{ $round }, malchance :** de { $before } à { $after }.
review-choices = **Les choix qui ont pesé.** Ouvres-en un pour le rejouer.
review-point = { $number } { $round }, { $name } : environ { $cost }
review-no-mistake = 👏 Vu ce qu’on savait sur le moment, je ne trouve aucun choix qui ait vraiment coûté.
review-alt =
    .chance = Courbe des chances de gagner, en pourcentage, au fil de la partie.
    .points = Courbe du score final en vue au fil de la partie.
review-alt-team = L’équipe
review-alt-line = { $name } : { $figures }, et { $end } à la fin.
review-alt-point = { $round } : tournant { $number }.
review-alt-luck =
    .good = { $round } : coup de chance.
    .bad = { $round } : malchance.

## A turning point

review-point-heading = ### { $number } Un tournant · { $round }
review-question = C’est à { $name } de jouer. **Que choisirais-tu ?**
review-verdict =
    .best = ✅ **Oui, je n’ai pas trouvé mieux.**
    .as-good = ✅ **Oui, cela vaut à peu près le meilleur choix.**
    .same = **C’est ce qui a été joué**, et il y avait mieux.
    .worse = **Il y avait mieux.**
review-worth =
    .chance = gagne dans { $worth } des cas
    .points = mène à environ { $worth }
review-best = ⭐ le meilleur
review-played = joué
review-cost = L’écart est d’environ **{ $cost }**, d’après ce qu’on pouvait voir à ce moment-là.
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
    .gain = Gagner : { $cards }
    .dismiss = Renvoyer { $cards }
    .climb = Avancer de { $steps }
    .keep = Garder { $kept }
    .nothing = Ne rien acheter
