## Les Tavernes

tavernes-lesson-1 = Voici ta taverne, à la dernière des huit manches. Tes cartes ont été tirées jusqu’à remplir tes trois tables, avec en prime une serveuse et un livreur. Ton client du comptoir pourrait payer un nouveau tirage, mais celui-ci est bon : appuie sur **Garder**.
    .wrong = 🤔 Repiocher coûte ton client du comptoir, qui servira mieux tout à l’heure.
tavernes-lesson-2 = Ta serveuse t’a apporté un dé de couleur. Prends maintenant des dés blancs, un par un, sur le sous-bock devant toi. Chaque client paie pour un dé de la valeur posée sur sa table. Prends le **2**.
    .wrong = 🤔 Deux de tes clients veulent un 2, et le paient 2 doublons.
tavernes-lesson-3 = Tu as échangé ton sous-bock avec Gaston. Chaque 1 et chaque 6 fait livrer de la bière, et ta carte Livreur la double. Prends le **6**.
    .wrong = 🤔 Il te faut aussi de la bière : seuls les 1 et les 6 vont au livreur.
tavernes-lesson-4 = Un 5 va au moine, pour un pas sur la piste du monastère. Prends le **5** ; ton dernier dé viendra tout seul.
    .wrong = 🤔 Essaie le moine, cette fois : il ne prend que les 5.
tavernes-lesson-5 = Tes dés sont déjà sur leurs meilleures cases. Appuie sur **Accepter**.
    .wrong = 🤔 Dans une vraie partie, tu peux préférer les doublons ou la bière, ou déplacer chaque dé. Ici, la proposition est la meilleure.
tavernes-lesson-6 = Dépense tes doublons. Chaque amélioration apporte aussi un 👑 **noble, qui vaut 10 points**. Dans le premier menu, améliore le **Coffre**.
    .wrong = 🤔 D’abord l’essentiel : rien d’autre ici ne vaut 10 points.
tavernes-lesson-7 = La bière attire de meilleurs clients, ou des nobles si tu en as 9. Dans le deuxième menu, recrute le client **A**.
    .wrong = 🤔 Dans une vraie partie, à toi de voir. Pour cette leçon, prends le client A.
tavernes-lesson-8 = Ton 5 attend toujours chez le moine. Appuie sur **Prier**.
    .wrong = 🤔 Pas encore : un bonus t’attend à deux pas, au monastère.
tavernes-lesson-9 = Plus qu’un pas pour un marchand gratuit ! Dépense ton **client du comptoir**.
    .wrong = 🤔 C’est la dernière manche : un client du comptoir gardé est perdu.
tavernes-lesson-10 = Plus rien à acheter. Appuie sur **Finir mon tour** : toutes tes cartes font ton score.
    .wrong = 🤔 Dans une vraie partie, Annuler reprend tout jusqu’à la fin de ton tour. Ici, tout va bien.
tavernes-lesson-end = Une vraie partie compte huit manches comme celle-ci, et ce que tu achètes sort à la suivante. Ce bouton en lance une contre l’ordinateur ; un ami peut prendre sa place. Le reste est dans `/tavernes règles`.
