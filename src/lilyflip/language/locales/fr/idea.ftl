### The ideas that Hop teaches: each one's name, its nudge, and the term that clubs use.

corner =
    .name = les coins
    .nudge = Pense aux coins. Qui peut en prendre un, maintenant ou bientôt ?
    .term = Un coin est la meilleure case qui soit : les rangées sûres partent de là.

beside-corner =
    .name = les cases voisines d'un coin vide
    .nudge = Attention aux cases voisines des coins vides.
    .term = La case qui touche un coin en diagonale s'appelle la case X, et les deux du bord, les cases C.

trade =
    .name = l'échange d'un coin
    .nudge = Et si { tu.donnais } un coin pour gagner plus en échange ?
    .term = Les joueurs appellent ça un sacrifice de coin.

pass =
    .name = faire passer l'adversaire
    .nudge = Est-ce que { tu.peux } { me.laisser-sans } aucun coup ?
    .term = Les joueurs disent « faire passer ».

mobility =
    .name = avoir beaucoup de coups au choix
    .nudge = Compte les coups. Lequel { me.laisse } peu de bons choix, et beaucoup à { toi } ?
    .term = Avoir des coups au choix, ça s'appelle la mobilité.

tempo =
    .name = les coups d'attente
    .nudge = Cherche un coup d'attente, qui ouvre le moins possible le jeu pour { moi }.
    .term = Les joueurs appellent ça gagner un temps.

free-move =
    .name = garder des coups en réserve
    .nudge = Un { de-tes } coups{ de-qui } peut attendre. Que jouer d'abord ?
    .term = Un coup de réserve s'appelle aussi un coup libre.

access =
    .name = l'accès à un coup tranquille
    .nudge = Quel coup tranquille veut chaque camp ? Est-ce que { tu.peux } en ouvrir l'accès, ou le fermer ?
    .term = Pouvoir jouer sur une case, c'est y avoir accès.

poison =
    .name = empoisonner un coup tranquille
    .nudge = Quel coup tranquille veut chaque camp ? Un pion retourné peut-il l'empoisonner ?
    .term = Le pion qui fait ça s'appelle un pion empoisonné.

frontier =
    .name = ne pas rester à découvert
    .nudge = Cherche un coup tranquille, qui retourne peu de pions à découvert.
    .term = Tout ce qui est à découvert s'appelle la frontière.

wall =
    .name = les murs
    .nudge = Pense aux murs. Essaie de ne pas en bâtir, et de ne pas en percer.
    .term = Un mur fait partie de la frontière, c'est-à-dire de tout ce qui est à découvert.

centre =
    .name = rester au centre
    .nudge = C'est le début, alors reste près du centre.
    .term = Les seize cases du milieu forment le carré central.

safe-discs =
    .name = les { pion.pl } impossibles à retourner
    .nudge = Pense aux { pion.pl } qu'on ne pourra plus retourner.
    .term = Les joueurs appellent ça des pions définitifs.

edge =
    .name = les bords
    .nudge = Regarde les bords. À qui seront-ils à la fin ?
    .term = Les joueurs appellent ça le jeu de bord.

wedge =
    .name = les insertions
    .nudge = Cherche sur les bords un trou où quelqu'un pourrait s'insérer.
    .term = Jouer entre deux pions de l'autre couleur s'appelle une insertion.

unbalanced-edge =
    .name = les bords de cinq
    .nudge = Cherche une rangée de cinq sur un bord aux deux coins vides.
    .term = Les joueurs appellent cette rangée un bord de cinq.

diagonal =
    .name = les grandes diagonales
    .nudge = Regarde les grandes diagonales, d'un coin à l'autre.
    .term = Les joueurs appellent ça contrôler la diagonale.

stoner-trap =
    .name = le piège de la diagonale et du bord
    .nudge = Il y a un piège ici, qui utilise à la fois une grande diagonale et un bord.
    .term = Les joueurs appellent ça un piège de Stoner.

parity =
    .name = le dernier coup de chaque zone
    .nudge = Compte les cases vides de chaque zone. Qui y jouera le dernier coup ?
    .term = Les joueurs appellent ça la parité.

swindle =
    .name = deux coups de suite dans une zone
    .nudge = Cherche une zone où l'un des camps ne peut pas jouer.
    .term = Deux coups de suite dans une zone, ça s'appelle une arnaque.

order =
    .name = l'ordre des coups
    .nudge = { tu.as } deux coups à jouer ici. Lequel ne peut pas attendre ?
    .term = Les joueurs appellent ça l'ordre des coups.

counting =
    .name = compter les derniers coups
    .nudge = Compte bien : { tu.en-retournes } combien, et { je.peux } en reprendre combien ?
    .term = Les joueurs appellent ça compter la finale.

wipeout =
    .name = perdre { pion.tous } ses { pion.pl }
    .nudge = Une couleur pourrait-elle disparaître du plateau ?
    .term = On appelle ça gagner par KO.

none =
    .plain = Pas de règle simple ici. Essaie chaque coup dans ta tête, et imagine ce que { je.pourrais } répondre.
    .only-move = Il n'y a qu'un coup ici. Où est-il ?
    .placing = N'importe quelle case vide du centre fera l'affaire.
    .first-move = Les quatre coups de départ se valent : à toi de choisir.
    .equal = Ici, tous { tes } coups{ de-qui } se valent à peu près : choisis celui qui te plaît.
