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

## On the pictures, where room is short

tavernes-picture-phase =
    .evening = Soirée
    .draft = Choix des dés
    .service = Service
    .over = Fermeture
tavernes-picture-counter = Comptoir
tavernes-picture-dice =
    .hand = En main
    .placed = Tous les dés sont posés
    .none = Pas encore de dé
tavernes-picture-cheers = Santé !
tavernes-picture-sheet =
    .nobles = Nobles
    .guests = Clients
    .cards = Cartes
    .total = Total
    .stock = Départage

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
    .seated = clients à { $items }
    .cards = en jeu : { $items }
    .lifts = plongeurs libres : { $items }
    .counter = comptoir : { $items }
    .upgraded = amélioré : { $items }
    .upgrades = améliorations : { $items }
    .yields = gain par dé : { $items }
    .guests = à recruter : { $items }
    .shop = cartes : { $items }
tavernes-alt-held = ton choix : { $value }
tavernes-alt-die = dé { $value }
tavernes-alt-pays = paie { $coins }
tavernes-alt-points = { $count } pt
tavernes-alt-discount = -{ $coins } par carte
tavernes-alt-nobles = 1/2/3 nobles : { $prices } bières
tavernes-alt-monastery = monastère { $space }
tavernes-alt-next = monastère : { $bonus } dans { $steps } pas
tavernes-alt-winners = { $names } { $count ->
        [one] l’emporte.
       *[other] se partagent la victoire.
    }
tavernes-alt-line = { $name } : { $total } points (nobles { $nobles }, clients { $guests }, cartes Taverne { $cards }), doublons et bières en stock : { $stock }.
