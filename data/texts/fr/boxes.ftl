## On Discord

name-box = boîte
name-file = fichier
command-box = Saisir les cartes de ta vraie boîte, une par une ou avec un tableur
    .file = Un classeur ou un fichier CSV modifié ; tu verras ce qui change avant de l’appliquer
box-handed-out =
    ### { $title } : { $own ->
        [0] nos cartes inventées
       *[other] tes propres cartes
    }
    📱 **Sur un téléphone :** appuie sur le bouton ci-dessous, et saisis tes cartes une par une.
    💻 **Sur un ordinateur :** modifie ce classeur, enregistre-le en `.xlsx` et joins-le à `/{ $game } boîte`, sous `fichier`. { $help }
    -# Tu verras ce qui change avant de valider.
box-preview = ### { $title } : rien n’est encore appliqué
box-page = -# Page { $page } sur { $pages }
box-card-changes = Cartes nouvelles : **{ $new }** ; modifiées : **{ $changed }** ; retirées : **{ $removed }** ; inchangées : { $same }.
box-removed = -# En moins : { $names }
box-value-changes = Valeurs : { $values }
box-and-more = et { $count } de plus
box-ignored = Laissé de côté : { $where } ({ $what }).
box-filler = rien de rempli
box-unchanged = C’est la boîte déjà utilisée ici.
box-applied = C’est fait. Les nouvelles parties lancées ici ({ $title }) utiliseront cette boîte ; celles en cours gardent la leur.
box-needs-manager = Pour changer la boîte d’un serveur, il faut la permission Gérer le serveur.
box-superseded = Une autre boîte a été proposée depuis, ou celle-ci a déjà eu sa réponse. Repars de `/{ $game } boîte`.
box-download-failed = Je n’ai pas pu récupérer ce fichier auprès de Discord. Renvoie-le.
box-refused = ### Rien n’a changé : { $count ->
    [one] ce fichier a un problème
   *[other] ce fichier a { $count } problèmes
    }
box-rest-attached = -# La liste complète est dans le fichier joint.
stats-box-in-use = boîte maison
stats-earlier-box = boîte maison du { $date }
box-own-standings = -# Chaque boîte a ses records et ses cotes. Ceux de la boîte actuelle sont conservés.
box-button =
    .apply = Utiliser cette boîte
    .restore = Revenir aux cartes inventées
    .propose = La proposer au serveur
    .decline = Refuser
    .keep = L’utiliser en message privé
    .look = Voir les cartes
    .begin = Saisir mes cartes ici
    .resume = Reprendre mon brouillon
    .draft = Mon brouillon
    .add = Ajouter une carte
    .change = La modifier
    .replace = Remplacer la suivante
    .remove = La retirer
    .mend = Corriger ma saisie
    .preview = Jouer avec…
    .discard = Jeter le brouillon

## Proposals

box-proposed = { $name } propose une boîte ({ $title }). Avec la permission Gérer le serveur, on peut l’accepter ici ou depuis `/{ $game } boîte`.
box-proposed-quietly = Ta boîte est proposée, mais impossible de l’annoncer dans ce salon. Préviens quelqu’un qui gère le serveur : elle l’attend dans `/{ $game } boîte`.
box-proposed-by = { $name } propose cette boîte.
box-awaiting = Voir une boîte proposée
box-of = Boîte { DE($name) }
box-declined = Cette boîte n’est plus proposée. La personne qui l’a saisie garde son brouillon.
box-kept = C’est fait. En message privé avec moi, tes nouvelles parties ({ $title }) utiliseront cette boîte. Écris-y `/{ $game } lancer`.

## A draft

box-draft = ### { $title } : ton brouillon
box-draft-untouched = Il est identique à la boîte utilisée ici. Choisis une carte pour mettre une des tiennes à sa place.
box-draft-kept = -# Ton brouillon s’enregistre tout seul et t’attend aussi longtemps qu’il faut. Le modifier ne change aucune partie.
box-choose-card = Modifier une carte
box-choose-value = Modifier une autre valeur
box-card = ### Carte { $number } sur { $count }
box-saved = ✅ C’est enregistré dans ton brouillon.
box-card-removed = 🗑️ « { $name } » n’est plus dans ton brouillon.
box-card-gone = Cette carte a changé depuis. Choisis-la de nouveau dans ton brouillon.
box-card-gone-while-typing = Cette carte a changé depuis l’ouverture du formulaire. Tu peux ajouter ta saisie comme nouvelle carte.
box-form-refused = ### Pas encore enregistré, mais ta saisie est gardée
box-change-the-rest-first = -# Si c’est bien ce que dit ta boîte, modifie d’abord l’autre valeur ou l’autre carte dans ton brouillon, puis reviens.
box-removal-refused = ### Sans cette carte, la boîte serait injouable
box-question =
    .remove = Retirer « { $name } » de ton brouillon ?
    .discard = Jeter ton brouillon, avec tout ce que tu y as saisi ? Une boîte déjà utilisée le reste.
