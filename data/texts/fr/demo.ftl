## Dans le terminal

demo-ready =
    La démo est lancée. Ctrl-C l’arrête, et rien n’est conservé. Jouez ici :
    { $url }
demo-busy-port = Impossible d’utiliser le port { $port } : choisissez-en un autre avec --port, ou omettez --port pour en obtenir un libre.
demo-missing-extra = La démo a besoin de l’extra « demo » : dans le dossier de Tablée, lancez ./run demo, ou pip install ".[demo]"

## Sur la page

demo-channel = jeux
demo-topic = Changez de joueur avec « Viewing as ». Les boutons sont sous l’image. Tapez / pour choisir une commande.
demo-welcome =
    { "**" }Bienvenue !** Voici le vrai bot sur un Discord simulé : une partie a commencé ci-dessous.
    - **Pour changer de joueur**, utilisez « Viewing as » en haut de la page. Chaque onglet peut être quelqu’un d’autre.
    - **Pour taper une commande** ({ $games } ou `/table`), tapez `/`, choisissez-la dans la liste, remplissez ses options, puis Entrée. Tapée d’une traite, ce n’est qu’un message.
    - Si un menu ignore votre choix, un autre onglet a joué au même instant : rechargez la page.
    - Ici, les commandes n’ont que leur nom anglais : `start` pour `lancer`, `rules` pour `règles`, `learn` pour `apprendre`.
