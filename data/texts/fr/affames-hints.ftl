affames-hint = { $move } : { $why }.
affames-hint-second = En second, { $move } : { $why }. { $verdict }.
affames-hint-second-same-reason = En second, { $move }. { $verdict }.
affames-hint-verdict =
    .alike = Cela se vaut à peu près
    .wins = On y perd environ { $gap ->
        [one] une victoire
       *[other] { $gap } victoires
    } sur 100 parties
    .scores = Cela rapporte moins de points à la longue
    .costs = La porte prendrait { $gap ->
        [one] un coup
       *[other] { $gap } coups
    } de plus
    .risks = Mais la porte pourrait alors céder ce tour-ci
    .loses = Mais la porte céderait alors ce tour-ci
affames-hint-ask = Demande d’abord à { $name } de jouer **{ $power }** : sinon, la porte peut céder ce tour-ci.
affames-hint-ask-chief = Demande d’abord à { $name } de prendre le bonus du chef : sinon, la porte peut céder ce tour-ci.
affames-hint-press =
    .first = Appuie sur { $buttons }
    .second = { $buttons }
affames-hint-plant =
    .first = Plante **{ $crop }**
    .second = planter **{ $crop }**
affames-hint-by-hand =
    .first = Appuie sur **{ $choose }** et ne nourris que { $meals }
    .second = nourrir { $meals }
affames-hint-meal = { $creature } (par { $name }, avec { $foods })
affames-hint-when = { $rounds ->
    [0] est à la porte
    [one] atteint la porte à la fin de ce tour
   *[other] atteint la porte dans { $rounds } tours
    }
affames-hint-why =
    .wanted = { $creature } veut { $food } et { $when }
    .churn = il faut du lait pour faire du fromage, et { $creature }, qui veut { $food }, { $when }
    .stock = mieux vaut faire des réserves, car il reste { $coming ->
        [one] une créature
       *[other] { $coming } créatures
    } à venir
    .spare = rien d’autre n’aiderait davantage
    .room = { $plots ->
        [0] le potager est plein
       *[other] le potager est presque plein
    }, et récolter fait de la place
    .market = { $cards ->
        [one] il reste une carte, et { $foods ->
            [0] ce n’est pas un aliment
           *[other] c’est un aliment
        }
       *[other] tu pioches deux cartes, et il reste { $foods } { $foods ->
            [one] aliment
           *[other] aliments
        } sur { $cards } cartes
    }
    .mend = la porte n’a plus { $tiles ->
        [one] qu’une planche
       *[other] que { $tiles } planches
    }
    .idle = aucune des actions qui restent ne servirait
    .token = une carte { $food } ne sert qu’à un joueur, alors que la grange sert à tout le monde
    .card = il faut perdre une carte { $food }, car la grange n’en a pas
    .burden = { $creature } veut { $meal }, et une autre créature sera sans doute plus facile à nourrir
    .delay = { $creature } atteindrait la porte à la fin de ce tour
    .repel = { $creature } retourne à la case { $start } au lieu de casser { $blow ->
        [one] une planche
       *[other] { $blow } planches
    }
    .win = c’est la victoire
    .save = cela épargne { $tiles ->
        [one] un coup
       *[other] { $tiles } coups
    } à la porte ce tour-ci
    .ahead = le repas est prêt, et { $creature } { $when }
    .keep = { $creature } est plus proche que les créatures que tu peux nourrir, et veut aussi de ces aliments
    .hold = ces aliments peuvent servir plus tard
    .doomed = rien ne peut sauver la porte ce tour-ci
    .nobody = aucune créature ne peut être nourrie
