affames-title = Affamés
affames-short-title = Affamés
affames-help = `/affamés lancer` : nourrir ensemble les créatures. 1 à 4 joueurs.

## Commands

name-affames = affamés
name-no_black_border = sans_liseré_noir
name-difficulty = difficulté
name-repair_2 = réparer_2
affames-command = Affamés : nourrir ensemble les créatures avant qu’elles ne cassent la porte
affames-start = Lancer une partie d’Affamés dans ce salon
    .players = Combien de joueurs, toi compris (1 à 4). C’est en solo que c’est le plus dur
    .difficulty = La difficulté (facile par défaut). Les options suivantes servent à l’ajuster
    .face = La face du plateau : en B, il y a moins de place et le fromage coûte plus cher
    .mode = Le nombre de créatures, avec ou sans chef de village
    .solo_psycho = Tenir toi-même les 2 ou 3 places
    .one_phone = Jouer toutes les places sur ton téléphone, avec tes enfants par exemple
    .short_game = Règle maison : moins de créatures, pour une partie d’une dizaine de minutes
    .strong_gate = Règle maison : la porte a 12 planches au lieu de 6
    .no_black_border = Écarter les créatures difficiles, pour une partie plus douce
    .repair_2 = Réparer la porte remet 2 planches au lieu d’une, pour une partie plus douce
affames-difficulty-gentle = Découverte : sans les créatures difficiles, pour débuter ou avec des enfants
affames-difficulty-easy = Facile : toutes les créatures, et de la place au village
affames-difficulty-normal = Normal : moins de place au village, et un fromage plus cher
affames-difficulty-hard = Difficile : comme en normal, avec plus de créatures
affames-face-A = A : facile
affames-face-B = B : normal
affames-mode-standard = Standard : 7 créatures par joueur
affames-mode-hardcore = Hardcore : 8 créatures par joueur (plus dur)
affames-mode-chief = Chef de village : 9 créatures par joueur, et un bonus à chaque tour (plus facile)
affames-mode-survival = Survie : toutes les créatures, pour le record

## The options of a record, where their own word will not do

affames-variant-standard-A-no_black_border = { affames-picture-difficulty.gentle }
affames-variant-standard-A = { affames-picture-difficulty.easy }
affames-variant-standard-B = { affames-picture-difficulty.normal }
affames-variant-hardcore-B = { affames-picture-difficulty.hard }
affames-variant-A = face A
affames-variant-B = face B
affames-variant-chief = chef de village
affames-variant-survival = survie
affames-variant-no_black_border = sans liseré noir
affames-variant-repair_2 = réparer 2

## The board

affames-new-here = -# Nourris les créatures avant que la porte ne cède.
affames-ask-action = { $people ->
    [1] **Choisis une action.**
   *[other] **Une action chacun**, dans n’importe quel ordre.
    }
affames-ask-reroll = { $name }, **tu relances le 0 ?** Sinon, les robots jouent dans 20 secondes.
affames-ask-harvest = { $name }, **choisis { $count ->
    [one] une plante
   *[other] { $count } plantes
    } à récolter.**
affames-ask-loss =
    .snail = { $name }, **quelle salade laisses-tu à l’escargot ?**
    .rat = { $name }, **quel fromage laisses-tu au rat ?**
# Infinitives would not fit on one line of a phone.
affames-plant = Sème
affames-harvest = Récolte
affames-pass = Passer
affames-powers = Pouvoirs
affames-barn-token =
    .salad = Salade de la grange
    .cheese = Fromage de la grange
affames-card-of =
    .salad = Salade { DE($name) }
    .cheese = Fromage { DE($name) }
affames-reroll = { $people ->
    [1] Relancer
   *[other] Relancer ({ $name })
    }
affames-keep-roll = Garder le 0
affames-chief = Bonus ({ $name })

## Feeding

affames-ask-feeding = **Qui nourrit-on ?** Ce choix finit le tour.
affames-no-feeding = **Aucun repas n’est prêt ce tour-ci.**
affames-plan = 🍽️ **{ $who }** : { $facts }
affames-nobody = Personne
affames-plan-uses = on donne { $foods }
affames-plan-keeps = on garde { $foods }
affames-plan-keeps-for = on garde { $foods } pour { $creatures }
affames-plan-leaves = { $creatures } { $count ->
    [one] attend
   *[other] attendent
    }
affames-plan-wins = **c’est gagné**
affames-plan-loses = **la partie est perdue**
affames-plan-repairs = il faut la Réparation pour sauver la porte
affames-plan-planks-left = (il en restera { $tiles })
affames-then = Ensuite, { $facts }.
affames-in-any-case = De toute façon, { $facts }.
affames-plan-hand = { $foods } ({ $name })
affames-cards = { $count ->
    [one] une carte { $foods }
   *[other] les cartes { $foods }
    }
