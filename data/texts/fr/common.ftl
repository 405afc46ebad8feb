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
command-concede = Abandonner face à tes adversaires : cela compte comme une défaite
command-invite = Appeler des amis à ta table et leur garder une place
    .friend = La personne à inviter
    .other = Une autre personne à inviter
command-mine = Voir tes parties, à commencer par celles qui t’attendent
command-setup = Les réglages de ce serveur, pour qui le gère
command-undo = Annuler ton dernier coup, sauf après un lancer de dé ou une pioche
command-leave = Quitter la table ; la partie continue sans toi
command-seats = Voir qui la partie attend, et libérer la place d’un absent
command-log = Lire les coups joués jusqu’ici
command-replay = Revoir en animation la dernière partie finie de ce salon
command-stats = Voir tes résultats et les records établis ici
    .member = La personne dont tu veux voir les résultats, et ton bilan face à elle
command-language = Changer la langue du plateau de ce salon
    .language = La langue du plateau ; les réponses privées suivent toujours la tienne
language-en = English
language-fr = Français
command-reminders = Activer ou couper tes rappels
    .on = Recevoir un rappel quand une partie t’attend
command-help = Ce que fait ce bot, et ses commandes
command-forget = Effacer ton identifiant, ton nom et les prénoms que tu as saisis de tout ce que ce bot a enregistré

## The board

due = ▶️ On attend { $players }
due-then = { $name }, puis { $later }
open-seat = place libre
open-seats = places libres
stand-ins = -# Matériel inventé, pas celui de l’éditeur : `/{ $game } boîte`
join = Rejoindre
borrow-one = Prendre une place de plus
borrow-all = Prendre toutes les places
switch-seat = Changer de place
close-table = Rester entre nous
open-table = Ouvrir la table
board-moved = -# [La partie continue ici.]({ $link })
table-replaced = -# Cette partie ({ $title }) a laissé la place à une autre.
game-over-heading = Partie terminée · { $title }
abandoned = Personne n’avait joué depuis { $days } jours.
rematch = Rejouer
undo = Annuler
undone = ⏪ { $by } annule un coup.
undone-move = ⏪ { $by } annule : ~~{ $move }~~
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

watching =
    .only = 👀 Tu regardes la partie : il n’y a pas de place pour toi.
    .open-seat = 👀 Tu regardes la partie. Il reste une place : appuie sur **Rejoindre** pour jouer.
    .spare-seat = 👀 Tu regardes la partie. **Rejoindre** demande la place d’un robot ou d’un remplaçant.
seated-as = Bienvenue à la table, { $name }.
borrow-offer = Il reste une place libre : attends que quelqu’un arrive, prends-la aussi, ou confie-la à un robot.
see-board = [Voir le plateau actuel.]({ $link })
end-question = Terminer cette partie pour tout le monde ? C’est définitif.
end-button = Terminer la partie
done =
    .move = C’est fait.
    .join = Tu as une place à la table.
    .switch = Tu joues maintenant pour ta place suivante.
    .open = La table est de nouveau ouverte.
    .close = La table n’accueille plus personne.
    .borrow = À toi de jouer, sur le plateau. Quelqu’un peut encore venir prendre le relais.
    .end = La partie est terminée.
    .undo = Ton coup est annulé.
    .leave = Tu as quitté la table. Tant que personne ne prend ta place, **Rejoindre** te la rend.
    .free = La place est libre. Tout le monde peut la prendre, même la personne qui l’occupait.
    .language-en = Le plateau est maintenant en anglais.
    .language-fr = Le plateau est maintenant en français.
    .computer = Un robot prend cette place. **Rejoindre** la rend à une personne.
    .hints-on = Les conseils sont maintenant activés à cette table.
    .hints-off = Cette table joue maintenant sans conseils.
    .asked = Les joueurs ont choisi de jouer avec des robots : je leur ai demandé de te faire une place. Je te préviens si quelqu’un accepte.
    .admit = Cette personne prend la place d’un robot. Je l’ai prévenue.
    .end-asked = C’est noté. La partie s’arrêtera quand les autres auront donné leur accord.
    .resume = La partie continue.
    .concede = Tu as abandonné.
    .claim = Tu as réclamé le forfait.
    .pause-asked = C’est noté. La pendule s’arrête dès que les autres sont d’accord.
    .paused = La pendule est en pause. Un coup joué, ou **Je suis de retour**, la relance.
    .unpaused = Ta pendule est repartie.
    .ruled = Ta décision est prise, et les joueurs sont prévenus.
