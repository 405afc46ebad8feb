series = { $most } et { $last }
seat-name = Joueur { $number }
back = Retour

## Commands

name-start = lancer
name-rules = règles
name-board = plateau
name-end = terminer
name-concede = abandonner
name-invite = inviter
name-friend = qui
name-second = et
name-third = et_aussi
name-mine = parties
name-setup = réglages
name-daily = défi
name-leaderboard = classement
name-period = période
name-member = membre
name-undo = annuler
name-leave = quitter
name-seats = places
name-log = journal
name-replay = revoir
name-language = langue
name-reminders = rappels
name-on = actifs
name-help = aide
name-forget = oublier
name-players = joueurs
command-rules = Lire les règles, en quelques pages courtes
command-table = La partie de ce salon
command-board = Ramener le plateau en bas du salon
command-end = Terminer la partie de ce salon
command-concede = Abandonner une partie où l’on s’affronte : c’est une défaite
command-invite = Appeler des amis à ta table et leur garder une place
    .friend = La personne à inviter
    .other = Une autre personne à inviter
command-mine = Voir tes parties, à commencer par celles qui t’attendent
command-setup = Les réglages de ce serveur, pour qui le gère
command-undo = Reprendre ton dernier coup, s’il n’a rien lancé ni pioché
command-leave = Laisser ta place ; la partie continue sans toi
command-seats = Voir qui la partie attend, et libérer la place d’un absent
command-log = Lire les coups joués jusqu’ici
command-replay = Revoir en animation la dernière partie finie de ce salon
command-stats = Voir tes résultats et les records de ce serveur
    .member = La personne dont tu veux voir les résultats, et ton bilan face à elle
command-language = Changer la langue du plateau de ce salon
    .language = La langue du plateau ; les réponses privées suivent toujours la tienne
language-en = English
language-fr = Français
command-reminders = Activer ou couper tes rappels
    .on = Faut-il te prévenir quand une partie t’attend ?
command-help = Ce que fait ce bot, et ses commandes
command-forget = Effacer ton identifiant et ton nom de tout ce que ce bot a enregistré

## The board

due = ▶️ On attend { $players }
due-then = { $name }, puis { $later }
open-seat = place libre
stand-ins = -# Cartes inventées, pas celles de l’éditeur : `/{ $game } boîte`
join = Rejoindre
borrow-one = Jouer aussi une place libre
borrow-all = Jouer toutes les places libres
switch-seat = Changer de place
close-table = Rester entre nous
open-table = Ouvrir la table
board-moved = -# [La partie continue ici.]({ $link })
table-replaced = -# Cette partie ({ $title }) a laissé la place à une autre.
game-over-heading = Partie terminée · { $title }
abandoned = Personne n’avait joué depuis { $days } jours.
rematch = Rejouer
undo = Annuler
undone = ⏪ { $by } reprend un coup.
undone-move = ⏪ { $by } reprend son coup : ~~{ $move }~~
table-menu = Table
call = 🔔 { $people }, { $count ->
    [one] c’est à toi
   *[other] c’est à vous
    } de jouer ({ $title }).
reminder = ⏰ { $people }, { $count ->
    [one] la partie t’attend
   *[other] la partie vous attend
    } ({ $title }).
go-to-board = -# [Aller au plateau]({ $link })
stop-reminders = Couper mes rappels

## Private notes

