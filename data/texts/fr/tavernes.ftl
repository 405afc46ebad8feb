tavernes-title = Les Tavernes de la Vallée Profonde
tavernes-short-title = Les Tavernes
tavernes-help = `/tavernes lancer` : des cartes, des dés et des nobles. 2 à 4 joueurs.

## Commands

tavernes-command = Les Tavernes de la Vallée Profonde : des cartes, des dés, et la meilleure taverne
tavernes-start = Lancer une partie des Tavernes dans ce salon
    .players = Combien de places, la tienne comprise (2 à 4)

## The board

tavernes-heading = ### Les Tavernes · Manche { $round }/{ $rounds }
tavernes-my-tavern = Ma taverne
tavernes-phase =
    .evening = **Les tavernes se remplissent.** Tout le monde joue en même temps, dans **Ma taverne**.
    .draft = **Choix du dé n° { $number }.** Tout le monde choisit en même temps, dans **Ma taverne**.
    .service = **Service**, à tour de rôle. En attendant, prépare ton tour dans **Ma taverne**.
tavernes-new-here = -# Le plus de points après 8 manches l’emporte, et un noble en vaut 10. Règles : `/tavernes règles`
tavernes-winners = ## 🏆 { $names } { $count ->
    [one] l’emporte !
   *[other] se partagent la victoire !
    }
tavernes-score = { $name } : **{ $total }** = { $nobles } en nobles + { $guests } en clients + { $cards } en cartes Taverne
tavernes-tie-break = À égalité, le plus gros stock de doublons et de bières gagne : { $stored }.{ $count ->
    [one] {""}
   *[other] {" "}Là aussi c’est égal : la victoire est partagée.
    }

## What happened

tavernes-round-began = 🌙 **Manche { $round }**
tavernes-gifted = { $name } prend son bonus : { $card }.
tavernes-gift-lost = { $name } choisit une pile vide et perd son bonus.
tavernes-rolled-gift = { $name } prend un dé de couleur : { $die }
tavernes-upgraded-free = { $name } améliore gratuitement : { $tile }.
tavernes-drew = { $name } pioche { $cards }
tavernes-redrew = { $name } dépense un client du comptoir pour repiocher : { $cards }
tavernes-rolled = 🎲 Les dés sont lancés.
tavernes-picked = { $name } prend { $die }
tavernes-service-began = 🔔 Le service commence.
tavernes-refilled = 🚪 Nouveau client à recruter : { $guests }.
tavernes-turn-ended = { $name } { $deeds } (**{ $points }**).
tavernes-quiet-turn = { $name } n’achète rien.
tavernes-then = {"\u00A0"};{" "}
tavernes-deed =
    .upgraded = améliore : { $what }
    .returned = rend : { $what }
    .gained = gagne : { $what }
    .dismissed = renvoie { $what }
    .climbed = avance de { $what } au monastère

## My tavern

tavernes-panel-heading = ### { $name } · Manche { $round }/{ $rounds }
tavernes-refresh = Actualiser
tavernes-waiting = ⏳ On attend { $names }.
tavernes-ask-gift = **Choisis le bonus de la manche.** Une carte va sur ta pioche : tu la tires tout de suite.
tavernes-ask-free-upgrade = **Dernière manche : améliore une tuile gratuitement.** Elle agit aussitôt, mais n’apporte pas de noble.
tavernes-gift =
    .guest = Client à 3 bières
    .die = Dé de couleur
    .merchant = { tavernes-card.merchant }
    .dishwasher = { tavernes-card.dishwasher }
    .table = { tavernes-card.table }
    .supplier = { tavernes-card.supplier }
tavernes-none-left = { $gift } (pile vide)
tavernes-does =
    .guest = Paie mieux que tes habitués
    .die = Un dé de plus, pour cette manche seulement
    .merchant = 1 bière, sans dé
    .dishwasher = +1 sur un dé
    .waitress = Un dé de plus
    .table = Un client de plus
    .supplier = +1 bière par dé posé sur le livreur
tavernes-upgrade-does =
    .safe = Garde 5 doublons entre deux manches, au lieu de 2
    .store = Garde 5 bières entre deux manches, au lieu de 2
    .barrel = Le tonneau donne 2 bières, au lieu de 1
    .dishwasher = Un plongeur à chaque pioche à venir
    .cashbox = La caisse donne 3 doublons, au lieu de 1
    .monk = 2 pas par dé au monastère, au lieu de 1
    .waitress = Une serveuse à chaque pioche à venir
    .table = Une quatrième table à chaque pioche à venir
    .supplier = 2 bières par dé sur le livreur, au lieu de 1
