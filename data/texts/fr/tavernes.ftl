tavernes-title = Les Tavernes de la Vallée Profonde
tavernes-short-title = Les Tavernes
tavernes-help = `/tavernes lancer` : des cartes, des dés et des nobles. 2 à 4 joueurs.

## Commands

tavernes-command = Les Tavernes de la Vallée Profonde : des cartes, des dés, et la meilleure taverne
tavernes-start = Lancer une partie des Tavernes dans ce salon
    .players = Combien de places, la tienne comprise (2 à 4)

## The board

tavernes-heading = ### Les Tavernes · Manche { $round }/{ $rounds }
tavernes-my-tavern = Ma taverne
tavernes-phase =
    .evening = Les clients arrivent : ouvre **Ma taverne**.
    .draft = Choisis ton dé ({ $number } sur 4) dans **Ma taverne**.
    .service = Joue ou prépare ton tour dans **Ma taverne**.
tavernes-new-here = -# Le meilleur score gagne. Tu débutes ? `/tavernes apprendre`
tavernes-winners = ## 🏆 { $names } { $count ->
    [one] l’emporte !
   *[other] se partagent la victoire !
    }
tavernes-score = { $name } : **{ $total } points**
tavernes-tie-break = En cas d’égalité, le plus gros stock de doublons et de bières l’emporte : { $stored }.{ $count ->
    [one] {""}
   *[other] {" "}Égalité là aussi : la victoire est partagée.
    }

## What happened

tavernes-round-began = 🌙 **Manche { $round }** : { $round ->
    [1] on allume les lampes.
    [2] la Vallée a soif.
    [3] on se passe le mot.
    [4] les bancs se remplissent.
    [5] on chante jusque tard.
    [6] le château en parle.
    [7] les tonneaux se vident.
   *[other] dernière tournée !
    }
tavernes-gifted = { $name } prend { $cards } en bonus ({ $points }).
tavernes-gift-lost = { $name } choisit une pile vide et perd son bonus.
tavernes-rolled-gift = { $name } prend un dé de plus en bonus et obtient un { $die }.
tavernes-upgraded-free = { $name } améliore gratuitement { $tile }.
tavernes-redrew = { $name } dépense un client du comptoir pour repiocher.
tavernes-rolled = 🎲 Les dés roulent sur les sous-bocks.
tavernes-service-began = 🔔 Le service commence{ $count ->
    [0] .
   *[other] , avec ces dés : { $hands }
    }
tavernes-turn-ended = { $name } { $deeds }.
tavernes-quiet-turn = { $name } essuie ses chopes.
tavernes-deed =
    .returned = rend { $cards } ({ $points })
    .upgraded = améliore { $tiles } ({ $cards }, { $points })
    .bought = achète { $cards } ({ $points })
    .recruited = recrute { $cards } ({ $points })
    .brought = { $deed } avec { $cards } en prime ({ $points })
    .invited = invite { $cards } ({ $points })
    .received = reçoit { $cards } ({ $points })
    .climbed = fait { $steps } au monastère
    .rewarded = { $deed } ({ $cards }, { $points })
    .dismissed = renvoie { $cards } ({ $points })
tavernes-some =
    .merchant = { $count ->
        [one] un marchand
       *[other] { $count } marchands
    }
    .dishwasher = { $count ->
        [one] un plongeur
       *[other] { $count } plongeurs
    }
    .waitress = { $count ->
        [one] une serveuse
       *[other] { $count } serveuses
    }
    .table = { $count ->
        [one] une table
       *[other] { $count } tables
    }
    .supplier = { $count ->
        [one] un livreur
       *[other] { $count } livreurs
    }
    .noble = { $count ->
        [one] un noble
       *[other] { $count } nobles
    }
tavernes-the-tile =
    .safe = son coffre
    .store = son entrepôt
    .barrel = son tonneau
    .dishwasher = sa tuile Plongeur
    .cashbox = sa caisse
    .monk = sa tuile Moine
    .waitress = sa tuile Serveuse
    .table = sa tuile Tables
    .supplier = sa tuile Livreur

## My tavern

tavernes-panel-heading = ### { $name } · Manche { $round }/{ $rounds }
tavernes-refresh = Actualiser
tavernes-waiting = ⏳ On attend { $name }.
    .others = ⏳ On attend les autres taverniers.
    .seat = ⏳ On attend qu’une place libre soit prise.
