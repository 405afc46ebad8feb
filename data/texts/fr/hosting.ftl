# Ce que `tablee serve` demande à son hôte, dans un terminal.

token-missing = Tablée a besoin du jeton (token) de votre bot : c’est son mot de passe sur Discord.
token-refused = Le jeton enregistré ne fonctionne pas. Il a peut-être été réinitialisé depuis.
token-where =
    1. Ouvrez { $url }
    2. Choisissez votre application, ou New Application.
    3. Dans Bot, choisissez Reset Token, puis Copy.
token-prompt = Collez le jeton, puis appuyez sur Entrée (rien ne s’affichera)
token-misshapen = Ce n’est pas le jeton d’un bot, qui a trois parties séparées par des points. Copiez-le de nouveau, depuis la page Bot.
token-saved = Le jeton est enregistré dans { $file }. Ne partagez ce fichier avec personne.
