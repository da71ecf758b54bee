### Why the games that a player has added cannot be used.

damaged = les parties gardées sont abîmées, alors retire-les et ajoute de nouveau leurs fichiers
other-version = une autre version de Lilyflip a gardé ces parties, alors retire-les et ajoute de nouveau leurs fichiers
full = il n'y a plus de place, alors retire toutes les parties et ajoute moins de fichiers, en une fois