tavernes-last-turn = -# Tour précédent : { $summary }
tavernes-my-deck = Mes cartes
tavernes-deck-help = **Tes cartes font ton score.**
    -# Elles sont triées ici, pas dans l’ordre où elles sortiront. Ce que tu obtiens va sur la pioche ; quand elle est vide, on mélange la défausse.
tavernes-order-keep =
    .on = Garder tous mes tirages
    .off = Décider à chaque tirage
tavernes-order-draft =
    .on = Choisir pour moi
    .off = Choisir moi-même
tavernes-draws-kept = -# 📌 Tes tirages sont gardés d’office.
tavernes-draw-was-kept = -# 📌 Tirages gardés d’office (à changer dans **Mes cartes**).
tavernes-offer-to-draft = -# Tu t’absentes ? Le bot peut choisir tes dés pour cette manche.
tavernes-drafting-for-you = 🤖 Le bot choisit tes dés pour cette manche. Si tes rappels sont actifs, on t’appellera à ton tour.
tavernes-ask-gift = **Choisis ton bonus pour cette manche.** Il entre en jeu aussitôt.
tavernes-ask-free-upgrade = **Dernière manche : améliore une tuile gratuitement.** Elle agit aussitôt, mais n’apporte pas de noble.
tavernes-gift =
    .guest = Client
    .die = Dé en plus
    .merchant = { tavernes-card.merchant }
    .dishwasher = { tavernes-card.dishwasher }
    .table = { tavernes-card.table }
    .supplier = { tavernes-card.supplier }
tavernes-none-left = { $gift } (pile vide)
tavernes-does =
    .guest = Paie mieux que tes habitués
    .die = Un dé de plus, pour cette manche seulement
    .merchant = +1 bière
    .dishwasher = +1 sur un dé
    .waitress = Un dé de plus
    .table = Un client de plus
    .supplier = +1 bière par dé posé sur le livreur
tavernes-card-detail = { $does } quand la carte sort · { $points }
tavernes-upgrade-does =
    .safe = Garde 5 doublons entre deux manches, au lieu de 2
    .store = Garde 5 bières entre deux manches, au lieu de 2
    .barrel = Le tonneau donne 2 bières, au lieu d’une
    .dishwasher = +1 sur un dé à chaque manche{ tavernes-upgrade-starts }
    .cashbox = La caisse donne 3 doublons, au lieu d’un
    .monk = 2 pas par dé au monastère, au lieu d’un
    .waitress = Un dé de plus à chaque manche{ tavernes-upgrade-starts }
    .table = Une quatrième table{ tavernes-upgrade-starts }
    .supplier = 2 bières par dé sur le livreur, au lieu d’une
tavernes-upgrade-starts = { $when ->
    [tonight] {""}
   *[later] , dès ton prochain tirage
    }
tavernes-upgrade-menu = Quelle tuile améliorer ?
tavernes-ask-keep = **Tu gardes ce tirage ?**
    -# Repiocher coûte un client du comptoir (tu en as { $count }). Sinon, il pourra te faire avancer d’un pas au monastère.
tavernes-keep = Garder
tavernes-redraw = Repiocher
tavernes-ask-pick = **Quel dé prends-tu ?**
tavernes-extra-dice = -# { $count ->
    [one] Ton dé de couleur vient d’une serveuse ou d’un bonus.
   *[other] Tes dés de couleur viennent des serveuses ou d’un bonus.
    }
tavernes-use = { $space } : { $gain }
tavernes-no-use = Ne sert à rien
tavernes-side-effect = -# Avec le { $die }, tes autres dés changent de place : { $change }.
tavernes-pick-held = **Tu as choisi le { $die }.** C’est secret, et tu peux changer d’avis tant que ceux qui te précèdent n’ont pas choisi.
tavernes-a-guest = Client
tavernes-unused = Inutilisé
tavernes-nothing = rien du tout
tavernes-forced-picks = -# Quand tu n’avais pas le choix, le dé a été pris d’office.
tavernes-plan-yields = Tes dés rapportent **{ $gain }**.
tavernes-rest-yields = Les dés pas encore encaissés rapportent **{ $gain }**.
tavernes-plan-purse = -# Avec ce que tu as déjà : { $purse } à dépenser.
tavernes-could-bring = -# ⚠️ Placés autrement, ils rapporteraient { $gain }.
tavernes-your-turn = ▶️ **C’est ton tour.**
tavernes-prepare = -# En attendant ton tour, tu peux déjà le préparer.
tavernes-accept = Valider
tavernes-edit = Déplacer les dés
tavernes-taste =
    .coins = Plus de doublons
    .beer = Plus de bière
    .balanced = Équilibrer
