# The privacy policy, as the bot shows it. docs/players/privacy.md has every detail.

privacy-button = Confidentialité
host-contact = Pour signaler un problème ou parler de tes données, contacte la personne qui héberge ce bot : { $contact }
host-on-discord = { $name }, sur Discord
privacy-link = [La politique de confidentialité de l’hébergeur]({ $link })
privacy-policy =
    ## Politique de confidentialité
    Ce bot tourne sur la machine de la personne qui l’héberge. Tes données ne servent qu’à tes parties, et ne sont envoyées qu’à Discord.
    ### Ce qu’il garde
    - **Les parties :** ton identifiant Discord, ton nom affiché, tes coups et leur heure, et l’endroit où tu as joué. Une partie est supprimée 30 jours après sa fin.
    - **Les résultats et les cotes :** jusqu’à 30 jours après le départ du bot de ce serveur. Hors d’un serveur, et pour tes défis du jour, ils restent jusqu’à ce que tu les effaces.
    - **Tes réglages :** les rappels, tes derniers choix de partie et les boîtes que tu envoies.
    - **Des sauvegardes** de tout cela, pendant une semaine, ou plus si l’hébergeur en fait des copies.

    Il ne lit pas ce que tu écris dans les salons, et n’en garde rien.
    ### Jouer avec un enfant
    Il faut avoir 13 ans pour utiliser Discord, et davantage dans certains pays. Un enfant plus jeune joue à côté de toi, sur ton compte. Les prénoms que tu saisis s’affichent sur le plateau : préfère un surnom.
    ### Tout effacer
    `/table oublier` efface aussitôt ton identifiant et tous ces noms. Les scores restent, sans nom, ainsi que les messages déjà publiés. Le bot ne garde que des empreintes de ton identifiant, pour qu’aucune sauvegarde ne te fasse revenir et que les limites du jour tiennent.
