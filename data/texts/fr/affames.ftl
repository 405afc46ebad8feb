affames-title = Affamés
affames-short-title = Affamés
affames-help = `/affamés lancer` : nourrir ensemble les créatures. 1 à 4 joueurs.
affames-variant-survival= survie
affames-variant-chief= chef de village
affames-variant-A= face A
affames-variant-B= face B
affames-variant-no_black_border= sans liseré noir
affames-variant-repair_2= réparer 2

## Commands

name-affames = affamés
name-no_black_border = sans_liseré_noir
name-repair_2 = réparer_2
affames-command = Affamés : nourrissez ensemble les créatures avant qu’elles ne brisent la porte
affames-start = Lancer une partie d’Affamés dans ce salon
    .players = Combien de places, la tienne comprise (1 à 4). Une seule place, c’est le plus dur
    .face = La face du village : A est plus facile (par défaut), B est le jeu normal
    .mode = Combien de créatures viennent, et s’il y a un chef
    .solo_psycho = Jouer toi-même les 2 ou 3 places
    .no_black_border = Écarter les créatures difficiles, pour une partie plus douce
    .repair_2 = L’action Porte remet 2 tuiles au lieu d’une, pour une partie plus douce
affames-face-A = A : facile
affames-face-B = B : normal
affames-mode-standard = Standard : 7 créatures par joueur
affames-mode-hardcore = Hardcore : 8 créatures par joueur (plus dur)
affames-mode-chief = Chef de village : 9 créatures par joueur, et un bonus à chaque tour (plus facile)
affames-mode-survival = Survie : toutes les créatures, pour le record

## The board

affames-heading = ### Affamés · Tour { $round } · Porte { $tiles }/{ $most }
affames-robots-wait = 🎲 Les robots attendent 20 secondes, au cas où tu voudrais relancer.
affames-new-here = -# Réunissez ce que veulent les créatures avant qu’elles n’atteignent la porte. Règles : `/affamés règles`
affames-bonus-waits = -# 👑 { $name } a un bonus à prendre avant qu’on ne nourrisse.
affames-ask-action = { $people ->
    [1] **Choisis une action.**
   *[other] **Une action par joueur**, dans n’importe quel ordre.
    }
affames-ask-harvest = { $name }, **choisis { $count ->
    [one] une plante
   *[other] { $count } plantes
    } à récolter.**
affames-ask-loss =
    .snail = { $name }, **quelle { $food } l’escargot mange-t-il ?**
    .rat = { $name }, **quel { $food } le rat mange-t-il ?**
affames-ask-feeding = **À table !** { $people ->
    [1] Jouer un plan finit aussi le tour.
   *[other] Mettez-vous d’accord : n’importe qui joue le plan, et le tour finit.
    }
affames-gives = { $name } donne { $foods } à { $creature }
affames-plan-repairs = { $left }, en usant la Réparation
affames-no-feeding = **Aucune créature ne peut être nourrie.**{ $people ->
    [1] {""}
   *[other] {" "}N’importe qui peut finir le tour.
    }
affames-plan-wins = **victoire !**
affames-plan-leaves = { $tiles ->
    [0] **défaite**
    [one] il reste 1 tuile
   *[other] il reste { $tiles } tuiles
    }
affames-cards = { $count ->
    [one] une carte { $foods }
   *[other] les cartes { $foods }
    }
affames-plant = Planter { $crop }
affames-harvest = Récolter
affames-pass = Passer
affames-powers = Pouvoirs
affames-barn-token = Dans la grange
affames-card-of = Carte de { $name }
affames-reroll = Relancer ({ $name })
affames-chief = Bonus du chef ({ $name })
affames-feed = Nourrir { $letters }
affames-feed-nobody = Ne pas nourrir
affames-end = Finir le tour
affames-choose = Au détail
affames-victory = ## 🎉 Le village est sauvé !
affames-defeat = ## 💥 La porte a cédé
affames-score = Score : **{ $score }** · { $fed } { $fed ->
    [one] créature nourrie
   *[other] créatures nourries
    } en { $round ->
    [one] 1 tour
   *[other] { $round } tours
    }

## What happened

affames-round-began = 🌙 **Tour { $round }**
affames-arrived = 👣 { $creatures } { $count ->
    [one] arrive
   *[other] arrivent
    }.
affames-reached-gate = ⚠️ { $creatures } { $count ->
    [one] atteint
   *[other] atteignent
    } la porte.
affames-struck = 💥 { $creatures } { $count ->
    [one] brise
   *[other] brisent
    } { $damage ->
    [one] une tuile
   *[other] { $damage } tuiles
    }.