tavernes-cash-now = L’encaisser maintenant
    .help = Rarement utile : les dés sont encaissés pour toi
tavernes-also-moves = { $count ->
    [one] Déplace aussi un { $die }
   *[other] Déplace { $count } autres dés
    }
tavernes-in-all = Bilan : { $change }
tavernes-same-total = Ton total ne change pas
tavernes-needs-lift = { $count ->
    [one] Utilise un plongeur
   *[other] Utilise { $count } plongeurs
    }
tavernes-to-spend = Tu as **{ $purse }** à dépenser.
tavernes-nothing-to-buy = Tu ne peux rien acheter pour l’instant.
tavernes-interrupted = ⚠️ Quelqu’un a pris ce que tu comptais acheter : ton tour est à reprendre à partir de là.{ $count ->
    [0] {""}
   *[other] {" "}Tu n’as pas eu : { $lost }.
    }
tavernes-still-open = 🙏 **Le monastère t’a donné quelque chose : ton tour n’est pas fini.**
tavernes-next-bonus = -# ⛪ Encore { $distance } au monastère : { $bonus }.
    .praying = -# ⛪ Tu prieras d’office en fin de tour. Encore { $distance } : { $bonus }.
tavernes-last-round = -# 🌙 Dernière manche : { $count ->
    [0] seuls les points comptent.
    [one] dépense ton client du comptoir.
   *[other] dépense tes { $count } clients du comptoir.
    }
tavernes-with-bonus = { $detail } · tout de suite : { $bonus }
tavernes-spend =
    .upgrade = 🪙 Améliorer une tuile (un noble en prime)
    .beer = 🍺 Recruter un client, inviter des nobles
    .buy = 🪙 Acheter des cartes, une par sorte
tavernes-from = dès { $price }
tavernes-nobles = { $count ->
    [one] 1 noble
   *[other] { $count } nobles
    }
tavernes-points = { $count } { $count ->
    [one] point
   *[other] points
    }
tavernes-guest-detail = Paie { $coins } pour un { $die } · { $points }
tavernes-pray = Prier : { tavernes-steps }
tavernes-donate = Client du comptoir → 1 pas
tavernes-dice = Dés
tavernes-undo = Annuler
tavernes-restart = Recommencer
tavernes-end-turn = Finir mon tour
tavernes-ready = J’ai fini
tavernes-wasting = Finir (perte : { $waste })
    .ready = Fini (perte : { $waste })
tavernes-ask-return = **Cette amélioration coûte { $price }**, moins { $discount } par carte { $card } en jeu que tu rends. Une carte rendue est perdue pour de bon, avec ses points.
tavernes-how-many = Combien de cartes rends-tu ?
tavernes-return = { $count ->
    [0] Tout garder
   *[other] En rendre { $count }
    } · { $price }
tavernes-ask-dismissal = **Tu peux renvoyer un client attablé**, pour de bon. { $left ->
    [0] À la dernière manche, tu n’as rien à y gagner.
   *[other] Tu gardes ce qu’il a payé, et tes meilleurs clients viendront plus souvent.
    }
tavernes-dismiss-menu = Qui renvoyer ?
tavernes-nobody = Personne
tavernes-is-ready = ✅ **C’est prêt.** Ton tour se jouera tout seul, sauf si on te prend ce qu’il te faut.

## Refusals

tavernes-not-now = Ce n’est pas possible à ce moment de la manche.
tavernes-draft-over = Les dés de cette manche sont déjà tous choisis.
tavernes-gifts-in-order = Une pile de bonus est presque vide, on choisit donc à tour de rôle : c’est à { $seat }.
tavernes-turn-over = Ton tour est fini pour cette manche.
tavernes-nothing-to-undo = Il n’y a rien à annuler.
tavernes-already-ready = Tu as déjà fini ton tour. Appuie sur Annuler pour le modifier.
tavernes-dismiss-first = Dis d’abord si tu renvoies un client.
tavernes-no-dismissal = Tu ne peux renvoyer qu’un client attablé, sauf si c’est un noble ou si son dé reste à encaisser.
tavernes-one-of-each = Tu ne peux acheter qu’une carte de chaque sorte par tour.
tavernes-pile-empty = Cette pile est vide.
tavernes-already-upgraded = Cette tuile est déjà améliorée.
tavernes-too-few-cards = Tu n’as pas autant de ces cartes en jeu.
tavernes-one-guest = Tu ne peux recruter qu’un client par tour ; les nobles ne comptent pas.
tavernes-guest-gone = Ce client n’est plus disponible.
tavernes-too-few-coins = Tu n’as pas assez de doublons : rien n’a été acheté.
tavernes-too-little-beer = Tu n’as pas assez de bière.
tavernes-die-does-not-fit = Ce dé ne peut pas aller là : la case a déjà servi, ou demande une autre valeur.

