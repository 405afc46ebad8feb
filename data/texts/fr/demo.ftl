## Dans le terminal

demo-ready =
    La démo est lancée. Ctrl-C l’arrête, et rien n’est conservé. Jouez ici :
    { $url }
demo-ready-keeping =
    La démo est lancée. Ctrl-C l’arrête, et les parties sont conservées dans { $database }. Jouez ici :
    { $url }
demo-busy-port = Impossible d’utiliser le port { $port } : choisissez-en un autre avec --port, ou omettez --port pour en obtenir un libre.
demo-real-database = { $database } contient les parties d’un vrai bot, auxquelles la démo mettrait fin : donnez un autre fichier à --database.
demo-missing-extra = La démo a besoin de l’extra « demo » : dans le dossier de Tablée, lancez ./run demo, ou pip install ".[demo]"

## Refus

demo-dropped = Échec de l’interaction : le message venait de changer. Jettes-y un nouveau coup d’œil.
demo-no-answer = Le bot n’a pas répondu dans les 3 secondes qu’accorde Discord. Ta demande a peut-être compté quand même.
demo-too-long = Un message ne peut pas dépasser { $most } caractères.
demo-too-big = Un fichier ne peut pas dépasser { $most } Mo.
demo-unknown-command = La commande { $command } n’existe pas. Tape / pour voir la liste.
demo-unknown-option = Cette commande ne sait que faire de « { $option } ». Choisis-la dans la liste pour voir ses options.
demo-needs-choice = « { $option } » attend l’une de ces valeurs : { $choices }
demo-needs-file = « { $option } » attend un fichier : choisis la commande dans la liste pour le joindre.

## Sur la page

demo-yes = Oui
demo-no = Non
demo-channel =
    .games = jeux
    .lounge = détente
    .direct = Message privé
    .group = Groupe d’amis
demo-shortcut =
    .start = Jouer
    .learn = Apprendre
    .daily = Défi
demo-page =
    .tagline = Le vrai bot, sur un Discord simulé
    .tip = Joue avec les boutons du plateau, ou tape / pour une commande.
    .menu = Jeux et salons
    .games = Jeux
    .channels = Salons
    .players = Jouer en tant que
    .manages = gère le serveur
    .unread = non lu
    .mentions = mentions
    .messages = Messages
    .newer = Nouveaux messages ↓
    .empty = Il n’y a encore rien ici. Lance une partie, ou tape /.
    .write = Un message, ou une /commande
    .commands = Commandes
    .send = Envoyer
    .cancel = Annuler
    .close = Fermer
    .app = APP
    .used = a utilisé
    .thinking = Tablée réfléchit…
    .private = Visible par toi seulement
    .dismiss = Masquer
    .enlarge = Agrandir l’image
    .theme = Clair ou sombre
    .language = English
    .table-language = Une partie en cours garde sa langue. Pour en changer : </table language:0>
    .offline = La démo est arrêtée. Relance-la, puis ouvre l’adresse qu’elle affiche.