affames-ripened = ☀️ À point dans le potager : { $foods }
affames-rolled =
    .cowshed = { $name } fait { $value } à l’étable : { $gain }
    .henhouse = { $name } fait { $value } au poulailler : { $gain }
    .garden = { $name } fait { $value } pour la récolte : { $gain }
affames-all-there-was = { $foods } (il n’y en avait pas plus)
affames-to-pick = au choix.
affames-nothing = rien.
affames-repaired-itself = 🛠️ La Réparation de { $name } se joue toute seule et sauve la porte.
affames-picked = { $name } récolte { $foods }
affames-churned = { $name } transforme { $foods } en 🧀
affames-planted = { $name } plante { $foods }
affames-shopped = { $name } tire { $cards } au marché.
affames-the-barn = la grange
affames-nibbled =
    .snail = 🐌 L’escargot mange une { $food } de { $loser }.
    .rat = 🐀 Le rat mange un { $food } de { $loser }.
affames-mended = { $name } remet { $tiles ->
    [one] une tuile
   *[other] { $tiles } tuiles
    } à la porte.
affames-passed = { $name } passe.
affames-stuck = { $name } n’a plus d’action possible et passe.
affames-helped = 👑 { $name } prend le bonus du chef.
affames-fetched = { $name } apporte { $food } à la grange.
affames-played =
    .kiss = { $name } renvoie { $creature } d’un Gros bisous.
    .freeze = { $name } gèle { $creature } pour ce tour.
    .reroll = { $name } joue le Dé magique.
    .bonus = { $name } joue l’Action bonus.
    .gust = { $name } renvoie { $creature } à sa case de départ d’un Coup de vent.
    .repair = { $name } joue la Réparation.
affames-fed = { $name } nourrit { $creature } : { $foods }

## Panels

affames-powers-heading = ### Pouvoirs : un seul usage, sans coûter d’action
affames-no-power-left = Tu as déjà utilisé le tien.
affames-not-now = -# Pas maintenant. { $why }
affames-question-first = Il faut d’abord répondre à la question en cours.
affames-power-does =
    .kiss = Échange une créature qui vient d’arriver contre une autre au hasard, avant de jouer ton pion.
    .freeze = Une créature reste sur place à la fin de ce tour.
    .reroll = Relance le dé de n’importe qui, juste après son lancer. Le nouveau résultat compte.
    .bonus = Fais une seconde action, sur des traces de pas libres.
    .gust = Renvoie une créature à sa case de départ, même depuis la porte.
    .repair = Remets 2 tuiles à la porte. Ce pouvoir se joue tout seul s’il sauve la partie.
affames-target = { $power } : sur quelle créature ?
affames-creature-detail = { $step ->
    [0] À la porte
   *[other] Case { $step }
    } (départ en { $start }) · { $wants }
affames-chief-panel = 👑 **À toi d’être chef !** Prends un bonus, en plus de ton action :
affames-favour =
    .salad = Planter 1 salade
    .strawberry = Planter 1 fraise
    .mushroom = Planter 1 champignon
    .egg = Prendre 1 œuf
    .milk = Prendre 1 lait
    .gate = Remettre 1 tuile
affames-choose-panel = **Nourris les créatures une à une**, puis finis le tour. Chaque joueur peut en nourrir une.
affames-which-creature = Nourrir quelle créature ?
affames-who-pays = { $creature } veut
affames-which-payment = Qui la nourrit, et avec quoi ?

## Confirmations

affames-doubt-reroll = 🎲 { $name } peut encore relancer ce 0 avec le Dé magique. Jouer maintenant l’en empêche.
affames-doubt-defeat = 💥 Ce choix fait perdre la partie, alors qu’un autre plan la sauve.
affames-doubt-hungry = ⚠️ Une créature à la porte pourrait être nourrie. Affamée, elle va frapper.
affames-doubt-power = ✨ { $name } pourrait sauver une tuile avec **{ $power }** avant la fin du tour.
affames-doubt-chief = 👑 { $name } peut encore sauver une tuile avec le bonus du chef.
affames-or-dismiss = -# Rien n’est encore joué. Pour changer d’avis, retourne simplement au plateau.
affames-anyway = Jouer quand même

## Refusals

