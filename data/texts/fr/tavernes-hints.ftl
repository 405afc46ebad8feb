## Capitalised attributes bear the name of a move, or of a claim in rules/tavernes/claims.py.

tavernes-hint = { $press } : { $why }.
    .and = , et{" "}
tavernes-hint-press =
    .TakeGift = Choisis le bonus **{ $name }**
    .FreeUpgrade = Améliore **{ $name }**
    .Keep = Appuie sur **{ $name }**
    .Redraw = Appuie sur **{ $name }**
    .Pick = Prends le **{ $name }**
    .Accept = Appuie sur **{ tavernes-accept }**
    .taste = Appuie sur **{ $name }**
    .Place = Appuie sur **{ tavernes-edit }** et pose { $places }
    .Upgrade = Améliore **{ $name }**{ tavernes-hint-returning }
    .Buy = Achète la carte **{ $name }**
    .Recruit = Recrute **{ $name }**
    .Invite = Invite **{ $name }**
    .Pray = Appuie sur **Prier**
    .Donate = Appuie sur **{ tavernes-donate }**
    .Dismiss = Renvoie **{ $name }**
    .nobody = Choisis **{ tavernes-nobody }**
    .EndTurn = Appuie sur **{ $name }**
tavernes-hint-returning = { $returned ->
    [0] {""}
    [one] {" "}(en rendant une carte)
   *[other] {" "}(en rendant { $returned } cartes)
    }

## Reasons

tavernes-hint-why =
    .GivesCard = il donne { $card }
    .empty = sa pile est vide
    .GivesDie = il donne un dé de plus, ce soir seulement
    .WorksTonight = l’effet joue dès ce soir ({ $does })
    .HasDrawn = { $cards ->
        [0] tu n’as tiré que
        [one] tu as tiré 1 carte Taverne avec
       *[other] tu as tiré { $cards } cartes Taverne avec
    } des clients qui peuvent payer { $coins }
    .LeftToDraw = { $among ->
        [0] tu n’as pas d’autre carte
       *[other] { $cards ->
            [0] il n’y a aucune carte Taverne
            [one] il y a 1 carte Taverne
           *[other] il y a { $cards } cartes Taverne
        } sur { $among } dans ta pioche{ $piles ->
            [deck] {""}
           *[both] {" "}et ta défausse
        }
    }
    .DieEarns = { $lift ->
        [0] {""}
        [one] avec un plongeur,{" "}
       *[other] avec { $lift } plongeurs,{" "}
    }il { $space ->
        [none] ne sert à rien pour l’instant
        [guest] sert un client pour { $gain }
        [cashbox] rapporte { $gain } à la caisse
        [barrel] rapporte { $gain } au tonneau
        [supplier] rapporte { $gain } chez le livreur
       *[monk] rapporte { $gain } au monastère
    }
    .ComesAgain = il y en aura forcément un sur ton prochain sous-bock
    .PassesOn = le prendre laisse le { $die } à { $player }, qui pourrait en tirer { $gain }
    .DiceBring = tes dés rapportent { $gain }
    .Buys = { $count ->
        [0] sans rien payer
       *[other] pour { $price }
    }, tu gagnes { $worth }
    .Climbs = tu fais { $steps } pas au monastère{ $count ->
        [0] {""}
        [one] {" "}et atteins un bonus ({ $bonuses })
       *[other] {" "}et atteins { $count } bonus ({ $bonuses })
    }
    .NearsBonus = le prochain bonus ({ $bonus }) sera à { $away } pas
    .Dismisses = ce client paie { $coins } et { $count ->
        [0] ne vaut aucun point
       *[other] vaut { $points }
    }, et tes autres cartes sortiront plus souvent
    .DismissalCosts = { $count ->
        [0] un renvoi ne rapporte aucun point
       *[other] un renvoi te coûterait au moins { $points }
    }
    .AffordsNothing = tu ne peux plus rien acheter
    .Keeps = { $count ->
        [0] tu n’as rien à mettre de côté
       *[other] tu gardes { $gain } { $round ->
            [last] pour départager une égalité
           *[next] pour la manche suivante
        }
    }
tavernes-hint-pushing = { $use } (tes autres dés bougent : { $change })
tavernes-hint-card =
    .kind = une carte à { $points } ({ $does } chaque fois qu’elle sort)
    .guest = un client à { $points }, qui paie { $coins } pour un { $die }
    .bonus = { $worth }, avec un bonus ({ $bonus })
    .tile = un noble à { $points } et une meilleure tuile ({ $does })
    .noble = un noble à { $points }

## The whole turn

tavernes-hint-plan = Ton plan : { $deeds }, pour un tour à { $points } en tout.
tavernes-hint-then = { $most }, puis { $last }
tavernes-hint-deed =
    .Upgrade = améliorer { $things }
    .Buy = acheter { $things }
    .Recruit = recruter { $things }
    .Invite = inviter { $things }
    .Donate = envoyer { $things } au monastère
    .Dismiss = renvoyer { $things }
tavernes-hint-tile = la tuile { $name }{ tavernes-hint-returning }
tavernes-hint-counter-guests = { $count ->
    [one] un client du comptoir
   *[other] { $count } clients du comptoir
    }

## The other choice. No rule can check what "should" happen: it is the robot's estimate.

tavernes-hint-other =
    .TakeGift = Le bonus { $name } est sans doute moins utile
    .FreeUpgrade = En second, sans doute { $name }
    .Pick = En second, sans doute le { $name }
tavernes-hint-guess =
    .Keep = Un autre tirage ne vaut sans doute pas un client du comptoir.
    .Redraw = Un autre tirage vaut sans doute un client du comptoir.
    .Pick = Le { $name } devrait pourtant faire aussi bien, une fois tous les dés pris.
tavernes-hint-change =
    .swap = pourrais { $won } au lieu { DE($lost) }
    .loss = renoncerais à { $lost }
    .extra = pourrais aussi { $won }
tavernes-hint-rival =
    .placing = Sans bouger tes dés, tu { $change }{ tavernes-hint-outlook }.
    .unmoved = Sans les bouger, tu aurais { $gain }, ce qui devrait moins te servir.
    .spending = Tu { $change }{ tavernes-hint-outlook }.
tavernes-hint-outlook = , pour un tour à { $points }{ $outlook ->
    [later] , mais cela devrait moins rapporter par la suite
   *[now] {""}
    }