affames-cards-of = { $count ->
    [one] la carte
   *[other] les cartes
    } { $foods } { DE($name) }
affames-one-each = -# { $creatures } { $count ->
    [one] attendra
   *[other] attendront
    } : un joueur ne sert qu’un repas.
affames-from-barn = { $foods } de la grange
affames-feed = Nourrir { $letters }
affames-end = Finir le tour
affames-choose = Autre choix

## When the gate is about to fall

affames-red-loses = 💥 En rouge, c’est perdu : choisis { $choices }.
affames-all-red = 💥 Chacun de ces choix fait perdre la partie.
affames-and-lose = { $press } et perdre
affames-power-of = **{ $power }** ({ $name })
affames-chiefs-bonus = le **bonus du chef** ({ $name })
affames-past-saving = -# Plus rien ne peut sauver le village.
affames-would-save = ✨ On peut encore sauver le village avec { $aids }.
affames-might-save = ✨ Si le dé s’y prête, on peut encore sauver le village avec { $aids }.

## The end

affames-victory = ## 🎉 Burp ! Le village est sauvé
affames-defeat = 💥 Crac ! La porte a cédé au tour { $round }. **{ $score } { $score ->
    [one] point
   *[other] points
    }**
affames-score = **{ $score } { $score ->
    [one] point
   *[other] points
    }** · { $fed } { $fed ->
    [one] créature nourrie
   *[other] créatures nourries
    } en { $round ->
    [one] 1 tour
   *[other] { $round } tours
    }

## What happened

affames-round-began = 🌙 **Tour { $round }.**
affames-arrived = { $creatures } { $count ->
    [one] arrive
   *[other] arrivent
    }.
affames-reach = { $creatures } { $count ->
    [one] atteint
   *[other] atteignent
    } la porte
affames-strike = { $creatures } { $count ->
    [one] casse
   *[other] cassent
    } { $damage ->
    [one] une planche
   *[other] { $damage } planches
    }
affames-ripened = Mûr : { $foods }
affames-roll-kept = { $name } garde le 0.
affames-all-fed = 😋 Repas servis : { $meals }
affames-rolled =
    .cowshed = { $name } fait { $value } à l’étable : { $gain }
    .henhouse = { $name } fait { $value } au poulailler : { $gain }
    .garden = { $name } fait { $value } au potager : { $gain }
affames-all-there-was = { $foods } (c’est tout ce qui restait)
affames-to-pick = récolte à choisir.
affames-nothing = rien.
affames-repaired-itself = 🛠️ { $name } sauve la porte de justesse avec sa Réparation.
affames-picked = { $name } récolte { $foods }
affames-churned = { $name } change { $foods } en 🧀 véreux
affames-planted = { $name } sème { $foods }
affames-shopped = { $name } pioche { $cards } au marché.
affames-unfed =
    .snail = L’escargot ne mange que de la 🥬.
    .rat = Le rat ne mange que du 🧀.
    .duck = Le canard est inoffensif.
affames-nibbled-barn =
    .snail = L’escargot mange une 🥬 dans la grange.
    .rat = Le rat mange un 🧀 dans la grange.
affames-nibbled-card =
    .snail = { $name } laisse sa carte 🥬 à l’escargot.
    .rat = { $name } laisse sa carte 🧀 au rat.
affames-mended = { $name } remet { $tiles ->
    [one] une planche
   *[other] { $tiles } planches
    } à la porte.
affames-passed = { $name } passe.
affames-stuck = { $name } n’a plus d’action possible et passe.
affames-helped = 👑 { $name } prend le bonus du chef.
affames-fetched = { $name } apporte { $food } à la grange.
affames-played =
    .kiss = { $name } renvoie { $creature } à la maison d’un gros bisou.
    .freeze = { $name } gèle { $creature } pour ce tour.
    .reroll = { $name } joue le Dé magique.
    .bonus = { $name } joue l’Action bonus.
    .gust = { $name } renvoie { $creature } à sa case de départ.
    .repair = { $name } joue la Réparation.
affames-fed = 😋 { $creature } gobe { $dish } { $foods }
affames-dish =
    .milk = du lait caillé
    .egg = un œuf pourri
    .cheese = un fromage véreux
    .salad = une salade moisie
    .strawberry = une fraise à pucerons
    .mushroom = une amanite
    .several = un infâme festin

## Panels

affames-powers-heading = ### Pouvoirs
    -# Chacun sert une fois, en plus de l’action du tour.