tavernes-upgrade-menu = Améliorer quelle tuile ?
tavernes-ask-keep = **Ce tirage te convient ?** Repiocher coûte un client du comptoir (tu en as { $count }) ; si tu le gardes, il vaudra un pas au monastère.
tavernes-keep = Garder
tavernes-redraw = Repiocher
tavernes-ask-pick = **Prends un dé sur ton sous-bock** ({ $number } sur 4). Les autres passent au joueur suivant. Chaque bouton montre le meilleur usage du dé.
tavernes-pick-held = **Tu as choisi { $die }.** Personne ne le voit encore, et tu peux changer tant que les joueurs avant toi n’ont pas choisi : on attend { $name }.
tavernes-a-guest = Client
tavernes-unused = Inutilisé
tavernes-nothing = rien du tout
tavernes-plan-yields = Ainsi posés, tes dés rapportent **{ $gain }**.
tavernes-your-turn = ▶️ **C’est ton tour.**
tavernes-prepare = -# { $name } joue. Tu peux déjà préparer tout ton tour.
tavernes-accept = Accepter
tavernes-edit = Modifier
tavernes-taste =
    .coins = Plus de doublons
    .beer = Plus de bière
    .balanced = Équilibré
tavernes-edit-help = -# Un menu par dé. Les plongeurs servent tout seuls, au besoin.
tavernes-cash-now = L’encaisser maintenant
tavernes-needs-lift = { $count ->
    [one] Utilise un plongeur
   *[other] Utilise { $count } plongeurs
    }
tavernes-pushes = Déplace le dé qui s’y trouve
tavernes-to-spend = Tu as **{ $purse }** à dépenser.
tavernes-so-far = -# Gagné pendant ce tour : { $cards }
tavernes-interrupted = ⚠️ Quelqu’un a pris ce que tu comptais acheter : ton tour s’arrête à cette étape.{ $count ->
    [0] {""}
   *[other] {" "}Non acheté : { $lost }.
    }
tavernes-still-open = 🙏 **Le monastère t’a donné quelque chose : ton tour n’est pas fini.**
tavernes-next-bonus = -# ⛪ Tu es sur la case { $space }. Dans { $distance } : { $bonus }.
tavernes-counter-guests = { $count ->
    [one] un client du comptoir
   *[other] { $count } clients du comptoir
    }
tavernes-with-bonus = { $detail } · tout de suite : { $bonus }
tavernes-adds = En tout : { $gain }
tavernes-adds-nothing = N’ajoute rien
tavernes-spend =
    .upgrade = ⭐ Améliorer une tuile, et gagner un noble
    .beer = 🍺 Recruter un client, ou des nobles
    .buy = 🪙 Acheter des cartes, une de chaque sorte
tavernes-cannot-spend =
    .upgrade = Aucune amélioration à ta portée
    .beer = Aucun client à ta portée
    .buy = Aucune carte à ta portée
tavernes-from = dès { $price }
tavernes-nobles = { $count ->
    [one] 1 noble
   *[other] { $count } nobles
    }
tavernes-points = { $count } { $count ->
    [one] point
   *[other] points
    }
tavernes-guest-detail = Un { $die } rapporte { $coins } · { $points }
tavernes-pray = { $count ->
    [0] Prier
   *[other] Prier +{ $count }
    }
tavernes-donate = Client du comptoir → 1 pas
tavernes-dice = Dés
tavernes-undo = Annuler
tavernes-restart = Tout reprendre
tavernes-end-turn = Finir mon tour
tavernes-ready = Prêt
tavernes-wasting = { $label } (perdre { $waste })
tavernes-ask-return = **{ $tile } :** chaque carte de ce type que tu rends retire { $discount } doublons au prix. Elle quitte ton paquet pour de bon, avec ses points.
tavernes-how-many = En rendre combien ?
tavernes-return = { $count ->
    [0] Tout garder
   *[other] En rendre { $count }
    } · { $price }
tavernes-ask-dismissal = **Tu peux renvoyer un client attablé**, pour de bon. { $left ->
    [0] À la dernière manche, tu n’as rien à y gagner.
   *[other] Un habitué de moins laisse la place à de meilleurs clients.
    }
tavernes-dismiss-menu = Qui renvoyer ?
tavernes-nobody = Personne
tavernes-is-ready = ✅ **C’est prêt.** Ton tour se jouera tout seul, sauf si on te prend ce qu’il te faut. { $name } joue.

## Refusals

