## The first lesson: one round

tavernes-lesson-1 = Voici ta taverne. Tes premières cartes l’ont remplie de **clients** : chacun réclame le dé dessiné sur sa table, et le paie en doublons. Appuie sur **Garder**.
tavernes-lesson-2 = Tu vas prendre quatre dés, un par un. Sous chacun, tu vois ce qu’il rapporterait. Une cliente réclame le **2** : prends-le.
tavernes-lesson-3 = Ton 2 est sur sa table. Les dés que tu as laissés passent à Gaston, et tu reçois les siens. Prends un autre **2**.
tavernes-lesson-4 = Il te faut aussi de la **bière**. Le livreur en apporte pour chaque 1 et chaque 6. Prends le **6** ; ton dernier dé viendra tout seul.
tavernes-lesson-5 = Le bot a placé tes dés. Tes clients paient **4 doublons**, en plus des 2 que tu avais en stock, et le livreur apporte **4 bières**. Appuie sur **Valider**.
tavernes-lesson-6 = Place aux achats. Chaque amélioration attire un 👑 **noble, qui vaut 10 points** : c’est ainsi qu’on gagne. Dans le premier menu, choisis le **Coffre**.
    .wrong = Ici, rien d’autre ne vaut 10 points.
tavernes-lesson-7 = Ton score, sur le blason rouge, passe de 5 à 15 ! La bière attire des clients qui paient mieux, et tu ne peux en garder que 2. Dans le menu, recrute le client **A**.
tavernes-lesson-8 = Tes nouvelles cartes vont sur ta pioche, pour la manche suivante. Appuie sur **Finir mon tour**.
tavernes-lesson-end = Tu as joué une manche sur huit. À la fin, on additionne les points de toutes tes cartes. Lance une partie contre l’ordinateur (un ami peut prendre sa place), ou découvre d’abord les autres boutons.

## The second: every other button

tavernes-2-lesson-1 = La plupart des manches commencent par un **bonus** au choix. Un marchand apporte 1 bière chaque fois que tu le pioches. Prends le **Marchand**.
tavernes-2-lesson-2 = Rien que des clients à 1 doublon ! Un autre tirage ferait-il mieux ? Pour voir tout ton paquet, appuie sur **Mes cartes**.
tavernes-2-lesson-3 = Voici ce qu’il te reste à piocher, dans le désordre, et d’où viennent tes points. De meilleurs clients t’attendent. Appuie sur **Retour**.
tavernes-2-lesson-4 = Aux manches 1, 4 et 6, tu reçois un **client du comptoir** : c’est le jeton à côté de tes doublons. Dépenses-en un pour **Repiocher**.
tavernes-2-lesson-5 = C’est bien mieux. Si la partie dure des jours, tu peux t’épargner cette question, quitte à changer d’avis dans **Mes cartes**. Appuie sur **Garder tous mes tirages**.
tavernes-2-lesson-6 = Gaston réfléchit encore. Pour ne pas revenir à chaque dé, appuie sur **Choisir pour moi** : cela ne vaut que pour cette manche.
tavernes-2-lesson-7 = Le bot propose le placement qui rapporte le plus. **Déplacer les dés** te laisse les poser un par un ; les boutons du dessous favorisent les doublons ou la bière. Essaie **Plus de bière**.
tavernes-2-lesson-8 = Les dés déplacés sont marqués, et les comptes ont changé. Appuie sur **Valider**.
tavernes-2-lesson-9 = Les doublons paient aussi des cartes, une de chaque sorte par tour. **Annuler** revient sur un achat, et **Dés** déplace encore un dé. Achète un **Plongeur** : il ajoute 1 à un dé.
tavernes-2-lesson-10 = Un 5 posé sur le moine te fait avancer d’un pas sur la piste du **monastère**, tout en bas. Appuie sur **Prier**.
tavernes-2-lesson-11 = Encore un pas, et un marchand t’est offert. Ton jeton sert aussi à cela : appuie sur **Client du comptoir**.
tavernes-2-lesson-12 = Gaston joue avant toi : tu n’as fait que préparer ton tour. Appuie sur **J’ai fini**, et il se jouera tout seul.
tavernes-2-lesson-end = Ton tour s’est joué après celui de Gaston. Tu ne gardes que 2 doublons et 2 bières d’une manche à l’autre : dépense le reste ! Les détails sont dans `/tavernes règles`.

## What a button is for

tavernes-button-keep = 🤔 Avec **{ $label }**, tu joues la manche avec les cartes que tu viens de piocher.
tavernes-button-redraw = 🤔 **{ $label }** défausse ces cartes et en tire d’autres. Cela coûte un jeton, le client du comptoir.
tavernes-button-order-keep = 🤔 **{ $label }** décide si le bot te montre chaque tirage, ou les garde tous d’office.
tavernes-button-order-draft = 🤔 Avec **{ $label }**, le bot prend tes dés pour le reste de la manche, pendant ton absence.
tavernes-button-deck = 🤔 **{ $label }** montre ta pioche, ta défausse et tes points.
tavernes-button-tavern = 🤔 **{ $label }** affiche ta taverne telle qu’elle est maintenant.
tavernes-button-gift = 🤔 **{ $label }** est l’autre bonus de la manche. Tu n’as droit qu’à un seul.
tavernes-button-pick = 🤔 Ce bouton prend un autre dé. Il indique où ce dé irait, et ce qu’il rapporterait.
tavernes-button-accept = 🤔 **{ $label }** confirme la place de tes dés, et passe aux achats.
tavernes-button-dice = 🤔 **{ $label }** te laisse choisir la place de chaque dé.
tavernes-button-taste = 🤔 **{ $label }** replace tes dés, pour répartir autrement doublons et bière.
tavernes-button-upgrade = 🤔 Ce menu améliore ta taverne pour toute la partie, contre des doublons. Chaque amélioration attire un noble.
tavernes-button-buy = 🤔 Ce menu sert à acheter des cartes avec tes doublons. Tu les piocheras à la manche suivante.
tavernes-button-beer = 🤔 Ce menu sert à dépenser ta bière : un nouveau client par tour, ou des nobles.
tavernes-button-pray = 🤔 **{ $label }** encaisse tes dés posés sur le moine, qui te font avancer au monastère.
tavernes-button-donate = 🤔 Ce bouton dépense un jeton, le client du comptoir, pour avancer d’un pas vers les bonus du monastère.
tavernes-button-undo = 🤔 **{ $label }** revient sur ta dernière action, tant que ton tour n’est pas fini.
tavernes-button-restart = 🤔 **{ $label }** reprend ton tour depuis le début.
tavernes-button-end = 🤔 Ce bouton termine ton tour. Tu ne gardes que 2 doublons et 2 bières : il t’annonce ce que tu perdrais.
