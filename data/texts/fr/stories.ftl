affames-story =
    ## Ça gargouille, là-dehors
    Depuis qu’on a jeté un sort au village, plus personne n’ose ouvrir la porte. Chaque nuit, un grondement monte de la forêt : ce sont des estomacs.

    Par chance, ces bestioles sont de fines bouches. Le lait ? **Caillé.** Les œufs ? **Pourris**, bien sûr. Le fromage ? Seulement s’il **gigote**. Avec ça, une salade qui a de la barbe, trois pucerons sur une fraise, et une amanite pour le dessert.

    Une pince sur le nez, et aux fourneaux !
    .alt = Sous la pleine lune, quatre villageois regardent du haut du rempart quatre créatures s’attabler devant du lait caillé, un œuf pourri, un fromage véreux et d’autres délices avariés.

whouaaa-story =
    ## Il était une étoile…
    _Cric !_ fait la vieille planète. _Crrrac !_ Vite, vite, tout le monde en soucoupe !

    Les petits Jaunes et les petits Bleus volent toute la nuit. Et au matin, que voient-ils ? Une planète rose comme une barbe à papa, avec de la place pour tous.

    Il ne manque plus que des chemins, et plein de maisons. Qui va les aider ?
    -# À lire à voix haute à ton enfant. Ensuite, on joue sans savoir lire.
    .alt = Un extraterrestre jaune et un bleu quittent en soucoupe une planète grise qui se fend, pour une planète rose où se dressent deux maisonnettes.

tavernes-story =
    ## Le soir tombe sur la vallée
    Ici, le soleil se couche tôt et la soif se lève aussitôt. Tu as trois tables bancales, un tonneau, et une poignée d’habitués qui font durer leur chope jusqu’à minuit.

    L’auberge d’en face aussi.

    Alors embauche, agrandis, fais mousser, jusqu’à ce que les nobles eux-mêmes se disputent le coin de ton feu. Dans huit soirs, on ne parlera plus que d’une seule taverne.
    .alt = Au couchant, entre deux montagnes, un livreur, un moine, un noble, un marchand et une serveuse se pressent au comptoir d’une taverne à colombages.