## /tavernes rules

tavernes-rules-1 =
    ## Les Tavernes en une minute
    Tu tiens une taverne. Les clients paient en 🪙 doublons, les livreurs apportent de la 🍺 bière, et tu t’en sers pour acheter de meilleures cartes. Après **8 manches**, tes cartes font ton score : un 👑 **noble vaut 10 points**, bien plus que tout le reste.

    À chaque manche, dans ton panneau privé **Ma taverne** :
    1. Prends le bonus de la manche. Le bot tire ensuite tes cartes jusqu’à ce que tes tables soient pleines.
    2. Choisis quatre dés, un par un, sur des sous-bocks qui font le tour de la table.
    3. Valide le placement proposé pour tes dés, ou change-le.
    4. Dépense, puis finis ton tour.

    Tout le monde joue en même temps ; seuls les achats prennent effet à tour de rôle. Ton paquet est dans **Mes cartes**. Si tu dois t’absenter, le bot peut garder tes tirages et choisir tes dés.
tavernes-rules-2 =
    ## Les dés
    - 🧑 Un **client** prend un dé de la valeur indiquée, et paie autant de doublons. Tous tes nobles partagent une table.
    - 💰 La **caisse** prend un dé quelconque pour 1 doublon ; le 🛢️ **tonneau**, pour 1 bière.
    - 🛒 Le **livreur** prend tous les 1 et les 6, pour 1 bière chacun.
    - 🙏 Le **moine** prend tous les 5, pour un pas au monastère, dont les cases donnent des bonus.
    ## Les cartes Taverne, dans la manche où elles sortent
    - 🍻 **Marchand** : { tavernes-does.merchant }.
    - 🧽 **Plongeur** : { tavernes-does.dishwasher }.
    - 💁 **Serveuse** : { tavernes-does.waitress }, trois au plus.
    - 🪑 **Table** : { tavernes-does.table }.
    - 🛒 **Livreur** : { tavernes-does.supplier }.
tavernes-rules-3 =
    ## Dépenser
    - 🪙 Des **cartes Taverne**, une de chaque sorte par tour.
    - 🪙 Des **améliorations**, qui durent toute la partie et **apportent chacune un noble**. Rendre des cartes en jeu du même type fait baisser le prix de certaines.
    - 🍺 **Un client** par tour, dont tu reçois aussitôt le bonus.
    - 🍺 Des **nobles** : un, deux ou trois pour 9, 14 ou 18 bières.

    Ce que tu gagnes va sur ta pioche, pour la manche suivante. Tu ne gardes que **2 doublons et 2 bières** d’une manche à l’autre : dépense le reste.

    Les dés sont encaissés pour toi, le plus tard possible, pour profiter d’une amélioration. Jusqu’à la fin de ton tour, **Annuler** te permet de revenir en arrière.
tavernes-rules-4 =
    ## Les clients du comptoir, et la fin
    Les manches 1, 4 et 6 apportent un **client du comptoir** : dépense-le pour refaire un mauvais tirage, ou pour un pas au monastère.

    Le meilleur score l’emporte. En cas d’égalité, le plus gros stock de doublons et de bières départage ; si elle persiste, la victoire est partagée.
    -# Sur les images, un dé étoilé est un dé de couleur, « +1 » l’aide d’un plongeur, et une coche un dé encaissé. Un blason indique des points, une étincelle une nouveauté, et ce qui est estompé est trop cher. Un prix barré baisse si tu rends des cartes. Chaque portrait au mur est un noble. Un nombre sur une carte blanche dit combien il en reste. La cocarde désigne le premier joueur.
    ### Matériel de remplacement
    Les clients, les bonus du monastère, les points des cartes Taverne et plusieurs prix sont **de notre invention**, ou déduits : ceux du jeu édité diffèrent. C’est le jeu de base, sans ses autres modules.
    -# Adaptation non officielle des Tavernes de la Vallée Profonde, de Wolfgang Warsch (Schmidt).
