## Commandes

name-claim = réclamer
name-ruling = arbitrer
name-winner = gagnant
name-clock = pendule
command-claim = Gagner au temps, quand celui d’un adversaire est écoulé
command-pause = Proposer aux autres d’arrêter la pendule un moment
command-ruling = Pour la modération : attribuer la dernière partie de ce salon, ou l’annuler
    .winner = À qui va la victoire ; sans nom, la partie est annulée
clock-5m = 5 minutes par tour
clock-1d = 1 jour par tour
clock-3d = 3 jours par tour
clock-off = Sans pendule

## Sous le plateau

rated = 🏅 Partie classée
rated-but-between = sauf entre { $names }, qui ont fait leurs deux parties du jour
rated-without-gain = rien à gagner pour { $names }
out-of-the-game = { $names } { $count ->
    [one] est
   *[other] sont
    } hors jeu
unrated =
    .not-yet = 🏅 Classée dès qu’une deuxième personne s’assoit
    .alone = Non classée : une seule personne joue
    .no-clock = Non classée : pas de pendule ici
    .known-deal = Non classée : cette donne a déjà été jouée
    .expired = Non classée : arrêtée par la fin de la ronde
    .met-enough = Non classée : les mêmes joueurs ont déjà fait deux parties classées aujourd’hui
clock-in-use =
    .limit-5m = { clock-5m }
    .limit-1d = { clock-1d }
    .limit-3d = { clock-3d }
    .paused = ⏸️ pendule en pause
due-until = (échéance { $when })
time-is-up = (⌛ **temps écoulé**)
claim-button = Réclamer la victoire
pause-button = Proposer une pause
agree-to-pause-button = Mettre en pause
unpause-button = Je suis de retour
time-running-out = ⏳ { $people } : dans { $title }, { $count ->
    [one] ton
   *[other] votre
    } temps sera écoulé { $when }. Un adversaire pourra alors réclamer la victoire.

## Avant qu’un bouton n’agisse

costs-rating =
    .hint = Cette partie est classée. Si tu prends un conseil, tu ne pourras plus y gagner de points de cote, mais tu pourras encore en perdre.
    .borrow = Cette partie est classée. Si tu joues pour une autre place, tu ne pourras plus y gagner de points de cote, mais tu pourras encore en perdre.
    .free = Son temps n’est pas écoulé. Si tu libères sa place maintenant, tu ne pourras plus gagner de points de cote dans cette partie, mais tu pourras encore en perdre. Si cette personne te devance et qu’on joue ensuite à sa place, tu ne pourras pas finir devant elle.
    .leave = Cette partie est classée. Après deux manches jouées, partir pour de bon compte comme une défaite ; avant, la partie ne compte pas pour ta cote. Tu peux revenir, mais si l’on a joué à ta place entre-temps, tu n’y gagneras plus de points.
anyway-button =
    .hint = Prendre quand même le conseil
    .borrow = Prendre quand même la place
    .free = Libérer quand même la place
    .leave = Partir quand même
losses-stand = Qui a quitté la table ou abandonné garde sa défaite.
too-early-to-rate = Tu as joué moins de deux manches : cette partie ne comptera pas pour ta cote.
ruling-question =
    .award = Attribuer cette partie à { $name } ? Les joueurs seront prévenus, la décision restera au journal, et les cotes suivront.
    .void = Annuler cette partie ? Elle ne comptera pour personne. Les joueurs seront prévenus, la décision restera au journal, et les cotes suivront.
ruling-button =
    .award = Attribuer la partie
    .void = Annuler la partie

## Le résultat

verdict-winners = 🏆 { $names } { $count ->
    [one] l’emporte.
   *[other] se partagent la victoire.
    }
verdict-no-winner = Personne ne gagne.
verdict-void = La partie ne compte pour personne.
exit =
    .conceded = (abandon)
    .forfeited = (forfait)
    .left = (a quitté la table)
no-gain =
    .too-short = { $name } a joué moins de deux manches : sa cote ne bouge pas.
    .hint = { $name } a pris un conseil, et ne gagne pas de points de cote.
    .rival = { $name } a joué pour un adversaire, et ne gagne pas de points de cote.
    .freed = { $name } a libéré trop tôt la place d’un adversaire, et ne gagne pas de points de cote.
    .unearned = { $name } ne gagne pas de points de cote sur une avance que d’autres ont pu bâtir.
    .stand-in = On a joué à la place de { $name }, qui ne gagne pas de points de cote.

## Refus

nobody-is-overdue = Personne n’a dépassé son temps : il n’y a rien à réclamer.
you-are-overdue = Ton propre temps est écoulé : joue d’abord ton coup.
no-clock = Aucune pendule ne tourne à cette table.
already-paused = La pendule est déjà en pause.
not-paused = Ta pendule n’est pas en pause.
moderators-only = Il faut la permission **Gérer les messages** pour attribuer ou annuler une partie.
own-table = Tu as joué à cette table : c’est à un autre membre de la modération de trancher.
nothing-to-rule-on = Dans ce jeu, tout le monde joue ensemble : il n’y a rien à attribuer ni à annuler.
too-old-to-rule-on = Cette partie s’est terminée avant que le bot sache reprendre des points : son résultat est acquis.
not-a-player = Le résultat d’aucune place ne revient à cette personne : on ne peut pas lui attribuer la partie.