box-form =
    .new = Une nouvelle carte
    .card = { $name }
    .instead = À la place { DE($name) }
    .value = Une valeur de la boîte
box-range = De { $least } à { $most }.
affames-box-field =
    .name = Son nom, ou celui que tu veux.
    .start = La case où elle arrive. La case 1 touche la porte.
    .wants = Son repas, par exemple « lait et œuf » ou « 2 laits ou 1 fromage ».
    .strong = A-t-elle la super force ?
    .hard = A-t-elle un liseré noir ?
    .footprints-value = Combien de joueurs ce lieu accueille, sur cette face.
    .die-value = Ce que rapporte cette face du dé.
    .market-value = Le nombre de ces cartes Marché.
whouaaa-box-field =
    .exits = N : impasse. NS : tout droit. NE : virage. NES : fourche. NESO : carrefour. Obstacle : rien.
    .count = Le nombre de tuiles identiques.
tavernes-box-field =
    .pile = Les habitués forment le paquet de départ. La plupart des clients sont dans la réserve.
    .cost = Quatre nombres dans cet ordre, par exemple : 5 4 4 2
    .bonus = Ce qu’on gagne en le recrutant : 2 doublons, 1 pas, serveuse… ou rien.
    .count = Le nombre d’exemplaires. Pour un habitué, dans le paquet d’un joueur.
    .monastery-value = Le bonus de cette case : 2 doublons, serveuse, aucun…

## Where a problem is

box-problem = { $where } : { $what }
box-kept-card = la carte actuelle « { $name } »
box-sheet = feuille « { $name } »
box-row = ligne { $row }
box-rows = lignes { $first } à { $last }
box-column = colonne { $letter } ({ $header })
box-quoted = « { $text } »
box-blank = une cellule vide
box-did-you-mean = Voulais-tu dire « { $word } » ?

## The file

