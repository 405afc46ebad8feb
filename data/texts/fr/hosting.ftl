# Ce que `tablee serve` demande à son hôte, dans un terminal.

token-missing = Tablée a besoin du jeton (token) de votre bot : c’est son mot de passe sur Discord.
token-refused = Le jeton enregistré ne fonctionne pas. Il a peut-être été réinitialisé depuis.
token-where =
    1. Ouvrez { $url }
    2. Choisissez votre application, ou Nouvelle application.
    3. Dans Bot, choisissez Réinitialiser le token, puis Copier.
token-prompt = Collez le jeton, puis appuyez sur Entrée (rien ne s’affichera)
token-misshapen = Ce n’est pas le jeton d’un bot, qui a trois parties séparées par des points. Copiez-le de nouveau, depuis la page Bot.
token-saved = Le jeton est enregistré dans { $file }. Ne partagez ce fichier avec personne.

## /table état

name-status = état
command-status = Pour qui héberge ce bot : comment il va, et ce qu’il y a à faire
hosts-only = Seule la personne qui possède l’application de ce bot peut voir son état.
failure-reference = -# Pour signaler ce problème, cite la référence `{ $reference }`.
status-heading =
    ### Tablée { $version }
    Démarré { $since }.
status-tables = Parties en cours : **{ $count }**
status-memory = Mémoire, tous processus compris : **{ $megabytes } Mo**
status-disk = Place libre sur le disque : **{ $megabytes } Mo**
status-backup = Dernière sauvegarde : { $when }
status-no-backup = Pas encore de sauvegarde : la première se fait cinq minutes après le démarrage.
status-failures = **Derniers incidents**, détaillés dans le journal :
status-no-failure = Aucun incident depuis le démarrage.
status-to-do = ⚠️ **À faire**
status-all-well = ✅ Il n’y a rien à faire.
