affames-hint = { $move } : { $why }.
affames-hint-second = En second, { $move }
affames-hint-estimate =
    .close = Cela semble se valoir
    .worse = Cela semble moins bon
affames-hint-ask = Demande d’abord à { $name } d’appuyer sur { $buttons } : sans aide, la porte peut céder ce tour-ci.
affames-hint-discuss = Parles-en d’abord avec ton équipe.
affames-hint-or = { " ou " }
affames-hint-plan =
    .churn = D’abord le lait, ensuite la laiterie
    .sow = On sème maintenant, pour récolter dès le prochain tour
affames-hint-press =
    .first = Appuie sur { $buttons }
    .second = { $buttons }
affames-hint-by-hand =
    .first = Appuie sur **{ $choose }** et ne nourris que { $meals }
    .second = nourrir { $meals }
affames-hint-meal = { $creature } (par { $name }, avec { $foods })
affames-hint-when = { $rounds ->
    [0] est à la porte
    [one] atteint la porte à la fin de ce tour
   *[other] atteint la porte dans { $rounds } tours
    }
affames-claim =
    .Gathers = { $way ->
        [churn] { $has_milk ->
            [yes] le lait de la grange ne suffira pas à tout faire
           *[no] le fromage se fait avec du lait
        }, et il manque
       *[other] il manque
    } { $meals } pour { $creature }, qui { $when }
    .Pending = à surveiller : il manque { $meals } pour { $creature }, qui { $when }
    .Covered = { $is_last ->
        [yes] l’équipe a de quoi nourrir toutes les créatures qui restent
       *[no] l’équipe a déjà de quoi nourrir tout le monde sur la route
    }
    .Stocks = fais des réserves de { $foods }, car il reste { $coming ->
        [one] une créature
       *[other] { $coming } créatures
    } à venir
    .Shops = { $cards ->
        [one] sa dernière carte est un aliment qui manque
       *[other] { $useful } de ses { $cards } cartes { $useful ->
            [one] est un aliment qui manque
           *[other] sont des aliments qui manquent
        }
    } pour { $creatures }
    .ShopsAhead = { $cards ->
        [one] sa dernière carte est un aliment
       *[other] { $useful } de ses { $cards } cartes { $useful ->
            [one] est un aliment
           *[other] sont des aliments
        }
    }, et la pile de créatures n’est pas vide
    .Clears = { $plots ->
        [0] le potager est plein
       *[other] le potager est presque plein
    }, et récolter fait de la place pour semer
    .Mends = la porte n’a plus { $tiles ->
        [one] qu’une planche
       *[other] que { $tiles } planches
    }
    .Idle = aucune des actions qui restent n’apporte ce qui manque aux créatures sur la route
    .LosesCard = { $spares_token ->
        [yes] une carte { $food } ne sert qu’à un joueur, alors que la grange sert à tout le monde
       *[no] il faut perdre une carte { $food }, car la grange n’en a pas
    }
    .Swaps = { $creature } veut { $creature_wants } et { $when }, alors tente ta chance avec une autre créature
    .Delays = { $creature } atteindrait la porte à la fin de ce tour, et cela en fait gagner un
    .Repels = { $creature }, qui casse { $blow ->
        [one] une planche
       *[other] { $blow } planches
    } par tour à la porte, retourne à la case { $step }
    .OpensMarket = cela rouvre aussi le marché
    .Wins = c’est la victoire
    .Spares = cela épargne { $blows ->
        [one] un coup
       *[other] { $blows } coups
    } à la porte ce tour-ci
    .FewestBlows = impossible de nourrir tout le monde à la porte, et aucun autre repas ne sauve plus de planches
    .Costs = mais la porte prendrait { $blows ->
        [one] un coup
       *[other] { $blows } coups
    } de plus
    .FeedsEarly = le repas est prêt pour { $creature }, qui { $when }
    .NobodyLeft = { $is_empty ->
        [yes] aucune créature ne peut être nourrie
       *[no] personne d’autre ne peut ensuite être nourri
    }
    .Wait = { $creatures } { $is_safe ->
        [yes] { $count ->
            [one] peut attendre, car son repas est de côté et elle ne frappera
           *[other] peuvent attendre, car leurs repas sont de côté et elles ne frapperont
        }
       *[no] { $count ->
            [one] reste sur sa faim, mais ne frappera
           *[other] restent sur leur faim, mais ne frapperont
        }
    } pas avant le tour { $round }
    .Keeps = nourrir { $rival } maintenant prendrait { $foods } à { $creature }, qui est plus proche
    .NextGoal = prochain objectif : { $meals } pour { $creature }, qui { $when }
    .Falls = mais la porte { $is_sure ->
        [yes] céderait alors
       *[no] pourrait alors céder
    } ce tour-ci
    .Doomed = quoi que tu joues, rien ne peut sauver la porte ce tour-ci
