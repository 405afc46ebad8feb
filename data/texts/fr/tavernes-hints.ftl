## The evening

tavernes-hint-gift = Choisis **{ $name }** ({ $does }) : c’est le meilleur bonus pour ta taverne.
tavernes-hint-gift-gone = Choisis **{ $name }**, même si la pile est vide : l’autre bonus ne t’aiderait pas.
tavernes-hint-free-upgrade = Améliore **{ $name }** ({ $does }) : c’est ce qui devrait rapporter le plus ce soir.
tavernes-hint-draw = des clients qui peuvent payer { $coins } et { $cards ->
    [0] aucune carte Taverne
    [one] 1 carte Taverne
   *[other] { $cards } cartes Taverne
    }
tavernes-hint-keep = Appuie sur **{ tavernes-keep }** : avec { tavernes-hint-draw }, un autre tirage ne vaut pas un client du comptoir.
tavernes-hint-redraw = Appuie sur **{ tavernes-redraw }** : tu as { tavernes-hint-draw }, et un autre tirage devrait faire mieux.

## The draft

tavernes-hint-lifted = { $lift ->
    [0] {""}
    [one] avec un plongeur,{" "}
   *[other] avec { $lift } plongeurs,{" "}
    }
tavernes-hint-pick-guest = Prends le **{ $die }** : { tavernes-hint-lifted }il sert un client pour { $coins }.
tavernes-hint-pick-station = Prends le **{ $die }** : { tavernes-hint-lifted }il rapporte { $gain } { $station ->
    [cashbox] à la caisse
    [barrel] au tonneau
    [supplier] chez le livreur
   *[monk] au monastère
    }.
tavernes-hint-pick-spare = Prends le **{ $die }** : il n’ajoute rien pour l’instant, mais aucun autre dé ne promet un meilleur tour.

## Placing the dice

tavernes-hint-accept = Appuie sur **{ tavernes-accept }** : tes dés rapportent { $gain }, et les déplacer n’apporterait rien ou presque.
tavernes-hint-taste = Appuie sur **{ $name }** : tes dés rapportent alors { $gain }, dont tu feras meilleur usage.
tavernes-hint-edit = Appuie sur **{ tavernes-edit }** et pose { $places } : cela rapporte { $gain }, dont tu feras meilleur usage.

## Spending

tavernes-hint-upgrade = Améliore **{ $name }** pour { $coins }{ $returned ->
    [0] {""}
    [one] , en rendant 1 carte
   *[other] , en rendant { $returned } cartes
    } : tu gagnes aussi un noble, qui vaut { $points }.
tavernes-hint-buy = Achète la carte **{ $name }** pour { $coins } : elle va sur ta pioche, pour la manche suivante ({ $does }).
tavernes-hint-buy-last = Achète la carte **{ $name }** pour { $coins } : la partie se termine, et elle vaut { $points }.
tavernes-hint-recruit = Recrute **{ $name }** pour { $beer } : ce client vaut { $points }, et paie { $coins } pour un { $die }.
tavernes-hint-recruit-last = Recrute **{ $name }** pour { $beer } : la partie se termine, et ce client vaut { $points }.
tavernes-hint-invite = Invite **{ $nobles }** pour { $beer } : cela vaut { $points }.
tavernes-hint-pray = Appuie sur **Prier** : tes dés posés sur le moine donnent { $steps } au monastère.
tavernes-hint-donate = Appuie sur **{ tavernes-donate }** : { $away ->
    [one] ce pas atteint le prochain bonus du monastère
   *[other] le prochain bonus du monastère est à { $away } pas
    } ({ $bonus }).
tavernes-hint-donate-idly = Appuie sur **{ tavernes-donate }** : cela donne un pas au monastère.
tavernes-hint-dismiss = Renvoie **{ $name }** : ce client ne paie que { $coins }, et prend la table d’un meilleur.
tavernes-hint-dismiss-nobody = Choisis **{ tavernes-nobody }** : perdre un de ces clients ne t’apporterait rien.
tavernes-hint-end = Appuie sur **{ $when ->
    [later] { tavernes-ready }
   *[now] { tavernes-end-turn }
    }** : plus aucun achat n’en vaut la peine, et tu gardes { $gain }.