seated-as = Tu as rejoint la table : { $name }.
borrow-offer = Il reste une place libre : attends que quelqu’un appuie sur un bouton, joue-la toi-même, ou confie-la à un robot.
see-board = [Voir le plateau actuel.]({ $link })
end-question = Terminer cette partie pour tout le monde ? Elle ne pourra pas être reprise.
end-button = Terminer la partie
done =
    .move = C’est fait.
    .join = Tu as une place à la table.
    .switch = Ta place suivante joue d’abord.
    .open = La table est de nouveau ouverte.
    .close = La table n’accueille plus personne.
    .borrow = À toi de jouer, sur le plateau. Quelqu’un peut encore venir prendre le relais.
    .end = La partie est terminée.
    .undo = Ton coup est repris.
    .leave = Tu as quitté la table. Tant que personne ne prend ta place, **Rejoindre** te la rend.
    .free = La place est libre. N’importe qui peut la prendre, y compris qui l’occupait.
    .language-en = Le plateau est maintenant en anglais.
    .language-fr = Le plateau est maintenant en français.
    .computer = Un robot prend cette place. **Rejoindre** la rend à une personne.
    .hints-on = Les conseils sont maintenant permis à cette table.
    .hints-off = Cette table joue maintenant sans conseils.
    .asked = Ces robots ont été choisis par la table : je lui ai demandé de te faire une place. Je te préviens si quelqu’un accepte.
    .admit = Cette personne prend la place d’un robot. Je l’ai prévenue.
    .end-asked = C’est noté. La partie s’arrêtera quand les autres auront donné leur accord.
    .resume = La partie continue.
    .concede = Tu as abandonné.
game-started = [Ta partie est prête.]({ $link })
previous-page = Précédent
next-page = Suivant
page-number = { $title } · page { $page } sur { $pages }
replace-question = La partie en cours ici ({ $title }) n’a pas bougé depuis { $days ->
    [one] un jour
   *[other] { $days } jours
    }. Y mettre fin et lancer la tienne ?
replace-button = Terminer et lancer
reminders-on = Tu recevras un rappel, dans le salon de la partie, quand elle t’attendra.
reminders-off = Plus de rappels, à aucune table : un seul message te dira que c’est à toi. `/table rappels` les remet en route.
forget-question = Effacer ton identifiant et ton nom de toutes les parties, de tous les résultats et réglages que ce bot a enregistrés ? Tes places deviennent libres, et les parties des autres continuent. Les messages déjà publiés restent. C’est définitif.
forget-button = M’oublier
forgotten = C’est fait : ce bot ne garde plus rien qui te désigne.
seats-heading = ### Cette table
waited-for = { $unit ->
    [none] doit jouer
    [minutes] doit jouer depuis { $count } min
    [hours] doit jouer depuis { $count } h
   *[days] doit jouer depuis { $count } jours
    }
seats-help = -# Une place qui fait attendre la table 10 minutes peut être libérée ici. Voir aussi `/table aide`.
leave-button = Quitter
free-button = Libérer la place de { $name }
log-button = Coups joués
log-title = Les coups
log-empty = Il ne s’est encore rien passé.
replay-caption = 🎞️ { $title }, du premier coup au dernier
stats-heading =
    .member = ### Les résultats de { $name }
    .met = ### Avec toi
    .records = ### 🏆 Les records de ce serveur
    .own = ### Tes résultats ici
stats-record = **{ $score }** par { $names }
stats-tally = { $played } { $played ->
    [one] jouée
   *[other] jouées
    }, { $won } { $won ->
    [one] gagnée
   *[other] gagnées
    }, meilleur score { $best }
stats-players = { $count ->
    [one] en solo
   *[other] à { $count }
    }
stats-more = -# Et { $count } de plus.
stats-empty = Aucune partie finie pour l’instant.
somebody = quelqu’un
help =
    ## Tablée : des jeux de société dans un salon
    { $games }

    Chaque jeu a aussi `apprendre` (une leçon de deux minutes), `règles` et `boîte` (tes propres cartes). Personne avec qui jouer ? Lance une partie avec des `robots`.

    Pas de salle d’attente : appuie sur **Rejoindre**, ou joue directement. Une partie peut attendre des jours. Si le salon est occupé, la suivante a son fil, et tu peux aussi jouer avec moi en message privé.
    - `/affamés défi` et `/tavernes défi` : la donne du jour, la même pour tout le monde.
    - `/table parties` liste tes parties ; `/table inviter` appelle des amis.
    - `/table plateau` ramène le plateau ; `/table terminer` et `/table abandonner` arrêtent une partie.
    - `/table annuler` reprend ton dernier coup.
    - `/table quitter` laisse ta place ; `/table places` libère celle d’un absent.
    - `/table journal`, `/table revoir`, `/table stats` et `/table classement` reviennent sur le passé.
    - `/table langue`, `/table rappels` et `/table réglages` sont les réglages.
    -# Vie privée : le bot enregistre l’identifiant Discord et le nom affiché de qui joue, et ses coups. Il ne lit aucun message. Une partie est supprimée 30 jours après sa fin, mais son résultat est gardé. `/table oublier` t’efface de tout cela.

