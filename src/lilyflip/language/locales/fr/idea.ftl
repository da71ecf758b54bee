### The ideas that Hop teaches: each one's name, and the term that clubs use.

corner =
    .name = les coins
    .term = Un coin est la meilleure case qui soit : les rangées sûres partent de là.

beside-corner =
    .name = les cases voisines d'un coin vide
    .term = La case qui touche un coin en diagonale s'appelle la case X, et les deux du bord, les cases C.

trade =
    .name = l'échange d'un coin
    .term = Les joueurs appellent ça un sacrifice de coin.

pass =
    .name = faire passer l'adversaire
    .term = Les joueurs disent « faire passer ».

mobility =
    .name = avoir beaucoup de coups au choix
    .term = Avoir des coups au choix, ça s'appelle la mobilité.

tempo =
    .name = les coups d'attente
    .term = Les joueurs appellent ça gagner un temps.

free-move =
    .name = garder des coups en réserve
    .term = Un coup de réserve s'appelle aussi un coup libre.

access =
    .name = les bonnes cases que veut chaque camp
    .term = Pouvoir jouer sur une case, c'est y avoir accès.

poison =
    .name = empoisonner un coup tranquille
    .term = Le pion qui fait ça s'appelle un pion empoisonné.

frontier =
    .name = rester à l'intérieur
    .term = Tout ce qui est à l'extérieur s'appelle la frontière.

wall =
    .name = les murs
    .term = Un mur fait partie de la frontière, c'est-à-dire de tout ce qui est à l'extérieur.

centre =
    .name = rester au centre
    .term = Les seize cases du milieu forment le carré central.

safe-discs =
    .name = les { pion.pl } impossibles à retourner
    .term = Les joueurs appellent ça des pions définitifs.

edge =
    .name = les bords
    .term = Les joueurs appellent ça le jeu de bord.

wedge =
    .name = les insertions
    .term = Jouer entre deux pions de l'autre couleur s'appelle une insertion.

unbalanced-edge =
    .name = les bords de cinq
    .term = Les joueurs appellent cette rangée un bord de cinq.

diagonal =
    .name = les grandes diagonales
    .term = Les joueurs appellent ça contrôler la diagonale.

stoner-trap =
    .name = le piège de la diagonale et du bord
    .term = Les joueurs appellent ça un piège de Stoner.

parity =
    .name = le dernier coup de chaque groupe de cases vides
    .term = Un tel groupe s'appelle une zone, et savoir qui y joue en dernier, c'est la parité.

swindle =
    .name = deux coups de suite dans une zone
    .term = Deux coups de suite dans une zone, ça s'appelle une arnaque.

order =
    .name = l'ordre des coups
    .term = Les joueurs appellent ça l'ordre des coups.

counting =
    .name = compter les derniers coups
    .term = Les joueurs appellent ça compter la finale.

wipeout =
    .name = perdre { pion.tous } ses { pion.pl }
    .term = On appelle ça gagner par KO.
