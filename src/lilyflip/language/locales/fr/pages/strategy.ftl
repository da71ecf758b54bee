### The strategy guide, in Hop's voice.

title = Stratégie du Reversi : Lilyflip
heading = Comment gagner
welcome = Voici mon grand secret : jusqu'à la toute fin, avoir des coups compte plus qu'avoir des pions. Tout le reste vient de là.
contents = Dans ce guide
    .pictures = Sur chaque image, tu as les { pion.pl } et moi les { adverse.pl }. Appuie sur la flèche en dessous pour voir la suite.
glossary = Les mots des joueurs

to-lesson = Leçon : { $title }
to-puzzles = Défis : { $title }
to-endgames = Jouer des finales entières

back = Reculer
on = Avancer
place = { $number } sur { $count }
think = Réfléchis, puis appuie sur la flèche.
tempting = D'abord, un essai qui rate.
suppose = Imagine que tu joues { $move }.
instead = Alors reviens, et essaie plutôt { $move }.
score = Tu en as { $own }, j'en ai { $other }, et il reste { $count } cases. À toi de jouer.

moves = Les coups avant les pions
    .text = On ne peut pas passer quand on a un coup. Donc si je n'ai que de mauvais coups, je dois en jouer un. Bien jouer, c'est surtout ne rien laisser de bon à l'adversaire.

discs = Le score ne dit pas grand-chose
    .text = Un pion n'est à toi que tant qu'on ne le retourne pas, et la plupart se retournent bien des fois. Plus j'en ai, plus tu peux en encadrer. Moins tu en as, moins je peux en encadrer.
    .advice = N'aie pas peur d'être en retard, et ne crie pas victoire si tu mènes. Seul le score final compte.

mobility = Compte les coups
    .text = Avec dix coups au choix, il y en a sans doute un bon. Avec deux, tu devras peut-être donner un coin. Avoir du choix, les joueurs appellent ça la mobilité.
    .advice = Avant de jouer, imagine le plateau après ton coup, et compte mes réponses. Moins il y en a, mieux c'est.

frontier = Joue des coups tranquilles
    .text = Je ne peux jouer qu'à côté d'un de tes pions. Ce sont donc tes pions qui touchent une case vide qui me donnent des coups. Ils forment ta frontière. Un coup tranquille retourne des pions à l'intérieur, et agrandit peu ta frontière.
    .advice = Cherche un coup qui retourne des pions sans case vide autour. C'est plus important que leur nombre.

centre = Commence au milieu
    .text = Un petit groupe bien soudé au milieu a mes pions tout autour, donc des coups dans toutes les directions. Les pions qui s'éloignent se retrouvent vite à découvert.
    .advice = Pour tes premiers coups, reste dans les seize cases du milieu, le carré central, et ne retourne qu'un pion ou deux.

wall = Laisse mes murs debout
    .text = Une longue rangée de mes pions à découvert, c'est un mur. Je ne peux pas jouer derrière, car il n'y a là rien à toi à encadrer. Toi, tu le peux quand tu veux.
    .advice = Joue ailleurs tant que c'est sans danger. Et essaie de ne pas bâtir de mur toi-même.

tempo = Trouve un coup d'attente
    .text = Souvent, ni toi ni moi n'avons envie de jouer, car chaque coup ouvre quelque chose. Un coup d'attente n'ouvre rien, et renvoie le problème à l'autre. Les joueurs appellent ça gagner un temps.
    .advice = Compte les coups d'attente qui restent à chacun. Le premier qui n'en a plus doit céder quelque chose.

pass = Fais-moi passer
    .text = Tu peux me coincer au point que je n'aie plus aucun coup. Tu joues alors deux fois de suite, et je ne peux pas répondre à ton premier coup avant le second.
    .advice = Quand je n'ai qu'un coup ou deux, trouve les pions qu'il me faut pour les jouer, et retourne-les.

wipeout = Mais garde quelques pions
    .text = Avoir peu de pions, c'est bien, mais ne plus en avoir, c'est perdre aussitôt : c'est le KO. Sur l'image, j'en ai gardé trop peu.
    .advice = Quand un camp n'a plus qu'une poignée de pions, regarde si un coup peut tous les retourner.

quiet-fight = La bataille des coups tranquilles
    .text = Quand les deux joueurs connaissent les coups tranquilles, il n'y en a jamais assez pour tout le monde. Avant chaque coup, demande-toi lequel je veux jouer. Puis gâche-le, ou prends-le avant moi.

access = Ferme-moi l'accès
    .text = Pour jouer sur une case, il me faut une ligne de tes pions avec un des miens au bout. Souvent, il n'y en a qu'une. Les joueurs l'appellent mon accès à cette case.
    .advice = Suis la ligne depuis la case que je veux, et retourne le pion du bout. Vérifie que tu n'ouvres pas d'autre ligne.

poison = Empoisonne mon coup
    .text = Je dois retourner tout ce que j'encadre. Alors un pion à toi en plus, au bon endroit, peut changer mon coup tranquille en un coup qui retourne plein de pions à la frontière.
    .advice = Si tu ne peux pas empêcher mon coup tranquille, donne-lui plus à retourner.

free-move = Garde tes coups de réserve
    .text = Un coup tranquille que tu peux jouer, et pas moi, est un coup de réserve. Je ne peux pas te le prendre, donc tu peux souvent le garder pour plus tard. On l'appelle aussi un coup libre.
    .advice = Prends d'abord les bonnes cases que nous voulons tous les deux. Dépense ton coup de réserve quand tu n'as rien d'autre.