game-started = [Ta partie est prête.]({ $link })
previous-page = Précédent
next-page = Suivant
page-number = { $title } · page { $page } sur { $pages }
replace-question = La partie en cours ici ({ $title }) n’a pas bougé depuis { $days ->
    [one] un jour
   *[other] { $days } jours
    }. Y mettre fin et lancer la tienne ?
replace-button = Terminer et lancer
reminders-on = Tu recevras un rappel, dans le salon de la partie, quand elle t’attendra.
reminders-off = Je ne t’appellerai plus quand c’est à toi, à aucune table. Seule une pendule te préviendra avant la fin de ton temps. `/table rappels` réactive les rappels.
forget-question = Effacer ton identifiant et ton nom de tout ce que ce bot a enregistré (parties, résultats, réglages) ? Tu abandonnes toute partie en cours où l’on s’affronte, tu quittes tout tournoi, tes autres places deviennent libres, et les parties des autres continuent. Les messages déjà publiés restent. C’est définitif.
forget-button = Effacer mes données
forgotten = C’est fait : ton identifiant et ton nom sont effacés. Ils restent une semaine dans les anciennes sauvegardes, ou plus si l’hébergeur en fait des copies.
seats-heading = ### Cette table
waited-for = { $unit ->
    [none] doit jouer
    [minutes] doit jouer depuis { $count } min
    [hours] doit jouer depuis { $count } h
   *[days] doit jouer depuis { $count } jours
    }
seats-help = -# Si quelqu’un se fait attendre 10 minutes, tu peux libérer sa place ici. Voir aussi `/table aide`.
leave-button = Quitter
free-button = Libérer la place { DE($name) }
log-button = Coups joués
log-title = Les coups
log-empty = Il ne s’est encore rien passé.
replay-caption = 🎞️ { $title }, du premier coup au dernier
stats-heading =
    .member = ### Les résultats { DE($name) }
    .met = ### Avec toi
    .records = ### 🏆 Les records établis ici
    .own = ### Tes résultats ici
stats-record = **{ $score }** par { $names }
stats-tally = { $played } { $played ->
    [one] jouée
   *[other] jouées
    }, { $won } { $won ->
    [one] gagnée
   *[other] gagnées
    }
stats-best = meilleur score { $best }
stats-players = { $count ->
    [one] en solo
   *[other] à { $count }
    }
stats-more = -# Et { $count } de plus.
stats-no-record = Pas encore de record.
stats-empty = Aucune partie finie pour l’instant.
somebody = quelqu’un
help =
    ## Tablée : des jeux de société dans un salon
    { $games }

    Chaque jeu a ses `règles`. La plupart ont aussi `apprendre` (une leçon de deux minutes) et `boîte` (tes propres cartes). Personne avec qui jouer ? Lance une partie avec des `robots`.

    Pas de salle d’attente : appuie sur **Rejoindre**, ou joue directement. Une partie peut attendre des jours.
    - { $dailies } : la donne du jour, la même pour tout le monde.
    - `/table parties` liste tes parties.
    - `/table plateau` ramène le plateau ; `/table terminer` et `/table abandonner` arrêtent une partie.
    - `/table annuler` annule ton dernier coup.
    - `/table quitter` libère ta place ; `/table places`, celle d’un absent.
    - `/table journal`, `/table revoir`, `/table analyse`, `/table stats` et `/table classement` montrent ce qui a été joué ; `/table exporter` télécharge les résultats.
    - `/table langue` change la langue d’une partie ; `/table état` sert à qui héberge le bot.
    { $here }
    -# Le bot garde l’identifiant, le nom et les coups de qui joue. `/table oublier` t’efface.
help-with-the-bot =
    - `/table inviter` appelle des amis. Si le salon est occupé, la partie suivante a son fil, et tu peux aussi jouer avec moi en message privé.
    - `/table pause` arrête la pendule, `/table réclamer` fait gagner au temps, et `/table arbitrer` sert à la modération.
    - `/tournoi créer` ouvre un tournoi, et `/tournoi classement` permet de le suivre. Il y a aussi `/tournoi quitter`, `/tournoi liste` et `/tournoi exporter` ; et pour l’organisation, `/tournoi commencer`, `/tournoi exclure`, `/tournoi corriger` et `/tournoi terminer`.
    - `/table rappels` et `/table réglages` sont les autres réglages.

