### The lessons: their titles, prompts and morals, and what Hop says of a try.

trapping =
    .title = Encadrer une ligne
    .first = Salut, je suis Hop ! Tu as les { pion.pl }. Touche un point, pour encadrer { adverse.mon } entre deux des { pion.tiens }.
    .slant = Une ligne peut être couchée, debout ou en diagonale. Je cache les points ! Où encadrer mes { adverse.pl } ?
    .longest = Une ligne encadrée se retourne en entier, même très longue. Encadre la plus longue possible.
    .moral = Il faut encadrer une de mes lignes entre { pion.le } que tu poses et un{ pion.e } des { pion.tiens }. Elle se retourne en entier !

directions =
    .title = Dans tous les sens
    .two = Un coup peut encadrer plusieurs lignes. Trouve celui qui encadre dans deux directions à la fois.
    .three = Toutes les lignes encadrées se retournent. Peux-tu encadrer dans trois directions ?
    .star = Je cache les points ! Un coup encadre dans les huit directions. Le vois-tu ?
    .moral = Regarde tout autour de ta case, dans les huit directions. Chaque ligne encadrée se retourne.

gaps =
    .title = Gare aux trous
    .unbroken = On n'encadre pas une ligne qui a un trou. Je cache les points ! Trouve ton seul coup.
    .edge = Le bord du plateau ne ferme pas une ligne : il faut { pion.un } à toi. Trouve ton seul coup.
    .reach = Retourne { adverse.mon } marqué{ adverse.e }. Gare au trou !
    .moral = Il faut une ligne sans trou, avec { pion.un } à chaque bout. Ni un trou ni le bord ne la ferment.

chains =
    .title = Pas d'effet domino
    .sandwich = Seul{ pion.e } { pion.le } que tu poses encadre, pas { pion.ceux } qui se retournent. Retourne { adverse.mon } marqué{ adverse.e }.
    .shield = Une ligne s'arrête dès qu'elle rencontre { pion.un }. Peux-tu retourner { adverse.mon } marqué{ adverse.e } ?
    .domino = Rien ne se retourne en chaîne. Quel coup retourne vraiment { adverse.mon } marqué{ adverse.e } ?
    .moral = Seules les lignes encadrées par { pion.le } que tu poses se retournent. Pas d'effet domino !

passing =
    .title = Passer son tour
    .stuck = Tu as beaucoup d'avance. Mais peux-tu encadrer quelque chose ? Joue si tu peux, sinon appuie sur Passer.
    .must-move = Et maintenant ? Joue si tu peux, sinon appuie sur Passer.
    .force = Cette fois, je mène, mais moi aussi je peux manquer de coups. Trouve celui qui me fait passer !
    .moral = Tu ne passes que si tu ne peux rien encadrer, et l'autre rejoue. Dans une partie, j'appuie sur Passer pour toi.

ending =
    .title = La fin de la partie
    .full = Quand le plateau est plein, celui qui a le plus de pions gagne. Il reste deux cases. Laquelle te fait gagner ?
    .wipeout = Une partie peut aussi finir plus tôt. Retourne { adverse.tous } mes { adverse.pl } !
    .blocked = La partie finit aussi quand personne ne peut jouer. Trouve le coup qui l'arrête tout de suite.
    .draw = Ici, tu ne peux pas gagner, mais tu peux éviter de perdre. Trouve le coup qui fait égalité.
    .moral = La partie finit quand personne ne peut jouer. Celui qui a le plus de pions gagne. Autant chacun ? Égalité.

squares =
    .title = Le nom des cases
    .near = Maintenant, j'appelle les cases par leur nom : la lettre en haut, puis le chiffre à gauche. Peux-tu toucher { $target } ?
    .far = Les lettres vont vers la droite, les chiffres vers le bas. Où est { $target } ?
    .corner = Encore une, tout au bord. Touche { $target } !
    .moral = Tu sais trouver toutes les cases dont je parle : d'abord la lettre, puis le chiffre.

corners =
    .title = Les coins
    .take = Dans un coin, { pion.un } ne se retourne jamais : il n'y a pas de place derrière. Prends le coin !
    .late = Un de tes coups prend un coin, et les deux autres me le donnent. Prends-le avant moi !
    .plan = Tu ne peux pas encore prendre de coin. Trouve le coup qui t'en donne un au prochain tour, quoi que je joue.
    .moral = Un coin pris est à toi jusqu'à la fin. Avant chaque coup, regarde qui peut en atteindre un.

