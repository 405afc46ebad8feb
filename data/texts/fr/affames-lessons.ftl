## The first lesson

affames-lesson-1 = La créature **A** marche vers la porte du village. Son assiette montre ce qu’elle veut : du 🥛 lait. Tu as une action par tour : appuie sur **Étable**.
affames-lesson-2 = Le lait est dans ta grange, et la coche verte montre que le repas est prêt. Après les actions, chaque joueur peut nourrir une créature : appuie sur **Nourrir A**.
affames-lesson-3 = Voici **B**, qui veut une 🥬 salade. Au potager, il faut de la patience : on sème d’abord, on récolte plus tard. Appuie sur **🥬 Sème**.
affames-lesson-4 = Les sabliers veulent dire « pas encore mûr » : B attendra. Appuie sur **Finir le tour**, et regarde-la approcher.
affames-lesson-5 = B est à un pas de la porte. Une fois là, elle ferait fermer le marché et casserait une planche par tour : à la sixième, c’est perdu. Appuie sur **Récolte**.
    .wrong = C peut attendre, pas B.
affames-lesson-6 = Il était temps ! Appuie sur **Nourrir B**.
affames-lesson-7 = **C** rêve d’un 🥚 œuf pourri. Où trouve-t-on des œufs ?
affames-lesson-8 = Tu as fait 0 ! Heureusement, chacun a un pouvoir, qui sert une fois par partie. Appuie sur **Pouvoirs** pour voir le tien.
    .wrong = Pour l’instant, découvre ton pouvoir.
affames-lesson-9 = Ça tombe bien : appuie sur **Dé magique**.
affames-lesson-10 = Voilà qui est mieux. Appuie sur **Nourrir C**.
affames-lesson-11 = Il ne reste que **D**, qui veut un 🧀 fromage véreux. Au marché, tu pioches deux cartes, rien qu’à toi. Tente ta chance : appuie sur **Marché**.
affames-lesson-12 = Un fromage ! Une carte nourrit aussi bien que la grange. Sers D, et c’est gagné.
affames-lesson-end = Tu sais jouer ! **En savoir plus** montre les nuisibles, la laiterie et la porte. La vraie partie commence avec deux robots, que tes amis peuvent remplacer avec **Rejoindre**.

## The second lesson

affames-2-lesson-1 = Gaston joue avec toi. Les **traces de pas** montrent combien de joueurs un lieu accueille par tour. Sous la grange, la **réserve** dit ce qu’on peut encore obtenir.
affames-2-lesson-2 = Au marché, on ne fait pas que de bonnes affaires. Appuie sur **Marché**.
affames-2-lesson-3 = Un œuf… et un nuisible ! L’escargot 🐌 mange une salade, le rat 🐀 un fromage. La grange sert à tout le monde : sacrifie plutôt la **salade de Gaston**.
affames-2-lesson-4 = Gaston a fait un fromage à la **Laiterie**. C boirait bien le dernier lait, mais B est plus près. Appuie sur **A** : C attendra.
affames-2-lesson-5 = Il manque une planche à la porte. Appuie sur **Porte** pour la remettre.
affames-2-lesson-6 = Rien ne t’oblige à suivre une proposition. Appuie sur **Autre choix** pour tout décider toi-même.
affames-2-lesson-7 = Voici les créatures qu’on peut nourrir. Choisis **D**.
affames-2-lesson-8 = Reste à dire qui la nourrit. L’œuf est dans ta main : c’est donc toi.
affames-2-lesson-9 = Gaston pourrait nourrir C, mais mieux vaut garder le lait pour B. Appuie sur **Finir le tour**.
affames-2-lesson-10 = B est à la porte : le marché ferme, et une planche va sauter si B ne mange pas ce tour-ci. Quand aucune action ne t’est utile, tu peux **Passer**.
affames-2-lesson-end = Tu as vu tous les boutons d’un tour. Une créature marquée **×2** casse deux planches à la fois, et une assiette noire et dentelée vaut deux points. Les autres pouvoirs et les options sont dans `/affamés règles`.

## What a button is for, when it is not the one to press

affames-button-act-cowshed = 🐄 À l’**Étable**, le dé donne 0, 1 ou 2 bouteilles de lait.
affames-button-act-henhouse = 🐔 Au **Poulailler**, le dé donne 0, 1 ou 2 œufs.
affames-button-act-dairy = 🧀 La **Laiterie** change le lait de la grange en fromage.
affames-button-act-market = 🛒 Au **Marché**, tu pioches deux cartes : des aliments rien qu’à toi, ou un nuisible.
affames-button-act-salad = 🥬 Ce bouton sème deux salades, à récolter dès le tour suivant.
affames-button-act-strawberry = 🍓 Ce bouton sème deux fraises, à récolter dès le tour suivant.
affames-button-act-mushroom = 🍄 Ce bouton sème deux champignons, à récolter dès le tour suivant.
affames-button-act-harvest = 🧺 **Récolte** lance le dé, qui dit combien de plantes mûres vont à la grange.
affames-button-act-gate = 🔨 **Porte** remet une planche cassée.
affames-button-pass = 💤 **Passer**, c’est renoncer à ton action pour ce tour.
affames-button-powers = ✨ **Pouvoirs** montre le pouvoir de chacun, et permet de jouer le tien.
affames-button-reroll = 🎲 **Relancer** est un raccourci vers le Dé magique.
affames-button-plan = 🍽️ Ce bouton nourrit les créatures indiquées, s’il y en a. Puis le tour se termine, et les autres avancent.
affames-button-choose = 🍽️ **{ $label }** sert à nourrir la créature que tu veux.
affames-button-feed = 🍽️ On choisit ici qui nourrit la créature, et avec quoi.
affames-button-lose = 🐌 Ce bouton laisse cet aliment-là au nuisible.
