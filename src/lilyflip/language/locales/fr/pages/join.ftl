### The page that a class's link opens.

title = Qui joue ? Lilyflip
heading = Rejoins ta classe
who = Qui joue ?
fetching = On cherche tes parties…
empty = Ton enseignant n'a pas encore écrit les prénoms.
missing = Tu ne vois pas ton prénom ? Dis-le à ton enseignant.
other-class = Une autre classe
own = Hors de la classe
code = Écris le code que montre ton enseignant
go = Rejoindre
alone = Jouer sans classe
old-link = Ce lien ne marche plus. Scanne le nouveau, ou écris un code.
refused = Désolé : { $cause }.
away = Le serveur de Lilyflip ne répond pas. On réessaie…
