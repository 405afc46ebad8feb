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