## Computer players and hints

name-computers = robots
name-level = niveau
name-hints = conseils
start-option =
    .computers = Combien de places joue l’ordinateur (aucune par défaut)
    .level = Le niveau de l’ordinateur
    .hints = Proposer le bouton Conseil (oui par défaut)
level-beginner = Débutant : il joue en douceur
level-steady = Régulier : rapide et sensé
level-expert = Expert : il anticipe
computer-name =
    .beginner = Robot débutant
    .steady = Robot
    .expert = Robot expert
add-computer =
    .beginner = Ajouter un robot débutant
    .steady = Ajouter un robot
    .expert = Ajouter un robot expert
hint-button = Conseil
play-hint = Jouer ce coup
hint-renewed = La partie a avancé : rien n’a été joué. Voici un nouveau conseil.
hints-button =
    .on = Autoriser les conseils
    .off = Sans conseils
chance-of-winning = -# En jouant posément, cette partie se gagne environ { $percent } fois sur 100.
stats-aided = { $record }, avec { $aids }
stats-aid =
    .hints = des conseils
    .computers = des robots
    .beginner = un robot débutant
    .steady = un robot
    .expert = un robot expert
    .sides = une même personne dans les deux camps

## Refusals

too-many-computers = L’une des { $players } places est la tienne : demande moins de robots.
ask-the-computer = Toutes les places sont prises, mais **Rejoindre** demande celle d’un robot.
hints-are-off = Cette table joue sans conseils. **Table** permet de les réactiver.
nothing-to-advise = Tu n’as rien à décider pour l’instant.
too-fast = Cela fait beaucoup d’un coup. Réessaie dans { $seconds } s.
still-working = Je prépare encore ce que tu m’as demandé. Attends ma réponse, puis réessaie.
too-busy = J’ai trop à faire, alors rien n’a été pris en compte. Réessaie dans quelques secondes.
too-many-tables = Ce serveur a déjà { $most } parties en cours. Mets fin à l’une d’elles avec `/table terminer`.
restarting = Je redémarre, donc rien n’a été fait. Réessaie dans un instant.
store-trouble = Ma base de données est indisponible : cela n’a pas été enregistré, mais les coups précédents sont en sûreté. Réessaie bientôt ; si cela dure, préviens la personne qui héberge ce bot.
table-unreadable = Je n’arrive pas à lire la sauvegarde de cette partie. `/table terminer` libère le salon ; l’hôte trouvera les détails dans son journal.
upload-failed = Discord a refusé le fichier. Réessaie dans un instant.
nothing-to-replay = Aucune partie n’a été jouée jusqu’au bout dans ce salon ces 30 derniers jours.
no-longer-idle = Cette table a changé depuis ta demande. Relance la commande.
not-absent = Une place ne peut être libérée qu’après avoir fait attendre la table { $minutes } minutes.
seat-already-open = Cette place est déjà libre.
undo-nothing = Il n’y a aucun coup à reprendre.
undo-after-computer = Un robot a joué depuis : ton coup est acquis.
undo-not-yours = Le dernier coup est celui d’un autre joueur : lui seul peut le reprendre.
undo-revealed =
    .roll = Ce coup a lancé un dé : il est acquis.
    .draw = Ce coup a pioché ou révélé quelque chose de caché : il est acquis.
    .choice = Ce coup a été montré à des joueurs dont les choix étaient cachés : il est acquis.