tavernes-not-now = Ce n’est pas possible à ce moment de la manche.
tavernes-gifts-in-order = Une pile de bonus est presque vide, on choisit donc à tour de rôle : c’est à { $seat }.
tavernes-turn-over = Ton tour est fini pour cette manche.
tavernes-nothing-to-undo = Il n’y a rien à annuler.
tavernes-already-ready = Ton tour est marqué comme prêt. Appuie sur Annuler pour le modifier.
tavernes-dismiss-first = Dis d’abord si tu renvoies un client.
tavernes-no-dismissal = Seul un client attablé, ni noble ni porteur d’un dé, peut être renvoyé.
tavernes-one-of-each = Tu ne peux acheter qu’une carte de chaque sorte par tour.
tavernes-pile-empty = Cette pile est vide.
tavernes-already-upgraded = Cette tuile est déjà améliorée.
tavernes-too-few-cards = Tu n’as pas autant de ces cartes en jeu.
tavernes-one-guest = Tu ne peux recruter qu’un client par tour ; les nobles ne comptent pas.
tavernes-guest-gone = Ce client n’est plus à recruter.
tavernes-too-few-coins = Tu n’as pas assez de doublons : rien n’a été acheté.
tavernes-too-little-beer = Tu n’as pas assez de bière.
tavernes-die-does-not-fit = Ce dé ne peut pas aller là : la case a déjà servi, ou demande une autre valeur.

## /tavernes rules

tavernes-rules-1 =
    ## Les Tavernes en une minute
    Tu tiens une taverne. Les clients paient en 🪙 doublons, les livreurs apportent de la 🍺 bière, et les deux achètent de meilleures cartes. Après **8 manches**, tes cartes font ton score : un 👑 **noble vaut 10**, bien plus que tout le reste.

    À chaque manche, dans ton panneau privé **Ma taverne** :
    1. Prends le bonus de la manche. Tes cartes sont tirées jusqu’à remplir tes tables.
    2. Choisis quatre dés, un par un, sur des sous-bocks qui font le tour de la table.
    3. Accepte les places proposées pour tes dés, ou change-les.
    4. Dépense, puis finis ton tour.

    Tout le monde joue en même temps ; seuls les achats prennent effet à tour de rôle.
tavernes-rules-2 =
    ## Les dés
    - 🧑 Un **client** prend un dé de la valeur indiquée, et paie autant de doublons. Tous tes nobles partagent une table.
    - 💰 La **caisse** prend un dé quelconque pour 1 doublon ; le 🛢️ **tonneau**, pour 1 bière.
    - 🛒 Le **livreur** prend tous les 1 et les 6, pour 1 bière chacun.
    - 🙏 Le **moine** prend tous les 5, pour un pas au monastère, dont les cases donnent des bonus.
    ## Les cartes Taverne, dans la manche où elles sortent
    - 🍻 **Marchand** : { tavernes-does.merchant }.
    - 🧽 **Plongeur** : { tavernes-does.dishwasher }.
    - 💁 **Serveuse** : { tavernes-does.waitress }, trois au plus.
    - 🪑 **Table** : { tavernes-does.table }.
    - 🛒 **Livreur** : { tavernes-does.supplier }.
tavernes-rules-3 =
    ## Dépenser
    - 🪙 Des **cartes Taverne**, une de chaque sorte par tour.
    - 🪙 Des **améliorations**, qui durent toute la partie et **apportent chacune un noble**. Rendre des cartes en jeu du même type en fait baisser certaines.
    - 🍺 **Un client** par tour, dont tu reçois aussitôt le bonus.
    - 🍺 Des **nobles** : un, deux ou trois pour 9, 14 ou 18 bières.

    Ce que tu gagnes va sur ta pioche, pour la manche suivante. Tu ne gardes que **2 doublons et 2 bières** d’une manche à l’autre : dépense le reste.

    Les dés sont encaissés pour toi, le plus tard possible, pour profiter d’une amélioration. Jusqu’à la fin de ton tour, **Annuler** reprend tout ce que tu veux.
tavernes-rules-4 =
    ## Les clients du comptoir, et la fin
    Les manches 1, 4 et 6 apportent un **client du comptoir** : dépense-le pour refaire un mauvais tirage, ou pour un pas au monastère.

    Le plus de points l’emporte. À égalité, c’est le plus gros stock de doublons et de bières ; sinon, la victoire est partagée.
    -# Sur les images, un dé étoilé est un dé de couleur, « +1 » l’aide d’un plongeur, et une coche un dé encaissé. « −3 » est la remise par carte rendue. Une carte Taverne montre son prix, ses points et combien il en reste. La cocarde désigne le premier joueur.
    ### Matériel de remplacement
    Les clients, les bonus du monastère, les points des cartes Taverne et plusieurs prix sont **de notre invention**, ou déduits : ceux du jeu édité diffèrent. C’est la partie standard, sans les modules suivants.
    -# Adaptation non officielle des Tavernes de la Vallée Profonde, de Wolfgang Warsch (Schmidt).
