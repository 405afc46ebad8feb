## Names, and tables for invited people

name-names = prénoms
name-invited_only = sur_invitation
too-many-names = Cela fait { $names } prénoms pour { $seats ->
        [one] une seule place
       *[other] { $seats } places
    }, sans compter les robots. Ajoute des joueurs si le jeu le permet, ou retire un prénom.
name-too-long = Un prénom ne peut pas dépasser { $most } caractères. Sépare-les par des virgules.
invited-only = Cette table est réservée aux invités, mais tu peux regarder.
invite-to-fill = -# 🔒 Table sur invitation : `/table inviter`
open-to-fill = -# 🔒 Pour accueillir quelqu’un : **Table**, puis **{ open-table }**
well-done = Bravo, { $team } !

## Carrying on

carry-on-button = Continuer
carry-on-busy = Une autre partie est en cours ici. Finis-la ou arrête-la avec `/table terminer`, puis appuie de nouveau sur **Continuer**.
undo-carried-on = La partie a repris ici : on ne peut pas remonter plus loin.
first-defeat-counts = -# Les statistiques retiennent la première défaite.

## Affamés' house rules

name-short_game = partie_courte
name-strong_gate = porte_renforcée
affames-variant-short_game = partie courte
affames-variant-strong_gate = porte renforcée
affames-variant-carried_on = porte reconstruite
affames-house-rules = -# 🏡 { $count ->
        [one] Règle maison, sans record
       *[other] Règles maison
    } : { $rules }
affames-survival-is-long = En survie, toutes les créatures viennent : la partie ne peut pas être courte.
affames-gate-stands = La porte tient encore.
affames-carry-on = **On continue ?** Le village répare la porte.
affames-rebuilt = 💪 Le village répare la porte ! { $creatures } { $count ->
        [one] retourne à sa case de départ
       *[other] retournent à leur case de départ
    }.
affames-picture-together = Ensemble !

## A defeat in Affamés

affames-achieved = ## ⭐ { $fed ->
        [0] Vous avez tenu { $round } tours
        [one] 1 créature nourrie sur { $everyone }
       *[other] { $fed } créatures nourries sur { $everyone }
    }
affames-next-time = 💡 **Pour la prochaine fois :** { $tip }
affames-advice =
    .power = { $name } avait encore son pouvoir, { $power }. Ouvrez **Pouvoirs** quand une créature approche de la porte.
    .slow = Il manquait { $foods } à { $creature }. { affames-tip.plan }
    .strong = { $creature } cassait 2 planches d’un coup. { affames-tip.threats }
