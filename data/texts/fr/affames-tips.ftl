affames-tip =
    .discuss = Décidez ensemble qui va chercher quoi : chaque action compte, tout comme les cartes et les pouvoirs de chacun.
    .plan = Lancez tôt les repas longs : pas de fromage sans lait, et une plante doit mûrir un tour avant la récolte.
    .threats = Classez les menaces : une créature ×2 ou un gros repas presse parfois plus que la créature de tête.
    .adapt = Regardez la route à chaque tour : une nouvelle venue peut bousculer tous vos projets.
    .powers = Un pouvoir ne sert qu’une fois : gardez-le pour sauver plusieurs planches, ou la partie.
    .wait = Une créature encore loin peut attendre son repas, si une plus proche risque d’avoir besoin des mêmes aliments.
