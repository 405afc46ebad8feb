## The names of things

tavernes-card =
    .merchant = Marchand
    .dishwasher = Plongeur
    .waitress = Serveuse
    .table = Table
    .supplier = Livreur
    .noble = Noble
tavernes-tile =
    .safe = Coffre
    .store = Entrepôt
    .barrel = Tonneau
    .dishwasher = Plongeur
    .cashbox = Caisse
    .monk = Moine
    .waitress = Serveuse
    .table = Tables
    .supplier = Livreur
tavernes-coins = { $count } { $count ->
        [one] doublon
       *[other] doublons
    }
tavernes-beer = { $count } { $count ->
        [one] bière
       *[other] bières
    }
tavernes-steps = { $count } pas
tavernes-short-points = { $count } { $count ->
        [one] pt
       *[other] pts
    }
tavernes-source =
    .stored = En stock
    .guests = Clients
    .cashbox = { tavernes-tile.cashbox }
    .barrel = { tavernes-tile.barrel }
    .supplier = { tavernes-tile.supplier }
    .merchant = { tavernes-card.merchant }
    .bonus = Cadeau
    .monastery = Monastère
    .spent = Dépensé
tavernes-pile =
    .deck = Dans la pioche : { $count }
    .discards = Dans la défausse : { $count }
    .play = En jeu : { $count }

## On the pictures, where room is short

tavernes-picture-phase =
    .evening = Soirée
    .draft = Choix des dés
    .service = Service
    .over = Fermeture
tavernes-picture-does =
    .guest = Paie mieux
    .die = Pour cette manche
    .merchant = +1 bière
    .dishwasher = +1 sur un dé
    .waitress = +1 dé
    .table = +1 client
    .supplier = +1 bière/dé
tavernes-picture-no-staff = Aucune carte Taverne dans ce tirage
tavernes-picture-coaster = Ton sous-bock · dé { $number } sur 4
tavernes-picture-passes =
    .these = te passera ces dés
    .all-but-one = se sert, puis te passe le reste
tavernes-rivals =
    .now = Tes rivaux
    .earlier = Avant le service
tavernes-shelf =
    .upgrades = Améliorer
    .free = Une amélioration offerte
    .hires = Acheter des cartes
    .both = Améliorer, acheter
    .company = Recruter, inviter
tavernes-picture-upgraded =
    .safe = Stock de { $count }
    .store = Stock de { $count }
    .barrel = { $count } bières
    .dishwasher = Un +1/manche
    .cashbox = { $count } doublons
    .monk = { $count } pas/dé
    .waitress = +1 dé/manche
    .table = Une 4e table
    .supplier = { $count } bières/dé
tavernes-picture-toast = { $count ->
        [0] La Vallée va se coucher
        [one] À la reine des tavernes
       *[other] Aux reines des tavernes
    }
tavernes-picture-stock = { $count } en stock
tavernes-picture-cheers = Santé !
tavernes-picture-sheet =
    .nobles = Nobles
    .guests = Clients
    .cards = Cartes
    .total = Total

## The pictures' descriptions

tavernes-alt-round = Manche { $round }/{ $rounds }, { $phase }.
tavernes-alt-gift = Bonus : { $gift }.
tavernes-alt-or = ou
tavernes-alt-bonus =
    .merchant = un marchand offert
    .dishwasher = un plongeur offert
    .waitress = une serveuse offerte
    .table = une table offerte
    .supplier = un livreur offert
    .noble = un noble offert
    .dismiss = renvoyer un client
    .guest = un client à trois bières
    .die = un dé de couleur
    .counter = un client du comptoir
    .upgrade = une amélioration offerte
tavernes-alt-seat = { $name } : { $facts }.
tavernes-alt-mark =
    .first = commence
    .due = doit jouer
    .guest = client
    .noble = noble
    .cashed = encaissé
tavernes-alt-list =
    .dice = dés { $items }
    .coaster = sous-bock { $items }
    .next = prochain sous-bock { $items }
    .coins = doublons : { $items }
    .beer = bières : { $items }
    .seated = clients à { $items }
    .cards = en jeu : { $items }
    .lifts = plongeurs libres : { $items }
    .counter = comptoir : { $items }
    .upgraded = amélioré : { $items }
    .upgrades = améliorations : { $items }
    .yields = gain par dé : { $items }
    .guests = à recruter : { $items }
    .too-dear = trop cher : { $items }
    .house = dans la maison : { $items }
    .shop = cartes : { $items }
tavernes-alt-held = ton choix : { $value }
tavernes-alt-die = dé { $value }
tavernes-alt-guest = client à { $die }
tavernes-alt-sum = points : nobles { $nobles }, clients { $guests }, cartes Taverne { $cards }
tavernes-alt-pays = paie { $coins }
tavernes-alt-points = { $count } pt
tavernes-alt-full-price = { $price } sans rendre de carte
tavernes-alt-left = plus que { $count }
tavernes-alt-nobles = 1/2/3 nobles : { $prices } bières
tavernes-alt-monastery = monastère { $space }
tavernes-alt-next = monastère : { $bonus } dans { $steps } pas
tavernes-alt-winners = { $names } { $count ->
        [one] l’emporte.
       *[other] se partagent la victoire.
    }
tavernes-alt-line = { $name } : { $total } points (nobles { $nobles }, clients { $guests }, cartes Taverne { $cards }), doublons et bières en stock : { $stock }.