affames-no-power-left = Tu as déjà utilisé le tien.
affames-free-to-look = -# Son bouton ne fait que montrer les choix.
affames-not-now = -# Pas maintenant. { $why }
affames-question-first = Il faut d’abord répondre à la question en cours.
affames-power-does =
    .kiss = Échange une créature qui vient d’arriver contre une autre au hasard, avant de faire ton action.
    .freeze = Une créature reste sur place à la fin de ce tour.
    .reroll = Relance le dé de n’importe qui, juste après son lancer. Seul le nouveau résultat compte.
    .bonus = Fais une action de plus, là où il reste de la place.
    .gust = Renvoie une créature à sa case de départ, même depuis la porte.
    .repair = Remets 2 planches à la porte. Ce pouvoir se déclenche tout seul s’il peut sauver la partie.
affames-target = { $power } : sur quelle créature ?
affames-step = { $step ->
    [0] à la porte
   *[other] case { $step }
    }
affames-back-to = retour case { $start }
affames-chief-panel = 👑 **À toi d’être chef !** Prends un bonus, en plus de ton action :
affames-bonus-panel = ➕ **Quelle action en plus ?** Tant que tu n’as pas choisi, tu gardes ton pouvoir.
affames-favour =
    .salad = Semer 1 salade
    .strawberry = Semer 1 fraise
    .mushroom = Semer 1 champignon
    .egg = Prendre 1 œuf
    .milk = Prendre du lait
    .gate = Remettre 1 planche
affames-choose-panel = **Nourris les créatures une à une**, puis finis le tour. Chaque joueur en nourrit une, ou aucune.
affames-which-creature = Nourrir quelle créature ?
affames-who-pays = { $creature } veut
affames-which-payment = Qui la nourrit, et avec quoi ?

## Confirmations

affames-confirm-reroll = 🎲 { $name } peut encore relancer ce 0 avec le Dé magique. Si tu joues maintenant, il sera trop tard.
affames-confirm-defeat = 💥 Ce choix fait perdre la partie, alors qu’un autre peut la sauver.
affames-confirm-hungry = ⚠️ Une créature à la porte pourrait être nourrie. Sinon, elle va frapper.
affames-confirm-power = ✨ { $name } pourrait sauver une planche avec **{ $power }** avant la fin du tour.
affames-confirm-chief = 👑 { $name } n’a pas pris le bonus du chef. Si tu joues maintenant, il est perdu.
affames-confirm-loss = 💥 **Ce choix fait perdre la partie.**
affames-or-dismiss = -# Rien n’est encore joué. Pour changer d’avis, retourne simplement au plateau.
affames-anyway = Jouer quand même

## Refusals

affames-psycho-seats = En solo psycho, une personne joue 2 ou 3 places : choisis 2 ou 3 joueurs.
affames-survival-needs-all = La survie se joue avec toutes les créatures : impossible d’écarter les difficiles.
affames-place-taken = Il n’y a plus de place ici avant le prochain tour.
affames-supply-empty = Il n’y en a plus dans la réserve. Chaque repas servi la regarnit.
affames-too-little-milk = La grange n’a pas assez de lait pour un fromage. Les cartes ne comptent pas ici.
affames-market-closed = Le marché est fermé tant qu’une créature est à la porte.
affames-market-empty = Le marché n’a plus de cartes.
affames-nothing-ripe = Rien à récolter : ce qu’on sème est mûr au tour suivant.
affames-gate-intact = La porte a toutes ses planches.
affames-garden-full = Le potager n’a plus de place.
affames-already-acted = { $seat } a déjà fait son action.
affames-pawns-waiting = On nourrit une fois que tout le monde a agi ou passé.
affames-question-open = { $seat } doit d’abord répondre à une question.
affames-not-an-answer = Cela ne répond pas à la question en cours.
affames-already-fed = { $seat } a déjà nourri une créature pendant ce tour.
affames-creature-gone = Cette créature n’est plus sur la route.
affames-food-missing = La grange et les cartes de ce joueur ne suffisent plus pour ce repas.
affames-not-chief = Seul le chef de ce tour a un bonus.
affames-bonus-gone = Le bonus du chef n’est plus disponible pour ce tour.
affames-power-not-held = Ce pouvoir a déjà servi.
affames-roll-is-past = Trop tard pour ce lancer : la partie a avancé depuis.
affames-cannot-kiss = Ce pouvoir se joue avant ton action, sur une créature qui vient d’arriver.
affames-cannot-freeze = Il faut une créature qui n’est pas encore à la porte.
affames-cannot-reroll = Il faut un dé tout juste lancé, et qui pouvait faire mieux.
affames-cannot-bonus = Il faut une action possible, avant le premier repas du tour.
affames-cannot-gust = Il faut une créature qui a quitté sa case de départ.
affames-cannot-repair = Il faut qu’une planche manque à la porte.

