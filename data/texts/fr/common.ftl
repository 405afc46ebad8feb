series = { $most } et { $last }
seat-name = Joueur { $number }
back = Retour

## Commands

name-start = lancer
name-rules = règles
name-board = plateau
name-end = terminer
name-players = joueurs
command-rules = Lire les règles, en quelques pages courtes
command-table = La partie de ce salon
command-board = Ramener le plateau en bas du salon
command-end = Terminer la partie de ce salon

## The board

due = ▶️ On attend { $players }
due-as = { $count ->
    [0] { $person } pour { $name }
   *[other] { $person } pour { $name }, puis { $later }
    }
open-seat = place libre
join = Rejoindre
borrow-one = Jouer aussi une place libre
borrow-all = Jouer toutes les places libres
switch-seat = Changer de place
close-table = Rester entre nous
open-table = Ouvrir la table
board-moved = -# [La partie continue ici.]({ $link })
table-replaced = -# Cette partie ({ $title }) a laissé la place à une autre.
game-over-heading = Partie terminée · { $title }
ended-by = { $person } a mis fin à la partie.
rematch = Rejouer

## Private notes

seated-as = Tu as rejoint la table : { $name }.
borrow-offer = Il reste une place libre : attends que quelqu’un appuie sur un bouton, ou joue-la toi-même.
see-board = [Voir le plateau actuel.]({ $link })
end-question = Terminer cette partie pour tout le monde ? Elle ne pourra pas être reprise.
end-button = Terminer la partie
done =
    .move = C’est fait.
    .borrow = À toi de jouer, sur le plateau. Quelqu’un peut encore venir prendre le relais.
    .end = La partie est terminée.
previous-page = Précédent
next-page = Suivant
page-number = { $title } · page { $page } sur { $pages }

## Refusals

sorry = Désolé, quelque chose a raté de mon côté. Aucun coup n’est joué à moitié : `/table plateau` montre où en est la partie, et `/table terminer` y met fin.
board-not-shown = La partie est enregistrée, mais Discord n’a pas voulu afficher le plateau. Essaie `/table plateau` dans un instant.
missing-permission = Il me faut la permission **{ $permission }** dans ce salon. Demande-la à un modérateur, puis réessaie ; `/table plateau` ramène une partie en cours.
permission =
    .view_channel = Voir le salon
    .send_messages = Envoyer des messages
    .send_messages_in_threads = Envoyer des messages dans les fils
    .attach_files = Joindre des fichiers
unknown-control = Je ne connais pas ce bouton. `/table plateau` montre les boutons actuels.
no-such-table = Cette partie n’existe plus.
no-game-here = Aucune partie n’est en cours dans ce salon. Essaie `/affamés lancer`.
channel-busy = Une partie est déjà en cours ici. `/table plateau` la montre et `/table terminer` y met fin ; tu peux aussi lancer la tienne dans un autre salon ou un fil.
rematch-started = Une nouvelle partie a déjà commencé dans ce salon : `/table plateau` la montre.
game-over = Cette partie est terminée.
no-such-seat = Cette place n’existe pas dans cette partie.
moved-on = La partie a avancé depuis ce bouton : rien n’a été joué.
already-played = Tu as déjà joué depuis ce plateau : ce clic ne compte pas.
not-your-turn = C’est au tour de { $seat }.
not-yours = Ce coup revient à { $seat }.
not-yours-yet = Ce choix revient à { $seat }. Tout le monde pourra le faire dans { $seconds } s.
not-seated = Seuls les joueurs de cette table peuvent faire cela.
already-seated = Tu as déjà une place à cette table.
table-full = Toutes les places sont prises, mais tu peux regarder.
table-closed = Cette table est fermée aux nouveaux venus, mais tu peux regarder.
no-open-seat = Il n’y a plus de place libre.
own-seat-first = Joue d’abord ta propre place.
nothing-to-switch = Ce bouton sert à qui doit encore jouer plusieurs places.
starter-only = Seule la personne qui a lancé la partie peut faire cela.
players-and-moderators-only = Seuls les joueurs de cette table et les modérateurs peuvent faire cela.
bad-seat-count = Ce jeu se joue à { $counts } joueurs.
unknown-option = L’option « { $key } » n’existe pas. Ce jeu propose : { $known }.
bad-option = « { $value } » n’est pas une valeur possible de « { $key } ».