sorry = Désolé, quelque chose a raté de mon côté. Aucun coup n’est joué à moitié : `/table plateau` montre où en est la partie, et `/table terminer` y met fin.
board-not-shown = La partie est enregistrée, mais Discord n’a pas affiché le plateau. Il se mettra à jour tout seul.
-missing-permission = Il me faut la permission **{ $name }** dans ce salon. Demande-la à l’équipe de modération. En attendant, une partie en cours est conservée.
cannot-write =
    .view_channel = { -missing-permission(name: "Voir le salon") }
    .send_messages = { -missing-permission(name: "Envoyer des messages") }
    .send_messages_in_threads = { -missing-permission(name: "Envoyer des messages dans les fils") }
    .attach_files = { -missing-permission(name: "Joindre des fichiers") }
    .connect = { -missing-permission(name: "Se connecter") }
    .membership = Ce serveur a mes commandes, mais je n’en suis pas membre. Demande à qui le gère de m’inviter de nouveau, avec le lien de mon hôte, qui ajoute aussi le bot.
    .private_thread = Je ne fais pas encore partie de ce fil privé. Mentionne-moi ici une fois, avec @ et mon nom, puis réessaie.
    .permission = Discord ne me laisse pas écrire dans ce salon. Demande à l’équipe de modération d’y vérifier mes permissions. En attendant, une partie en cours est conservée.
    .locked = Ce fil est verrouillé : je ne peux pas y écrire. Demande à l’équipe de modération de le déverrouiller. En attendant, une partie en cours est conservée.
    .refused = Discord refuse mes messages dans ce salon. Demande à l’équipe de modération si un filtre les bloque. En attendant, une partie en cours est conservée.
unknown-control = Je ne connais pas ce bouton. `/table plateau` montre les boutons actuels.
no-such-table = Cette partie n’existe plus.
no-game-here = Aucune partie n’est en cours dans ce salon. `/table aide` présente les jeux.
channel-busy = Une partie est déjà en cours ici, et je ne peux pas y ouvrir de fil. Lance la tienne dans un salon textuel, ou regarde celle-ci avec `/table plateau`.
conversation-busy = Nous avons déjà une partie en cours. `/table plateau` la montre, et `/table terminer` y met fin.
rematch-started = La revanche a déjà commencé : `/table parties` t’y conduit.
game-over = Cette partie est terminée.
no-such-seat = Cette place n’existe pas dans cette partie.
moved-on = La partie a avancé depuis ce bouton : rien n’a été joué.
already-played = Tu as déjà joué ce coup : ce second appui n’a pas compté.
not-your-turn = C’est au tour de { $seat }.
not-yours = Ce coup revient à { $seat }.
not-yours-yet = Ce choix revient à { $seat }. Tout le monde pourra le faire dans { $seconds } s.
not-seated = Seuls les joueurs de cette table peuvent faire cela. `/table parties` mène à tes propres parties.
seat-lost = Tu n’as plus de place à cette table.
already-seated = Tu as déjà une place à cette table.
table-full = Toutes les places sont prises, mais tu peux regarder.
table-closed = Cette table est fermée aux nouveaux venus, mais tu peux regarder.
no-open-seat = Il n’y a plus de place libre.
own-seat-first = Joue d’abord ta propre place.
nothing-to-switch = Ce bouton sert à qui doit encore jouer plusieurs places.
starter-only = Seule la personne qui a lancé la partie peut faire cela.
players-and-moderators-only = Seuls les joueurs de cette table et les modérateurs peuvent faire cela. `/table parties` mène à tes propres parties.
bad-seat-count = Ce jeu se joue à { $counts } joueurs.
unknown-option = L’option « { $key } » n’existe pas. Ce jeu propose : { $known }.
bad-option = « { $value } » n’est pas une valeur possible de « { $key } ».