## /affames rules

affames-rules-1 =
    ## Affamés en une minute
    Des créatures affamées marchent sur votre village. Vous formez une équipe : **nourrissez-les toutes** et c’est gagné. Si elles cassent d’abord les **6 planches** de la porte, c’est perdu.

    À chaque tour :
    1. Une nouvelle créature par joueur entre sur la route, et le potager mûrit.
    2. Chaque joueur fait **une action**, dans n’importe quel ordre, pour trouver à manger.
    3. Chaque joueur peut **nourrir une créature** : son assiette montre ce qu’elle veut.
    4. Les créatures déjà à la porte cassent chacune une planche ; les autres font un pas.

    Vous ne jouez que les étapes 2 et 3. Pour rejoindre une partie, appuyez sur **Rejoindre**, ou faites directement une action.
affames-rules-2 =
    ## Les actions
    À chaque tour, un lieu accueille un joueur par paire de traces de pas. Les aliments passent de la réserve, tant qu’il en reste, à la grange commune.
    - 🐄 **Étable**, 🐔 **Poulailler** : le dé donne 0, 1 ou 2 bouteilles de lait, ou autant d’œufs.
    - 🧀 **Laiterie** : une bouteille de lait de la grange (deux en face B) devient un fromage.
    - 🥬🍓🍄 **Sème** : deux plantes de la même sorte, mûres au tour suivant.
    - 🧺 **Récolte** : le dé dit combien de plantes mûres vont à la grange.
    - 🛒 **Marché** : on pioche deux cartes, rien qu’à soi. Chacun en reçoit aussi une au départ. L’escargot 🐌 mange une salade, le rat 🐀 un fromage, le canard 🦆 rien. Fermé tant qu’une créature est à la porte.
    - 🔨 **Porte** : on remet une planche.
    - **Passer** : on ne fait rien ce tour-ci.
affames-rules-3 =
    ## Nourrir
    Une créature mange toute son assiette d’un coup. On puise dans la grange et dans les cartes du joueur qui la nourrit. Une barre oblique sépare deux repas au choix. Les coches vertes répartissent ce que vous avez déjà, en commençant par les créatures les plus proches.

    Le plateau fait jusqu’à trois **propositions**, et dit ce qui les distingue. Discutez-en : n’importe qui peut valider, et le tour se termine. **Autre choix** permet de nourrir qui vous voulez, ou personne.

    - Les créatures **×2** cassent deux planches par tour.
    - Une **assiette noire et dentelée** signale une créature difficile.
    - Ce qui vient de changer est **doré**.

    Chaque créature nourrie vaut 1 point, et 2 si elle est difficile. En haut, ⭐ est votre score et la pile compte les créatures à venir.
affames-rules-4 =
    ## Les pouvoirs
    Chaque joueur en a un, sous **Pouvoirs**. Il sert une fois et ne coûte pas d’action.
    - 💋 **Gros bisous** : { affames-power-does.kiss }
    - ❄️ **Gel** : { affames-power-does.freeze }
    - 🎲 **Dé magique** : { affames-power-does.reroll }
    - ➕ **Action bonus** : { affames-power-does.bonus }
    - 💨 **Coup de vent** : { affames-power-does.gust }
    - 🛠️ **Réparation** : { affames-power-does.repair }
affames-rules-5 =
    ## Astuces
    - { affames-tip.discuss }
    - { affames-tip.plan }
    - { affames-tip.threats }
    - { affames-tip.adapt }
    - { affames-tip.powers }
    - { affames-tip.wait }
affames-rules-6 =
    ## Difficulté et options
    - **Découverte** écarte les créatures difficiles, **facile** est la face A, **normal** la face B, et **difficile** la face B en hardcore.
    - La **face B** a moins de traces de pas et un fromage plus cher que la face A.
    - Le **hardcore** amène 8 créatures par joueur au lieu de 7, et la **survie** les amène toutes.
    - Le **chef de village** en amène 9, mais le chef du tour a le dernier mot et un bonus : une plante, un œuf, du lait ou une planche.
    - **Solo psycho** : une seule personne tient 2 ou 3 places.
    - **Règles maison**, sans record : partie courte, porte de 12 planches, ou **Continuer** après une défaite.
    - **Sans liseré noir** écarte les créatures difficiles ; **réparer 2** double l’action Porte.
    ### Matériel de remplacement
    Les créatures, les faces du dé, la répartition des jetons et des cartes Marché, les traces de pas, le potager et la longueur de la route sont **de notre invention** : ce ne sont pas ceux du jeu édité.
    -# Adaptation non officielle d’Affamés, de Julk, illustré par Apolline Étienne (Auzou, 2023).
