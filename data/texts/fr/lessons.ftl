name-learn = apprendre
command-learn = Apprendre en jouant : une leçon privée de deux minutes
lesson-heading = ### Leçon · { $step }/{ $steps }
lesson-partner = Gaston
lesson-start = Lancer une vraie partie

## Affamés

affames-lesson-1 = La créature **A** marche vers ta porte. Son assiette montre ce qu’elle veut : du 🥛 lait. Tu as une action par tour : appuie sur **Étable**.
    .wrong = 🤔 Pour du lait, c’est à l’étable qu’il faut aller.
affames-lesson-2 = Le dé t’a donné un lait, et une coche verte montre que le repas de A est prêt. Après les actions, chaque joueur peut nourrir une créature : appuie sur **Nourrir A**.
    .wrong = 🤔 A ne veut qu’un lait, et une créature nourrie s’en va pour de bon.
affames-lesson-3 = **B** veut une 🥬 salade. Les plantes prennent du temps : on plante maintenant, on récolte à un autre tour. Appuie sur **Planter 🥬**.
    .wrong = 🤔 Les salades poussent au potager, et il faut d’abord les planter.
affames-lesson-4 = Les sabliers veulent dire « pas encore à point » : B attendra. Appuie sur **Finir le tour**, et regarde-la approcher.
    .wrong = 🤔 Il n’y a rien d’autre à faire pendant ce tour.
affames-lesson-5 = Les salades sont à point, et B est à un pas de la porte. Chaque tour qu’elle y passe brise une tuile ; à la sixième, c’est perdu. Appuie sur **Récolter**.
    .wrong = 🤔 C peut attendre, pas B : sers d’abord la plus proche. Sa salade est encore au potager.
affames-lesson-6 = Juste à temps. Appuie sur **Nourrir B**.
    .wrong = 🤔 Affamée, B atteindrait la porte et fermerait le marché.
affames-lesson-7 = **C** est la dernière, et veut un 🥚 œuf. Quel lieu donne des œufs ?
    .wrong = 🤔 Les œufs viennent du poulailler.
affames-lesson-8 = Un 0 ! Mais chaque joueur a un pouvoir, une fois par partie. Le tien est le Dé magique : appuie sur **Relancer**.
    .wrong = 🤔 C arriverait à la porte. C’est le moment de ton pouvoir : le bouton vert le joue.
affames-lesson-9 = Bien mieux. Nourris la dernière créature pour gagner.
    .wrong = 🤔 Presque ! Appuie sur **Nourrir C**.
affames-lesson-end = Tu sais jouer. Une vraie partie a plus de créatures, le fromage de la laiterie, un marché, et de la compagnie : ce bouton en lance une avec deux robots, dont tes amis peuvent prendre la place avec **Rejoindre**. Le reste est dans `/affamés règles`.

## Le village Whouaaa: the first line of each text needs no reading

whouaaa-lesson-follow =
    # 🙂 👇 🟩
    -# Ce serait permis dans une vraie partie. Ici, suis le bouton vert.
whouaaa-lesson-1 =
    # 👉 🎲
    -# Jaune commence. Le dé pioche une tuile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-2 =
    # 👉 1 ➡️ 🏠
    -# Un chemin avec un habitant jaune ! Pose-le près du vaisseau, et une maison sort de terre.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-3 =
    # 👉 🎲
    -# Au tour de Bleu.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-4 =
    # 👉 1
    -# Les numéros montrent où le chemin peut aller.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-5 =
    # 👉 🔴
    -# Un virage peut tourner des deux côtés. Choisis l’image au rond rouge.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-6 =
    # 👉 🎲
    -# De nouveau à Jaune.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-7 =
    # 👉 😋 ⛰️
    -# Une montagne boucherait un chemin. Jaune peut en manger une, une seule fois.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-8 =
    # 👉 🎲
    -# À Bleu.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-9 =
    # 👉 1 ➡️ 👀
    -# Bleu boit les lacs, pas les montagnes : celle-ci bouche le chemin. Mais deux tuiles se retournent.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-10 =
    # 👉 A
    -# Une lettre prend une tuile visible.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-11 =
    # 👉 1 ➡️ 🏠
    -# Une maison est un carrefour : les chemins en partent de tous côtés.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-12 =
    # 👉 ➕
    -# Une fois par partie, le raccourci rouvre un chemin bouché.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-13 =
    # 👉 1
    -# Le virage devient un carrefour.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-14 =
    # 👉 A
    -# Jaune prend l’autre tuile visible.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-15 =
    # 👉 1 ➡️ 🤝
    -# Ici, les deux chemins se rejoignent : chaque vaisseau atteint les habitants de l’autre côté.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-16 =
    # 👉 🎲
    -# La dernière tuile.
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-17 =
    # 👉 1 ➡️ 🏠🏠
    -# Bleu bâtit pour ses deux habitants. Une vraie partie a 8 maisons à bâtir !
    .wrong = { whouaaa-lesson-follow }
whouaaa-lesson-end =
    # 👉 ▶️
    -# Une vraie partie, pour les deux couleurs sur ce téléphone.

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
