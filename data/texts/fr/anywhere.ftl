## Where someone has brought the app, and the bot is not

nobody-is-called = -# 🔕 Ici, ni appel ni rappel : préviens tes amis quand c’est à eux.
help-without-the-bot = -# 🔕 Ici, je ne peux que répondre : ni fil, ni invitation, ni rappel, ni pendule, ni classement. Les commandes sont pour qui m’a ajouté à ses applications ; les autres jouent avec les boutons.
help-button = Aide
reminders-elsewhere = Ici, je ne peux prévenir personne. Sur les serveurs où je suis, tu recevras un rappel quand une partie t’attendra.
needs-the-bot = Pour cela, il faut d’abord m’ajouter à ce serveur.
private-answers =
    Ici, Discord ne montre mes réponses qu’à toi : pour qu’elles soient publiques, il te faut les permissions **Utiliser des applications externes** et **Envoyer des messages**. Tu peux quand même jouer en solo :
    { $commands }
board-behind = La partie est enregistrée, mais je n’ai pas pu afficher le plateau. Le prochain clic, ou `/table plateau`, le mettra à jour.