beside-corners =
    .title = À côté d'un coin
    .edge = À côté d'un coin vide, c'est risqué : je peux sauter par-dessus jusqu'au coin. Trouve le coup qui ne m'en donne aucun.
    .again = Deux de tes trois coups me donnent un coin. Lequel n'en donne pas ?
    .own = Les trois points touchent un coin. Mais seul un coin vide est dangereux ! Quel coup est sûr ?
    .moral = Réfléchis bien avant de jouer à côté d'un coin vide. Quand le coin est à toi, tu ne risques rien.

choices =
    .title = Avoir le choix
    .quiet = Souvent, plus tu retournes de pions, plus je peux en encadrer. Trouve le coup qui me laisse le moins de choix.
    .again = J'ai beaucoup d'avance, mais ne retourne pas trop ! Quel coup me laisse le moins de choix ?
    .yours = Garde aussi du choix pour toi. Quel coup t'en laisse le plus au prochain tour, quoi que je joue ?
    .moral = Au début, les coups comptent plus que le score. Si tu as peu de coups, tu devras peut-être en jouer un mauvais.

safe-discs =
    .title = À l'abri au bord
    .row = Sur le bord, une rangée de { pion.pl } qui part de ton coin ne se retourne jamais. Allonge ta rangée sûre !
    .column = Sur les côtés du plateau, c'est pareil. Allonge une rangée sûre depuis un de tes coins.
    .lasting = Les trois points sont près d'un coin, mais un seul fait une rangée sûre sur le bord. Lequel ?
    .moral = Pars de ton coin et avance le long du bord, sans trou. Ces { pion.pl } sont à toi pour de bon.

last-move =
    .title = Le dernier coup
    .single = Les cases vides forment une zone d'une case et une de deux. Joue là où tu auras le dernier coup de la zone.
    .pairs = Si tu entames une zone de deux, je peux souvent la finir. Où dois-tu jouer ?
    .three = Voici une zone de deux et une zone de trois. Toi, moi, toi : laquelle te donne le dernier coup ?
    .moral = Vers la fin, compte les cases vides de chaque zone. Entamer une zone impaire te donne souvent son dernier coup.

looking-ahead =
    .title = Prévoir la suite
    .intro = Avant chaque coup, imagine le plateau après : que pourra faire Hop ? Ici, un seul coup m'empêche de prendre un coin. Trouve-le !
    .moral = Choisis un coup, imagine ce qu'il retourne, regarde mes réponses. Alors seulement, joue-le.

centre =
    .title = Le milieu
    .intro = Au début, un petit groupe au milieu a des coups tout autour. Dans le carré marqué, trouve le coup qui ne retourne qu'{ adverse.un }.
    .moral = Dans l'ouverture, reste au milieu et retourne peu. Laisse-moi l'extérieur.

quiet-moves =
    .title = Coups tranquilles
    .intro = Pour encadrer, il me faut des { pion.pl } qui touchent une case vide. Trouve le coup tranquille, celui qui en laisse le moins à découvert.
    .moral = Retourne à l'intérieur, pas à l'extérieur. Moins tu as de pions à découvert, moins je peux en encadrer.

squeezing =
    .title = Coincer l'autre
    .intro = Si j'ai peu de coups, je devrai vite en jouer un mauvais. Imagine chacun des tiens et compte mes réponses. Lequel m'en laisse le moins ?
    .moral = Compte les coups, pas les { pion.pl }. Enlève-moi mes choix, et je devrai te faire un cadeau.

forcing-passes =
    .title = Faire passer
    .intro = Quand j'ai peu de coups, retourne les { adverse.pl } qui ferment mes lignes. Trouve le coup qui ne me laisse aucune case où jouer.
    .moral = Quand je passe, tu joues deux fois de suite. Guette l'occasion dès que je n'ai qu'un coup ou deux.

x-squares =
    .title = Prises risquées
    .intro = Retourner { adverse.un } à côté d'un coin vide est aussi risqué que d'y jouer. Trouve le seul coup qui évite ces deux dangers.
    .moral = Si je suis à côté d'un coin vide, laisse-moi là ! Si tu me retournes, le danger est pour toi.

