new-game-button = Nouvelle partie
new-game-question = ### À quoi veux-tu jouer ?
new-game-change = Modifier mes choix
new-game-switches = Options
new-game-field =
    .players = Combien de joueurs, toi et robots compris ?
    .computers = Robots
    .clock = Temps de réflexion
    .hints = Proposer le bouton Conseil
    .names = Prénoms des enfants, sur ton téléphone
    .names-help = Ex. : Capucine, Noé. Chacun a son pion, et toi aussi s’il en reste un. Aucun inconnu ne s’assoit.
    .invited_only = Seulement les personnes que j’invite
new-game-robots =
    { $count ->
        [0] Aucun robot
        [one] 1 robot
       *[other] { $count } robots
    }
new-game-bad-number = Pour « { $field } », il faut un nombre entier de { $least } à { $most }.
new-game-unknown-choice = Pour « { $field } », ce choix n’est plus proposé.
form-too-late = Je n’ai pas ouvert le formulaire à temps. Appuie de nouveau sur le bouton.
second-tap = Le message venait juste de changer : ce second appui n’a rien joué.

affames-pitch = **Affamés** : nourrir ensemble les créatures, avant que la porte ne cède.
affames-form =
    .difficulty = Difficulté
    .one_phone = Tout le monde joue sur ce téléphone
    .short_game = Partie courte : une dizaine de minutes
    .strong_gate = Porte renforcée : 12 planches
    .repair_2 = Réparer la porte remet 2 planches
whouaaa-pitch = **Whouaaa** : bâtir un village à deux, sans rien avoir à lire.
whouaaa-form =
    .one_phone = Jouer les deux couleurs sur ce téléphone
tavernes-pitch = **Les Tavernes** : tenir la meilleure taverne, avec des cartes et des dés.
