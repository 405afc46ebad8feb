## The names of things

affames-food =
    .milk = lait
    .egg = œuf
    .cheese = fromage
    .salad = salade
    .strawberry = fraise
    .mushroom = champignon
affames-foods =
    .milk = { $count } { $count ->
        [one] lait
       *[other] laits
    }
    .egg = { $count } { $count ->
        [one] œuf
       *[other] œufs
    }
    .cheese = { $count } { $count ->
        [one] fromage
       *[other] fromages
    }
    .salad = { $count } { $count ->
        [one] salade
       *[other] salades
    }
    .strawberry = { $count } { $count ->
        [one] fraise
       *[other] fraises
    }
    .mushroom = { $count } { $count ->
        [one] champignon
       *[other] champignons
    }
affames-place =
    .cowshed = Étable
    .henhouse = Poulailler
    .dairy = Laiterie
    .market = Marché
    .garden = Potager
    .gate = Porte
affames-power =
    .kiss = Gros bisous
    .freeze = Gel
    .reroll = Dé magique
    .bonus = Action bonus
    .gust = Coup de vent
    .repair = Réparation

## On the picture, where room is short

affames-picture-difficulty =
    .gentle = Découverte
    .easy = Facile
    .normal = Normal
    .hard = Difficile
affames-picture-options =
    .standard = Face { $face }
    .hardcore = Face { $face } · Hardcore
    .chief = Face { $face } · Chef
    .survival = Face { $face } · Survie
affames-picture-round = Tour { $number }
affames-picture-barn = Grange
affames-picture-supply = Réserve
affames-picture-closed = FERMÉ
affames-picture-victory = Victoire !
affames-picture-defeat = { $fed ->
        [0] Bien tenté !
       *[other] { $fed } repas !
    }
affames-picture-epilogue =
    .won = Gavées d’œufs pourris, elles vont se coucher.
    .lost = Puis la porte cède, et tout y passe !
affames-picture-result = Score : { $score } · { $fed } { $fed ->
        [one] créature nourrie
       *[other] créatures nourries
    }

## The picture's description

affames-alt-phase =
    .actions = Tour { $round }, actions.
    .feeding = Tour { $round }, repas.
    .harvest = Tour { $round }, une récolte à choisir.
    .pest = Tour { $round }, un aliment à céder à un nuisible.
    .stopped = Partie arrêtée au tour { $round }, score { $score }.
    .victory = Victoire au tour { $round }, score { $score }.
    .defeat = Défaite au tour { $round }, score { $score }.
affames-alt-gate = Porte : { $tiles }/{ $most }.
affames-alt-barn = Grange : { $foods }.
affames-alt-game = { $options }, { $pile } à venir.
affames-alt-at-gate = À la porte : { $creatures }.
affames-alt-step = Case { $step } : { $creatures }.
affames-alt-more = Encore { $count } derrière.
affames-alt-or = ou
affames-alt-nothing = rien
affames-alt-mark =
    .strong = forte
    .hard = difficile
    .frozen = gelée
    .due = doit jouer
    .fed = a nourri
    .chief = chef
    .bonus = bonus à prendre
affames-alt-seat = { $name } : { $held }.
affames-alt-garden = Mûr : { $ripe }. Pas encore mûr : { $unripe }. Parcelles libres : { $free }.
affames-alt-roll = Dernier dé : { $value } ({ $place }).
affames-alt-full = Complet : { $places }.
affames-alt-market =
    .open = Cartes au marché : { $cards }.
    .closed = Marché fermé, cartes : { $cards }.
affames-alt-dairy = Prix du fromage : { $milk }.
affames-alt-supply = Réserve : { $foods }.