winning-corners =
    .title = Gagner un coin
    .intro = Pour prendre un coin, il te faut { pion.un } au bout d'une ligne qui y mène. Trouve le coup qui te donne un coin au prochain tour, quoi que je fasse.
    .moral = Un coin se gagne un coup à l'avance. Prépare la ligne, et vérifie que je ne peux pas la gâcher.

safe-rows =
    .title = Rangées sûres
    .intro = Un coin vaut surtout par ce que tu bâtis dessus. Trouve le coup qui allonge une rangée sans trou sur le bord, depuis ton coin marqué.
    .moral = Avance depuis ton coin, sans trou. Ces { pion.pl } compteront encore à la toute fin.

edges =
    .title = Batailles de bord
    .intro = Un pion au bord ne se retourne que le long du bord. Retourne des { adverse.pl } le long d'un bord, sans que je puisse les reprendre aussitôt.
    .moral = Avant de jouer au bord, regarde les deux bouts de ta rangée. Qui aura le dernier mot ?

walls =
    .title = Les murs
    .intro = Mes { adverse.pl } marqué{ adverse.e }s font un mur, et je ne peux pas jouer derrière. Tant mieux ! Trouve le coup qui le laisse entier, loin des coins vides.
    .moral = Laisse-moi bâtir les murs, et laisse-les debout. Ne les perce que s'il le faut.

waiting-moves =
    .title = Coups d'attente
    .intro = Les cases marquées sont mes coups possibles. Trouve le coup d'attente, qui ne m'ouvre aucune nouvelle case. Je devrai alors en dépenser un.
    .moral = Un coup d'attente me donne le tour, et rien d'autre. Le premier qui n'en a plus a des ennuis.

wipeouts =
    .title = Les KO
    .intro = Avoir peu de { adverse.pl }, c'est bon pour moi… sauf si j'en ai trop peu ! Trouve le coup qui les retourne { adverse.tous }.
    .moral = Quand l'un de nous n'a plus qu'une poignée de pions, regarde si un coup peut tous les retourner.

counting =
    .title = Compter
    .intro = Il reste si peu de cases : ne devine pas. Compte chaque coup jusqu'au bout : ce que tu retournes, moins ce que je reprends. Un seul gagne.
    .moral = Le coup qui retourne le plus n'est pas toujours le meilleur. L'important, c'est ce que tu gardes.

access =
    .title = L'accès
    .intro = Je veux le coup tranquille { ALL($marked) }. Pour y jouer, il me faut une ligne à toi avec un pion à moi au bout. Trouve le coup qui m'enlève cette ligne.
    .moral = Demande-toi quel coup je veux jouer, et { adverse.quel } il me faut pour ça. Puis retourne-{ adverse.pronom }.

poison =
    .title = Le poison
    .intro = Je veux le coup tranquille { ALL($marked) }, et tu ne peux pas l'empêcher. Mais tu peux l'empoisonner ! Trouve comment forcer { ALL($marked) } à retourner plus de pions à découvert.
    .moral = Je dois retourner tout ce que j'encadre. Avec { pion.un } au bon endroit, mon coup tranquille devient bruyant.

spare-moves =
    .title = Coups de réserve
    .intro = Tu peux jouer { ALL($marked) }, et pas moi : c'est un coup de réserve. Garde-le ! Prends d'abord une case où je peux jouer aussi, loin des coins vides.
    .moral = Prends avant moi les cases que nous voulons tous les deux. Tes coups de réserve attendront.

wedges =
    .title = Les insertions
    .intro = Au bord, { pion.un } entre deux de mes { adverse.pl }, c'est une insertion. Je n'ai pas la place de l'encadrer. Trouve l'insertion !
    .moral = Une insertion reste en place, et t'ouvre une ligne vers les coins. Gare aussi aux trous dans tes bords.

diagonals =
    .title = Les diagonales
    .intro = Je ne peux pas sauter dans un coin par une diagonale où je n'ai rien. Joue sur une case qui touche un coin vide en biais, sans rien me laisser sur cette diagonale.
    .moral = Tiens une grande diagonale, et même une case risquée est sûre pour l'instant. Si j'en tiens une, coupe-la.

unbalanced-edges =
    .title = Bords de cinq
    .intro = Ma rangée de cinq laisse un trou en { NTH($marked, 2) }. Offre-moi le coin { NTH($marked, 1) } : si je le prends, tu dois pouvoir t'insérer en { NTH($marked, 2) }.
    .moral = Une rangée de cinq, avec les deux coins vides, est un bord faible. Offre un coin, insère-toi, et prends l'autre.

