## The evening

tavernes-hint-gift = Choisis **{ $name }** ({ $does }).
tavernes-hint-gift-gone = Choisis **{ $name }**, même si la pile est vide : l’autre bonus ne t’aiderait pas.
tavernes-hint-free-upgrade = Améliore **{ $name }** ({ $does }) : c’est ce qui devrait rapporter le plus ce soir.
tavernes-hint-draw = { $cards ->
    [0] seulement
    [one] 1 carte Taverne et
   *[other] { $cards } cartes Taverne et
    } des clients qui peuvent payer { $coins }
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

tavernes-hint-accept = Appuie sur **{ tavernes-accept }** : tes dés rapportent { $gain }{ tavernes-hint-buying }.
tavernes-hint-taste = Appuie sur **{ $name }** : tes dés rapportent alors { $gain }{ tavernes-hint-buying }.
tavernes-hint-edit = Appuie sur **{ tavernes-edit }** et pose { $places } : cela rapporte { $gain }{ tavernes-hint-buying }.
tavernes-hint-buying = { $bought ->
    [0] {""}
   *[other] , et tu pourras t’offrir { $purchases }
    }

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
tavernes-hint-climb = { $short ->
    [0] tu atteins le prochain bonus du monastère
   *[other] tu arrives à { $short } pas du prochain bonus du monastère
    } ({ $bonus })
tavernes-hint-pray = Appuie sur **Prier** avant de dépenser davantage : avec { $steps }, { tavernes-hint-climb }.
tavernes-hint-pray-idly = Appuie sur **Prier** : tes dés posés sur le moine donnent { $steps } au monastère.
tavernes-hint-donate = Appuie sur **{ tavernes-donate }** : { tavernes-hint-climb }, ce qui vaut mieux que de garder ce client du comptoir.
tavernes-hint-donate-idly = Appuie sur **{ tavernes-donate }** : cela donne un pas au monastère.
tavernes-hint-dismiss = Renvoie **{ $name }** : tu perds un client qui paie { $coins } et vaut { $points }, mais tes autres cartes sortiront plus souvent.
tavernes-hint-dismiss-nobody = Choisis **{ tavernes-nobody }** : perdre un de ces clients ne t’apporterait rien.
tavernes-hint-ending = { $when ->
    [later] { tavernes-ready }
   *[now] { tavernes-end-turn }
    }
tavernes-hint-kept = { $amount ->
    [0] tu n’as rien à mettre de côté
   *[other] tu gardes { $gain }
    }
tavernes-hint-end = Appuie sur **{ tavernes-hint-ending }** : { tavernes-hint-kept }.
tavernes-hint-end-spent = Appuie sur **{ tavernes-hint-ending }** : tu ne peux plus rien acheter, et { tavernes-hint-kept }.

## Why the next best move is not as good

tavernes-hint-an-upgrade = l’amélioration { $name }
tavernes-hint-a-card = la carte { $name }
tavernes-hint-rounds = { $rounds ->
    [one] la dernière manche
   *[other] les { $rounds } manches qui restent
    }
tavernes-why-not =
    .gift = { $gift ->
        [die] Un dé ne servirait que ce soir, alors que cette carte compte au score et te reste pour { tavernes-hint-rounds }.
        [guest] Il faudrait au client une table et le bon dé, alors que cette carte s’en passe.
        [merchant] Un marchand ne donnerait qu’une bière à chaque passage.
        [table] Chaque 1 et chaque 6 donnera plus de bière pour tes nobles, alors qu’un client de plus attend le bon dé.
       *[supplier] Elle te fait aussi piocher plus de cartes, alors qu’un livreur ne sert qu’à tes 1 et tes 6.
        }
    .card = Cela devrait te rapporter plus que la carte { $name } sur { tavernes-hint-rounds }.
    .gift-gone = L’autre bonus, { $name }, est épuisé.
    .free-upgrade = Vient ensuite { $name } ({ $does }).
    .draw = { $cards ->
        [0] Il n’y a aucune carte Taverne
        [one] Il y a 1 carte Taverne
       *[other] Il y a { $cards } cartes Taverne
        } parmi les { $left } que tu n’as pas piochées.
    .poorer = Le deuxième choix, le { $die }, rapporte moins ({ $gain }).
    .generous = En prenant le { $die }, tu passerais ce { $left } à { $player }, qui pourrait en tirer { $gain }.
    .can-wait = Le { $die } peut attendre : il y en a un sur le prochain sous-bock que tu recevras.
    .no-richer = Le { $die } ne rapporte pas plus ({ $gain }).
    .less-useful = Le { $die } rapporte { $gain } tout de suite, mais devrait moins te servir une fois tous les dés pris.
    .placed-otherwise = Le deuxième meilleur placement ne fait pas mieux : { $gain }{ tavernes-hint-for }.
    .as-placed = Le placement actuel fait moins bien : { $gain }{ tavernes-hint-for }.
    .unspent = Sans cela, ton tour vaudrait { $points } au lieu de { $rather }{ $amount ->
        [0] {""}
       *[other] , et tu perdrais { $gain }
        }.
    .scores-less = Tu pourrais prendre { $purchases } à la place, mais ton tour vaudrait { $points } au lieu de { $rather }.
    .scores-as-much = Avec { $purchases } à la place, ton tour { $rounds ->
        [0] ne vaudrait pas plus de points
       *[other] vaudrait autant, mais tu devrais moins gagner sur { tavernes-hint-rounds }
        }.
    .earns-less = Avec { $purchases } à la place, ton tour vaudrait { $points } au lieu de { $rather }, mais tu devrais moins gagner sur { tavernes-hint-rounds }.
    .not-worth-it = Tu peux encore t’offrir { $purchases }, mais ta taverne devrait s’en passer sans rien y perdre.
tavernes-hint-for = { $bought ->
    [0] {""}
   *[other] , pour t’offrir { $purchases }
    }