## Computer players and hints

name-computers = robots
name-level = niveau
name-hints = conseils
start-option =
    .clock = Le temps de chacun pour jouer son tour (3 jours par défaut)
    .computers = Le nombre de joueurs remplacés par des robots (aucun par défaut)
    .level = Le niveau des robots
    .one-level = Sans effet : ce jeu n’a qu’un seul robot
    .hints = Proposer le bouton Conseil (oui par défaut)
    .names = Qui joue avec toi sur ton téléphone, comme : Capucine, Noé. La table est alors sur invitation
    .invited_only = Réserver les places aux personnes que tu invites (non par défaut)
level-beginner = Débutant : il te laisse tes chances
level-steady = Normal : il joue vite et bien
level-expert = Expert : il anticipe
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
    .on = Activer les conseils
    .off = Couper les conseils
chance-of-winning = -# Chances de gagner, à vue de nez : { $tenths } sur 10.
near-victory = -# Chances de gagner, à vue de nez : plus de 9 sur 10.
near-defeat = -# Chances de gagner, à vue de nez : moins de 1 sur 10.
certain-victory = -# La partie est gagnée.
certain-defeat = -# La partie ne peut plus être gagnée.
stats-aided = { $record }, avec { $aids }
stats-aid =
    .hints = des conseils
    .computers = des robots
    .beginner =
        { $count ->
            [one] un robot débutant
           *[other] { $count } robots débutants
        }
    .steady =
        { $count ->
            [one] un robot
           *[other] { $count } robots
        }
    .expert =
        { $count ->
            [one] un robot expert
           *[other] { $count } robots (le plus fort : expert)
        }
    .sides = une même personne dans les deux camps

## Refusals

too-many-computers = L’une des { $players } places est la tienne : demande moins de robots.
ask-the-computer = Toutes les places sont prises, mais **Rejoindre** demande celle d’un robot.
hints-are-off = Cette table joue sans conseils. Tu peux les réactiver dans ⚙️ **Table**.
nothing-to-advise = Tu n’as rien à décider pour l’instant.
too-fast = Cela fait beaucoup d’un coup. Réessaie dans { $seconds } s.
working = ⏳ Un instant, je m’en occupe…
still-working = Je prépare encore ce que tu m’as demandé. Attends ma réponse, puis réessaie.
too-busy = Je suis débordé : rien n’a été pris en compte. Réessaie dans quelques secondes.
too-many-tables = Ce serveur a déjà { $most } parties en cours. Mets fin à l’une d’elles avec `/table terminer`.
restarting = Je redémarre : rien n’a été pris en compte. Réessaie dans un instant.
store-trouble = Ma base de données est indisponible : cela n’a pas été enregistré, mais les coups précédents sont conservés. Réessaie bientôt ; si cela dure, préviens la personne qui héberge ce bot.
table-unreadable = Je n’arrive pas à lire la sauvegarde de cette partie. `/table terminer` libère le salon ; la personne qui héberge ce bot trouvera les détails dans son journal.
game-not-installed = Cette table joue à **{ $game }**, un jeu que ce bot n’a plus. La partie pourra reprendre si la personne qui l’héberge le réinstalle. Sinon, `/table terminer` libère le salon.
no-box = Ce jeu n’a pas de boîte à modifier.
upload-failed = Discord a refusé le fichier. Réessaie dans un instant.
nothing-to-replay = Aucune partie entamée ne s’est terminée dans ce salon depuis 30 jours.
no-longer-idle = Cette table a changé depuis ta demande. Relance la commande.
not-absent = On ne peut libérer la place de quelqu’un qu’après l’avoir attendu { $minutes } minutes.
seat-already-open = Cette place est déjà libre.
undo-nothing = Il n’y a aucun coup à annuler.
undo-in-panel = Tu viens de revenir en arrière dans ton panneau : continue avec son bouton **Annuler**.
undo-after-computer = Un robot a joué depuis : ton coup ne peut plus être annulé.
undo-not-yours = Le dernier coup est celui d’un autre joueur : lui seul peut l’annuler.
undo-revealed =
    .roll = Un dé a été lancé : ce coup ne peut plus être annulé.
    .draw = Quelque chose a été pioché ou révélé : ce coup ne peut plus être annulé.
    .choice = D’autres ont vu ce coup, et leurs choix étaient secrets : il ne peut plus être annulé.