rim = Les coins et les bords
    .text = Un pion au bord ne se retourne que le long de ce bord, et un pion dans un coin ne se retourne pas du tout. C'est là que ton avance en coups te rapporte des pions qui durent.

corner = Gagne les coins un coup à l'avance
    .text = Un joueur attentif ne te donne jamais un coin comme ça. Tu l'obtiens en préparant une ligne que je ne peux pas gâcher, ou en ne me laissant aucun autre coup.
    .advice = À chaque tour, pose-toi deux questions. Est-ce que je peux prendre un coin après ton coup ? Et toi, après le mien ?

beside-corner = Reste loin des coins vides
    .text = Je ne peux sauter dans un coin que par-dessus l'une de ses trois voisines. Celle en diagonale, la case X, est la plus dangereuse. Les deux du bord sont les cases C.
    .advice = Y retourner un pion est aussi risqué que d'y jouer. Si je suis à côté d'un coin vide, laisse-moi là.

safe-discs = Allonge tes rangées sûres
    .text = Sur le bord, une rangée sans trou qui part de ton coin ne se retourne jamais. Les joueurs appellent ces pions des pions définitifs. Ils comptent encore à la fin, et c'est à ça que sert un coin.
    .advice = Avance depuis ton coin, sans trou. En plus, ces coups ne me donnent souvent rien de nouveau.

edge = Aie le dernier mot sur un bord
    .text = Une bataille de bord va et vient jusqu'à ce qu'un camp ne puisse plus rien retourner. Si c'est toi qui la commences et qui la finis, tu gagnes un coup en plus du bord.
    .advice = Avant de jouer au bord, regarde les deux bouts de ta future rangée. Est-ce que je peux la reprendre ?

wedge = Insère-toi dans les trous
    .text = Un pion posé au bord entre deux des miens, c'est une insertion. Je n'ai pas la place de l'encadrer, et il t'ouvre une ligne vers les coins.
    .advice = Cherche un trou d'une case dans mon bord, et n'en laisse pas dans le tien.

unbalanced-edge = Attaque un bord de cinq
    .text = Une rangée de cinq sur un bord aux deux coins vides laisse un trou à côté d'un coin. Si je prends ce coin, tu t'insères dans le trou, puis l'autre coin et le reste du bord sont à toi.
    .advice = Offre-moi le coin près du trou. Vérifie d'abord que tu pourras vraiment jouer dans le trou.

diagonal = Tiens la grande diagonale
    .text = Pour sauter par-dessus ta case X, il me faut un pion plus loin sur la même diagonale. Si tous ses pions sont à toi, ta case X est sûre pour l'instant, et tu as gagné un coup.
    .advice = Regarde si je peux revenir sur la diagonale en y retournant un pion. Quand j'en tiens une, cherche le coup qui la coupe.

stoner-trap = Le piège de Stoner
    .text = Ce piège porte le nom du joueur John Stoner. D'abord, tu prends une case X en tenant la diagonale. Puis tu menaces le coin à l'autre bout d'un bord voisin. Si je retourne le pion qui menace, je retourne aussi ta case X, et tu prends le coin le plus proche en sautant par-dessus.
    .advice = Dans les deux cas, tu as un coin. Vérifie chacune de mes réponses sur ce bord : une seule réponse sûre, et le piège rate.

ending = La finale
    .text = Enfin, les pions comptent. Les cases vides se séparent en zones, dont les cases se touchent par un côté ou un angle. Celui qui joue en dernier dans une zone garde en général les pions retournés.

counting = Compte bien
    .text = Quand il ne reste que quelques cases, inutile de deviner. Ajoute ce que tu retournes, et enlève ce que je reprends. La plus grosse prise fait souvent perdre.
    .advice = Commence avec deux ou trois cases vides. Imagine les pions retournés avant de compter le coup suivant.

parity = Pair et impair
    .text = Dans une zone de trois, ça fait en général toi, moi, toi. Dans une zone de deux, ça fait toi, moi. Donc celui qui entame une zone impaire la finit souvent. Les joueurs appellent ça la parité.
    .advice = Compte les cases de chaque zone. Joue dans les zones impaires, et laisse-moi les zones paires.

order = Choisis le bon ordre
    .text = Deux bons coups peuvent gagner dans un ordre et perdre dans l'autre, car chaque pion retourné change ce qu'on peut jouer ensuite.
    .advice = Demande-toi lequel des deux je pourrais prendre ou gâcher. Joue celui-là d'abord.

swindle = Les arnaques
    .text = La règle du pair et de l'impair ne marche que si nous pouvons tous les deux jouer dans la zone. Si ton premier coup dans une zone de deux ne me laisse rien à encadrer depuis l'autre case, tu as les deux. C'est une arnaque.
    .advice = Dans chaque petite zone, vérifie que la réponse est vraiment un coup permis, pour moi comme pour toi.

trade = Échange un coin
    .text = Un coin ne vaut que les pions et les coups qu'il rapporte. En fin de partie, en donner un est souvent le seul moyen de gagner. Les joueurs appellent ça un sacrifice.
    .advice = Avant de l'offrir, sache ce que tu auras : un autre coin, une insertion ou le dernier coup de la zone.
