## What happens at a table besides moves

note =
    .joined = 🪑 { $by } rejoint la table.
    .left = 🚪 { $by } quitte la table.
    .borrowed = 👤 { $by } joue aussi une place libre.
    .computer = 🤖 { $by } ajoute { $detail ->
        [beginner] un robot débutant
        [expert] un robot expert
       *[steady] un robot
        }.
    .reopened = 🪑 { $by } libère une place.
    .freed = 🪑 { $about } ne répond pas : { $by } libère sa place.
    .hints-on = 💡 { $by } autorise les conseils.
    .hints-off = 💡 { $by } coupe les conseils.
    .invited = ✉️ { $by } invite { $about } à jouer.
    .seat-asked = 🙋 { $by } demande la place d’un robot.
    .admitted = 🪑 { $by } donne à { $about } la place d’un robot.
    .conceded = 🏳️ { $by } abandonne.
    .claimed = ⌛ { $about } a dépassé son temps, et { $by } réclame le forfait.
    .pause-asked = ⏸️ { $by } propose de mettre la pendule en pause.
    .pause-agreed = ⏸️ { $by } accepte la pause.
    .paused = ⏸️ Les joueurs ont mis la pendule en pause.
    .unpaused = ▶️ { $by } est de retour. La pendule des autres repart à leur retour, ou dans un jour.
    .awarded = ⚖️ { $by }, { $detail ->
        [organiser] de l’organisation
       *[other] de la modération
        }, attribue la partie à { $about }.
    .placed = ⚖️ { $by } attribue la { $detail ->
        [second] deuxième
       *[third] troisième
        } place à { $about }.
    .voided = ⚖️ { $by }, { $detail ->
        [organiser] de l’organisation
       *[other] de la modération
        }, annule la partie.
    .seated = 🏆 La ronde du tournoi commence. Bonne partie !
    .removed = 🚪 L’organisation a exclu { $by } du tournoi.
    .expired = ⌛ La ronde est finie. Qui a pris le plus de temps finit à la dernière place, et le score départage les autres.
    .called-off = Le tournoi a été arrêté.
    .end-asked = ✋ { $by } propose d’arrêter la partie, sans résultat.
    .end-agreed = ✋ { $by } accepte d’arrêter la partie.
    .end-refused = ▶️ { $by } préfère continuer.
    .ended = { $by } a mis fin à la partie.
    .replaced = Personne n’avait joué depuis une semaine : { $by } a lancé une autre partie à la place.
held-seat = place gardée pour { $name }
played-with = -# Partie jouée avec { $aids }.
admit-button = Lui faire une place
agree-button = Arrêter
play-on-button = Continuer

## Inviting, ending, conceding

invited = { $count ->
    [one] L’invitation est partie, et la place est gardée
   *[other] Les invitations sont parties, et les places sont gardées
    } pendant { $hours } heures.
end-needs-agreement = Pour arrêter cette partie sans résultat, il faut l’accord des autres, sauf s’ils la font attendre trois jours.
end-or-concede = Tu peux aussi abandonner, ce qui compte comme une défaite.
end-ask-button = Demander aux autres
concede-question = Abandonner cette partie ? Cela compte comme une défaite, et tu ne pourras pas revenir. S’il reste au moins deux adversaires, un robot finit à ta place.
concede-button = Abandonner

## Threads

card-waiting = en attente de son fil
mine-button = Mes parties
card-seats = { $count ->
    [0] en cours
    [one] 1 place libre
   *[other] { $count } places libres
    }
card-over = partie terminée
card-link = [Aller à la table]({ $link })
thread-opening = Ta partie est enregistrée, j’ouvre son fil. Discord peut faire attendre quelques minutes : je t’y ajoute dès qu’il est prêt.
thread-failed =
    .refused = Discord n’a pas ouvert le fil, donc la partie n’est pas lancée. Réessaie dans un instant, ou dans un autre salon.
    .full = Ce serveur a atteint le nombre de fils actifs que Discord autorise, donc la partie n’est pas lancée. Demande à l’équipe de modération d’en fermer, ou joue dans un salon libre.
    .over = Cette partie a été remplacée ou arrêtée avant l’ouverture de son fil.
you-lack-threads = Cette partie se joue dans un fil, et il te manque ici la permission **Envoyer des messages dans les fils**. Demande-la à l’équipe de modération.
thread-is-locked = La modération a verrouillé le fil de cette partie : personne ne peut la rejoindre pour l’instant.
-thread-permission = Une deuxième partie dans ce salon a besoin d’un fil, et il me manque ici la permission **{ $name }**. Demande-la à l’équipe de modération, ou lance ta partie dans un autre salon.
cannot-open-thread =
    .create_public_threads = { -thread-permission(name: "Créer des fils publics") }
    .send_messages_in_threads = { -thread-permission(name: "Envoyer des messages dans les fils") }
    .read_message_history = { -thread-permission(name: "Voir les anciens messages") }

## Slow play

missed-button = Depuis mon dernier coup
missed-heading = ### Depuis ton dernier coup
missed-nothing = Il ne s’est rien passé.
mine-heading = ### Tes parties
mine-empty = Tu n’as aucune partie en cours. `/table aide` présente les jeux.
mine-open-heading = ### Il reste de la place, sur ce serveur
mine =
    .due = ▶️ [{ $title }]({ $link }) · **à toi de jouer** · { $since }
    .kept = 🪑 [{ $title }]({ $link }) · une place t’attend · { $since }
    .daily = 📅 { $title }, défi du jour · `/{ $game } défi` · { $since }
    .waiting = ⏳ [{ $title }]({ $link }) · on attend les autres · { $since }
    .open = 🪑 [{ $title }]({ $link }) · { card-seats }

## A server's settings

setup-panel =
    ### Les réglages de ce serveur
    Première ligne : la langue des nouveaux plateaux. Les réponses privées restent dans la langue de chacun.
    Deuxième ligne : quand une nouvelle partie reçoit son propre fil.
setup-choice =
    .auto = Celle de qui lance
    .en = English
    .fr = Français
    .busy = Si le salon est occupé
    .always = Toujours

## Refusals

servers-only = Cela ne marche que sur un serveur.
setup-needs-manager = Il faut la permission **Gérer le serveur** pour changer ces réglages.
nobody-to-invite = Il n’y a personne à inviter : ce sont des bots, ou des gens déjà à table.
no-seat-to-hold = Il ne reste pas assez de places, donc personne n’a été invité.
seats-held = Les places qui restent sont gardées pour des invités, mais tu peux regarder.
only-held-seats = Les places qui restent sont réservées aux personnes invitées. `/table places` permet d’en libérer une.
seat-conceded = Cette place a été abandonnée : son robot finit la partie.
you-conceded = Tu as abandonné cette partie, mais tu peux regarder.
nobody-to-concede-to = Dans ce jeu, tout le monde joue ensemble : il n’y a pas d’adversaire. `/table quitter` laisse ta place, et `/table terminer` met fin à la partie.
end-request-lapsed = La partie a continué depuis cette demande. `/table terminer` la renouvelle.
nothing-to-concede = Personne n’a encore joué : il n’y a rien à abandonner. `/table quitter` laisse ta place.
not-yours-to-concede = Quelqu’un d’autre a joué la plupart des coups de cette place : ce n’est pas à toi d’abandonner. `/table quitter` la libère.