stoner-trap =
    .title = Le piège de Stoner
    .intro = Ton pion { NTH($marked, 1) } est un appât. Joue sur un bord qui part du coin { NTH($marked, 2) }, pour menacer l'autre coin. Si je retourne ton coup, je retourne aussi { NTH($marked, 1) }, et tu prends { NTH($marked, 2) }.
    .moral = Prends la diagonale, puis attaque le bord. Si je me défends, je perds un coin, et sinon, je perds l'autre.

parity =
    .title = Pair et impair
    .intro = Des cases vides qui se touchent, même en biais, font une zone. Entame une zone impaire : tu y auras souvent le dernier coup. Ici, rien d'autre ne gagne !
    .moral = Joue dans les zones impaires, et laisse-moi entamer les zones paires.

trades =
    .title = Échanger un coin
    .intro = Un coin ne vaut que ce qu'il rapporte. Ici, le seul coup gagnant m'en offre un. Trouve l'offre qui te rapporte plus en échange.
    .moral = Donne un coin quand tu en connais le prix : un autre coin, une insertion ou le dernier coup.

move-order =
    .title = L'ordre des coups
    .intro = Il te faut les deux coups marqués. L'un sera encore là au prochain tour, mais je peux gâcher l'autre. Un seul ordre gagne. Lequel d'abord ?
    .moral = Quand deux coups semblent bons, cherche celui que je pourrais t'enlever. Joue-le d'abord.

swindles =
    .title = Les arnaques
    .intro = D'habitude, on joue tour à tour dans une zone. Mais si je n'y encadre rien, tu as deux coups de suite : une arnaque ! Trouve-la, seul ce coup gagne.
    .moral = Dans chaque petite zone, vérifie que les deux camps peuvent vraiment jouer. Sinon, pair et impair s'inversent.

won-games =
    .title = Finir en beauté
    .intro = Tu peux gagner, et ma défense sera parfaite. Regarde les coins, les zones et mes réponses, et joue jusqu'au bout. Si la victoire t'échappe, je te le dirai.
    .moral = Tant que ce n'est pas fini, ce n'est pas gagné ! Ralentis pour les dix derniers coups, et compte quand tu peux.

finishing =
    .first = Continue, et gagne la partie !
    .next = Et là, quel coup garde la victoire ?

right =
    .found = Oui ! La colonne { $column } et la ligne { $row } se croisent en { $target }.
    .flips =
        { $count ->
            [one] Oui ! Tu encadres { adverse.mon }, qui se retourne et passe dans ton camp.
           *[other] Oui ! Tu encadres mes { adverse.pl }, qui se retournent et passent dans ton camp.
        }
    .longest = Oui ! Tu encadres { $count } { adverse.n }, et tout se retourne.
    .most-directions = Oui ! Tu encadres dans { $count } directions à la fois, et tu retournes { $flipped } { adverse.pl }.
    .target = Oui ! La ligne est sans trou entre { pion.le } que tu poses et un{ pion.e } autre : ça se retourne.
    .no-move = Exact ! Tu ne peux rien encadrer, donc tu passes, même avec beaucoup d'avance.
    .forces-pass = Oui ! Je mène { $other } à { $own }, mais je ne peux rien encadrer. Je passe, et tu rejoues !
    .wipeout = KO ! Je n'ai plus de { adverse.pl }, donc personne ne peut jouer. Tu gagnes { $own } à { $other }.
    .blocked = Oui ! Il reste { $count } cases vides, mais personne ne peut rien encadrer. Tu gagnes { $own } à { $other }.
    .wins = Oui ! Le plateau est plein, alors on compte. Tu gagnes { $own } à { $other }.
    .draws = Oui ! Ça finit { $own } à { $other }. Personne n'en a plus que l'autre : égalité.
    .corner = Oui ! { $move } est un coin, donc { pion.le } reste à toi jusqu'à la fin.
    .wins-corner = Oui ! Après { $move }, mon seul coup est { $reply }. Et il te donne le coin { ALL($squares) } !
    .keeps-corners = Oui ! Après { $move }, je n'atteins aucun coin.
    .own-corner = Oui ! Le coin { ALL($squares) } est déjà à toi, donc { pion.a-toi } en { $move } ne se retournera jamais.
    .fewest-replies =
        { $count ->
            [one] Oui ! { $move } retourne le moins de pions, juste { $flipped }, et me laisse un seul coup : { ALL($squares) }.
           *[other] Oui ! { $move } retourne le moins de pions, juste { $flipped }, et ne me laisse que { $count } coups : { ALL($squares) }.
        }
    .more-choices = Oui ! Après { $move }, tu as au moins { $count } coups au choix, quoi que je joue.
    .safe-edge = Oui ! { ALL($squares) } rejoignent ton coin par le bord. On ne pourra plus les retourner.
    .odd-region =
        { $count ->
            [one] Oui ! { $move } est une zone d'une case : son dernier coup est pour toi. Tu gagnes { $own } à { $other }.
           *[other] Oui ! Tu as entamé la zone de { $count }, et tu as eu aussi son dernier coup. Tu gagnes { $own } à { $other }.
        }