box-too-big = Le fichier dépasse { $megabytes } Mo. N’enregistre que les cartes et les valeurs, sans images.
box-unpacks-too-big = Le classeur est trop chargé : plus de { $megabytes } Mo une fois décompressé, ou trop de feuilles ou de cellules mises en forme. Copie les cartes et les valeurs dans un classeur neuf.
box-too-many-rows = Le fichier a plus de { $rows } lignes ou de { $cells } cellules remplies. Ne garde que les cartes et les valeurs.
box-too-wide = Une feuille s’étend sur trop de lignes et de colonnes. Efface ce qui traîne loin du tableau (Ctrl+Fin y mène), ou enregistre en .xlsx.
box-too-slow = Ce fichier est trop long à lire. Copie les cartes et les valeurs dans un classeur neuf, puis réessaie.
box-too-heavy = Ce fichier demande trop de mémoire. Copie les cartes et les valeurs dans un classeur neuf, puis réessaie.
box-unknown-format = Ce n’est ni un classeur (.xlsx, .ods, .xls) ni un fichier CSV, ou bien il a un mot de passe. Dans ton tableur, choisis « Enregistrer sous » ou « Exporter », puis Excel (.xlsx), sans mot de passe.
box-damaged-workbook = Le classeur est abîmé, ou protégé par un mot de passe. Ouvre-le dans ton tableur et enregistre-le de nouveau en .xlsx, sans mot de passe.
box-empty = Le fichier est vide.
box-no-header = Aucune ligne d’en-tête n’a été trouvée. Les cartes de ce jeu demandent ces colonnes : { $columns }. Est-ce le fichier d’un autre jeu ?
box-no-cards = La liste des cartes a son en-tête, mais aucune carte en dessous. Saisis une carte par ligne.
box-only-a-name = cette carte n’a qu’un nom, { $value }. Complète sa ligne ou, si c’est une note, laisse une ligne vide au-dessus.
box-sheet-no-header = on dirait un tableau, mais il lui manque sa ligne d’en-tête : { $columns }.
box-above-header = cette ligne est au-dessus de l’en-tête, où elle passerait pour un titre. Remonte la ligne { $row } tout en haut.
box-table-twice = le même tableau figure sur la feuille { $value }. Supprime ou masque l’une des deux.
box-foreign-settings = Aucun de ces réglages n’appartient à ce jeu. Est-ce le fichier d’un autre jeu ?
box-open-quote = un guillemet (") s’ouvre ici sans jamais se refermer. Retire-le, ou enregistre en .xlsx.
box-no-column = il manque la colonne « { $column } ».
box-column-twice = une colonne précédente a le même sens ; renomme ou retire l’une des deux.
box-stray-comma = il y a plus de cellules que dans l’en-tête. Mets entre guillemets une valeur qui contient une virgule, ou enregistre en .xlsx.
box-unknown-setting = il faut le nom d’un réglage de ce jeu, et non { $value }.
box-setting-twice = ce réglage figure déjà à la ligne { $row }.

## A cell

box-date = le tableur a converti cette cellule en date, { $value }. Mets la colonne au format Texte, puis retape la valeur.
box-garbled = des lettres de { $value } se sont abîmées en route. Vérifie-les, puis enregistre le fichier en UTF-8 ou en .xlsx.
box-expected-name = il faut un nom de 1 à { $most } caractères, et non { $value }.
box-expected-whole = il faut un nombre entier de { $least } à { $most }, et non { $value }.
box-expected-number = il faut un nombre de 0 à { $most }, avec au plus deux décimales, et non { $value }.
box-formula = cette formule n’a pas de résultat : { $value }. Tape la valeur elle-même.
box-expected-word = il faut l’un de ces mots : { $words } ; et non { $value }.

## Affamés

affames-box-help = Dans `veut`, `+` se lit « et » et `/` se lit « ou » : `lait+lait/fromage`.
affames-box-meals = il faut au plus { $meals } repas de 1 à { $foods } aliments, comme lait+lait/fromage, et non { $value }.
affames-box-off-track = cette créature part au-delà de la piste, qui n’a que { $steps } cases.
affames-box-comma = dans { $value }, la virgule peut se lire « et » comme « ou ». Écris + pour « et », et / pour « ou ».
affames-box-unpayable = les jetons et les cartes Marché de la boîte ne pourront jamais nourrir cette créature.
affames-box-creature-count = La liste a { $count } créatures. Il en faut au moins { $least }, pour quatre joueurs avec un chef de village, et au plus { $most }.
affames-box-too-hard = Seules { $count } créatures ne sont pas difficiles. À quatre, il en faut { $least } pour jouer sans liseré noir.
affames-box-small-market = Le marché doit avoir au moins { $least } cartes, pour en donner une à chaque joueur.
affames-box-blank-die = Toutes les faces du dé valent 0 : on ne récolterait jamais rien.
affames-too-few-creatures = Cette partie demande { $needed } créatures, et la boîte n’en a que { $count } qui conviennent.

## Le village Whouaaa

whouaaa-box-help = Les `sorties` sont les côtés que touche le chemin, dans n’importe quel sens : `NS`, `NE`, `NES`.
whouaaa-box-exits = il faut des côtés parmi N, E, S et O, chacun une fois, comme NE, et non { $value }.
whouaaa-box-no-exit = un chemin doit avoir au moins une sortie.
whouaaa-box-bare-obstacle = une montagne ou un lac n’a ni sortie ni habitant.
whouaaa-box-too-many = La boîte peut contenir jusqu’à { $paths } chemins et { $obstacles } embûches.
whouaaa-box-no-settler = Aucune tuile n’a d’habitant : on ne bâtirait jamais de maison.
whouaaa-box-arrows = Les flèches doivent être dans deux colonnes différentes, de 1 à { $columns }.

## Les Tavernes

tavernes-box-help = Un `bonus` s’écrit `aucun`, `doublons:2`, `moine:1` (un pas), `renvoyer`, `noble`, ou une carte comme `carte:serveuse`.
tavernes-box-amount = il faut de 1 à 9 doublons ou pas, ou une seule carte, et non { $value }.
tavernes-box-one-noble = Une ligne, et une seule, doit être dans la pile noble.
tavernes-box-free-noble = un noble doit coûter au moins 1 bière.
tavernes-box-too-many = La liste peut avoir jusqu’à { $most } lignes.
tavernes-box-regulars = Chaque joueur doit avoir de { $least } à { $most } habitués.
tavernes-box-small-reserve = La réserve doit compter au moins { $least } clients, pour garnir l’offre.