affames-psycho-seats = En solo psycho, une personne joue 2 ou 3 places : choisis 2 ou 3 joueurs.
affames-survival-needs-all = La survie se joue avec toutes les créatures : impossible d’écarter les difficiles.
affames-place-taken = Il n’y a plus de place ici avant le prochain tour.
affames-supply-empty = La réserve n’a plus de cet aliment.
affames-too-little-milk = La grange n’a pas assez de lait pour un fromage. Les cartes ne comptent pas ici.
affames-market-closed = Le marché est fermé tant qu’une créature est à la porte.
affames-market-empty = Le marché n’a plus de cartes.
affames-nothing-ripe = Rien n’est à point : ce qu’on plante mûrit au tour suivant.
affames-gate-intact = La porte a toutes ses tuiles.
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
affames-roll-is-past = Le dé a été lancé de nouveau depuis ce bouton.
affames-cannot-kiss = Il faut une créature qui vient d’arriver, et ton pion ne doit pas avoir joué.
affames-cannot-freeze = Il faut une créature qui n’est pas encore à la porte.
affames-cannot-reroll = Il faut un dé tout juste lancé, qu’un meilleur résultat améliorerait.
affames-cannot-bonus = Il faut une action possible, avant que quelqu’un ne nourrisse.
affames-cannot-gust = Il faut une créature qui a quitté sa case de départ.
affames-cannot-repair = Il faut qu’une tuile manque à la porte.

## /affames rules

affames-rules-1 =
    ## Affamés en une minute
    Des créatures affamées marchent sur votre village. Vous formez une équipe : **nourrissez-les toutes** et c’est gagné. Si elles brisent d’abord les **6 tuiles** de la porte, c’est perdu.

    À chaque tour :
    1. Une nouvelle créature par joueur entre sur la route, et le potager mûrit.
    2. Chaque joueur fait **une action**, dans n’importe quel ordre, pour trouver à manger.
    3. Chaque joueur peut **nourrir une créature** de ce que montre son assiette.
    4. Les créatures déjà à la porte brisent chacune une tuile ; les autres font un pas.

    Vous ne jouez que les étapes 2 et 3. Pour rejoindre une partie, il suffit d’appuyer sur l’un de ses boutons.
affames-rules-2 =
    ## Les actions
    Chaque lieu accueille autant de pions qu’il a de traces de pas. La nourriture va dans la grange commune, tant que la réserve en a.
    - 🐄 **Étable**, 🐔 **Poulailler** : le dé donne 0, 1 ou 2 laits ou œufs.
    - 🧀 **Laiterie** : 1 lait de la grange (2 en face B) devient un fromage.
    - 🥬🍓🍄 **Planter** deux plantes identiques. Elles seront à point au tour suivant.
    - 🧺 **Récolter** : le dé dit combien de plantes à point tu prends.
    - 🛒 **Marché** : tire deux cartes, que personne d’autre ne pourra dépenser. Un 🐌 mange une salade, un 🐀 un fromage, un 🦆 rien. Fermé tant qu’une créature est à la porte.
    - 🔨 **Porte** : remets une tuile.
affames-rules-3 =
    ## Nourrir
    Une créature mange toute son assiette d’un coup, payée par la grange et par les cartes de qui la nourrit. Une barre oblique laisse le choix du côté. Une coche verte signale ce que vous avez déjà.

    Le plateau propose jusqu’à trois **plans** ; un clic en joue un pour tout le monde et finit le tour. **Au détail** permet tout autre choix. Attendre est permis, et souvent sage : gardez de quoi calmer les plus proches.

    - Les créatures **×2** brisent deux tuiles par tour.
    - Une **assiette noire et dentelée** signale une créature difficile.
    - Un **chiffre violet** est la case où le Coup de vent la renverrait.

    Chaque créature nourrie vaut 1 point, et 2 si elle est difficile. En haut, ⭐ est votre score et la pile compte les créatures à venir.
affames-rules-4 =
    ## Les pouvoirs
    Chaque joueur en a un, sous **Pouvoirs**. Il sert une fois et ne coûte pas d’action.
    - 💋 **Gros bisous** : { affames-power-does.kiss }
    - ❄️ **Gel** : { affames-power-does.freeze }
    - 🎲 **Dé magique** : { affames-power-does.reroll }
    - ➕ **Action bonus** : { affames-power-does.bonus }
    - 💨 **Coup de vent** : { affames-power-does.gust }
    - 🛠️ **Réparation** : { affames-power-does.repair }
affames-rules-5 =
    ## Les options
    - La **face B** a moins de traces de pas et un fromage plus cher que la face A.
    - Le **hardcore** amène 8 créatures par joueur au lieu de 7, et la **survie** les amène toutes.
    - Le **chef de village** en amène 9, mais le chef du tour a le dernier mot et un bonus : une plante, un œuf, un lait ou une tuile.
    - **Solo psycho** : tu joues 2 ou 3 places à toi tout seul.
    - **Sans liseré noir** écarte les créatures difficiles ; **réparer 2** double l’action Porte.
    ### Matériel de remplacement
    Les créatures, les faces du dé, la répartition des jetons et des cartes Marché, les traces de pas, le potager et la longueur de la route sont **de notre invention** : ce ne sont pas ceux du jeu édité.
    -# Adaptation non officielle d’Affamés, de Julk, illustré par Apolline Étienne (Auzou, 2023).