wrong =
    .found-row = Ça, c'est { $square } : la bonne colonne, mais il faut la ligne { $row }. Où se croisent les cases marquées ?
    .found-column = Ça, c'est { $square } : la bonne ligne, mais il faut la colonne { $column }. Où se croisent les cases marquées ?
    .found-both = Ça, c'est { $square }. Pour { $target }, descends la colonne { $column } jusqu'à la ligne { $row }.
    .occupied = Cette case est déjà prise. On joue sur une case vide.
    .no-neighbour = Pas de { adverse } autour de cette case, donc rien à encadrer.
    .open-gap = De là, ma ligne finit sur le trou marqué.
    .open-edge = De là, ma ligne finit au bord du plateau.
    .shorter = Ce coup retourne seulement { $count } { adverse.n }. Il y a une ligne plus longue.
    .fewer-directions =
        { $count ->
            [one] Ce coup n'encadre que dans une direction. Une autre case fait mieux.
           *[other] Ce coup n'encadre que dans { $count } directions. Une autre case fait mieux.
        }
    .elsewhere = Ce coup encadre une autre ligne, sans { adverse.mon } marqué{ adverse.e }.
    .gap = C'est bien aligné, mais le trou marqué coupe la ligne. Donc { adverse.mon } reste à moi.
    .shielded = De là, la ligne s'arrête à { pion.a-toi }, sur la case marquée. Elle n'atteint pas { adverse.mon }.
    .chain = Voilà { adverse.mon } entre deux des { pion.tiens }, mais toujours à moi ! Rien ne se retourne en chaîne.
    .has-move = Pas si vite ! Tu ne peux passer que si tu n'as aucun coup, et tu en as un.
    .can-reply = Après ça, j'avais encore un coup, alors je l'ai joué.
    .survivors =
        { $count ->
            [one] Il me reste { adverse.un }, sur la case marquée. Peux-tu tout encadrer d'un coup ?
           *[other] Il me reste { $count } { adverse.pl }, sur les cases marquées. Peux-tu tout encadrer d'un coup ?
        }
    .loses = Alors je prends la dernière case, et je gagne { $other } à { $own }. Essaie l'autre.
    .corner-lost = Tu pouvais avoir le coin { ALL($squares) }, mais après { $move }, je l'ai pris. Il est à moi pour de bon.
    .no-corner = Après { $move }, je peux jouer { $reply }, et tu n'atteins aucun coin.
    .beside-corner = { $move } touche le coin vide { ALL($squares) }. J'ai sauté par-dessus { pion.a-toi } et pris le coin !
    .more-replies = { $move } en retourne { $flipped } et me laisse { $count } coups, sur les cases marquées. Un autre coup m'en laisse moins.
    .few-choices =
        { $count ->
            [one] Après { $move } et ma réponse { $reply }, tu n'as qu'un coup : { ALL($squares) }. Tu peux en garder plus.
           *[other] Après { $move } et ma réponse { $reply }, tu n'as que { $count } coups : { ALL($squares) }. Tu peux en garder plus.
        }
    .flipped-back = { $move } n'était pas relié à un de tes coins. J'ai joué { $reply } et je l'ai aussitôt retourné.
    .spot-taken = { $move } n'allonge pas ta rangée sûre, et j'ai pris { ALL($squares) }, juste la case qu'il fallait.
    .even-region = Avec { $move }, tu as entamé une zone de { $count } : j'ai eu son dernier coup. Je gagne { $other } à { $own }.