sorry = Désolé, j’ai eu un problème. Aucun coup n’est joué à moitié : `/table plateau` montre où en est la partie, et `/table terminer` y met fin.
board-not-shown = La partie est enregistrée, mais Discord n’a pas affiché le plateau. Il se mettra à jour tout seul.
-missing-permission = Il me faut la permission **{ $name }** dans ce salon. Demande-la à l’équipe de modération. En attendant, une partie en cours est conservée.
cannot-write =
    .view_channel = { -missing-permission(name: "Voir le salon") }
    .send_messages = { -missing-permission(name: "Envoyer des messages") }
    .send_messages_in_threads = { -missing-permission(name: "Envoyer des messages dans les fils") }
    .attach_files = { -missing-permission(name: "Joindre des fichiers") }
    .connect = { -missing-permission(name: "Se connecter") }
    .membership = Cette partie a commencé quand j’étais membre de ce serveur : elle attend qu’on m’y invite de nouveau. `/table terminer` libère le salon pour une autre.
    .private_answers = Ici, Discord ne montre mes réponses qu’à toi : je ne peux pas publier le plateau. Il se mettra à jour au prochain clic sur l’un de ses boutons.
    .private_thread = Je ne fais pas encore partie de ce fil privé. Mentionne-moi ici une fois, avec @ et mon nom, puis réessaie.
    .permission = Discord ne me laisse pas écrire dans ce salon. Demande à l’équipe de modération d’y vérifier mes permissions. En attendant, une partie en cours est conservée.
    .threads_full = Ce serveur a atteint le nombre de fils actifs que Discord autorise, donc je ne peux pas rouvrir celui-ci. Demande à l’équipe de modération d’en fermer.
    .locked = Ce fil est verrouillé : je ne peux pas y écrire. Demande à l’équipe de modération de le déverrouiller. En attendant, une partie en cours est conservée.
    .refused = Discord refuse mes messages dans ce salon. Demande à l’équipe de modération si un filtre les bloque. En attendant, une partie en cours est conservée.
unknown-control = Je ne connais pas ce bouton. `/table plateau` montre les boutons actuels.
no-such-table = Cette partie n’existe plus.
no-game-here = Aucune partie n’est en cours dans ce salon. `/table aide` présente les jeux.
channel-busy = Une partie est déjà en cours ici, et je ne peux pas y ouvrir de fil. Lance la tienne dans un salon textuel, ou regarde celle-ci avec `/table plateau`.
conversation-busy = Nous avons déjà une partie en cours. `/table plateau` la montre, et `/table terminer` y met fin.
rematch-started = La revanche a déjà commencé : `/table parties` t’y conduit.
game-over = Cette partie est terminée.
no-such-seat = Cette place n’existe pas dans cette partie.
moved-on = La partie a avancé entre-temps : rien n’a été joué.
already-played = Tu as déjà joué ce coup : ce second appui n’a pas compté.
not-your-turn = C’est au tour de { $seat }.
not-yours = Ce coup revient à { $seat }.
not-yours-yet = Ce choix revient à { $seat }. Tout le monde pourra le faire dans { $seconds } s.
not-seated = Seuls les joueurs de cette table peuvent faire cela. `/table parties` mène à tes propres parties.
panel-left = -# Tu joues maintenant dans un autre panneau.
    .play-here = Jouer ici
seat-lost = Tu n’as plus de place à cette table.
already-seated = Tu as déjà une place à cette table.
table-full = Toutes les places sont prises, mais tu peux regarder.
table-closed = Cette table est fermée aux nouveaux venus, mais tu peux regarder.
no-open-seat = Il n’y a plus de place libre.
own-seat-first = Joue d’abord pour ta propre place.
nothing-to-switch = Ce bouton ne sert que si tu dois encore jouer pour plusieurs places.
starter-only = Seule la personne qui a lancé la partie peut faire cela.
players-and-moderators-only = Seuls les joueurs de cette table et les modérateurs peuvent faire cela. `/table parties` mène à tes propres parties.
bad-seat-count = Ce jeu se joue à { $counts } joueurs.
unknown-option = L’option « { $key } » n’existe pas. Ce jeu propose : { $known }.
bad-option = « { $value } » n’est pas une valeur possible de « { $key } ».
