### The goals of the puzzles and of the later lessons, and what Hop says when a move meets or misses one.

corner =
    .title = Prends le coin
    .ask = Un de tes coups prend un coin. Là, on ne peut plus te retourner ! Le vois-tu ?
    .met = { $move } est un coin : il est à toi pour de bon.
    .elsewhere = Ça, c'est { $move }, pas un coin. Les coins sont les quatre cases où deux bords se rejoignent.

guards-corner =
    .title = Protège le coin
    .ask = Je veux un coin ! Trouve le seul coup qui m'empêche d'en prendre un au prochain tour.
    .met = Après { $move }, je n'atteins aucun coin.
    .given = Après { $move }, je peux prendre le coin { $reply }, et le garder pour de bon.

wins-corner =
    .title = Gagne un coin
    .ask = Trouve le coup qui te donne un coin au prochain tour, quoi que je fasse.
    .met =
        { $count ->
            [one] Après { $move }, je ne peux plus défendre le coin { ALL($squares) }.
           *[other] Après { $move }, je ne peux pas défendre tous les coins. Tu auras { ANY($squares) }.
        }
    .answered = Après { $move }, je peux répondre { $reply }, et tu n'as aucun coin à prendre.
    .passed = Après { $move }, je dois passer, mais tu n'as toujours aucun coin à prendre.
    .over = Jouer { $move } finit la partie tout de suite, et ce n'est pas le but.

keeps-clear =
    .title = Loin des coins
    .ask = Trouve le seul coup qui ne pose et ne retourne rien à côté d'un coin vide.
    .met = { $move } ne pose et ne retourne rien à côté d'un coin vide.
    .beside = { $move } touche le coin vide { ALL($squares) } : je pourrais y sauter par-dessus ton pion.
    .flips = { $move } retourne { ALL($squares) }, à côté d'un coin vide. C'est aussi risqué que d'y jouer.

holds-diagonal =
    .title = Tiens la diagonale
    .ask = Joue sur une case qui touche un coin vide en biais, mais sans danger : ne me laisse rien sur cette grande diagonale !
    .met = Je n'ai rien sur cette grande diagonale : impossible d'atteindre { ALL($squares) }.
    .elsewhere = { $move } ne touche pas un coin vide en diagonale.
    .given = Après { $move }, je suis encore sur cette diagonale, donc je peux prendre le coin { $reply }.

cuts-diagonal =
    .title = Coupe la diagonale
    .ask = Je tiens la diagonale marquée. Retourne un{ adverse.e } de mes { adverse.pl } dessus, pour avoir { NTH($marked, 1) } à coup sûr au prochain tour.
    .met = Tu as retourné { ALL($squares) }, sur la diagonale : { NTH($marked, 1) } sera à toi.
    .uncut = { $move } ne retourne rien sur la diagonale marquée.
    .taken = { $move } coupe la diagonale, mais c'est moi qui prends { $reply }.
    .answered = { $move } coupe la diagonale, mais je réponds { $reply }, et tu ne peux toujours pas prendre { NTH($marked, 1) }.

stoner-trap =
    .title = Le piège de Stoner
    .ask = Sur un bord qui part du coin { NTH($marked, 2) }, menace l'autre coin. Si je retourne ton coup, il faut que je retourne aussi { NTH($marked, 1) } !
    .met = Tu menaces l'autre coin. Si je retourne { $move }, je retourne aussi { NTH($marked, 1) }.
    .elsewhere = { $move } n'est sur aucun des deux bords du coin { NTH($marked, 2) }.
    .harmless = { $move } ne menace pas de prendre le coin à l'autre bout de ce bord.
    .defended = { $move } menace bien, mais je peux le retourner avec { $reply }, et tu ne peux toujours pas prendre { NTH($marked, 2) }.

forces-pass =
    .title = Fais-moi passer
    .ask = Trouve le coup qui ne me laisse aucune case où jouer : je devrai passer.
    .met = Après { $move }, je ne peux rien encadrer : tu joues deux fois de suite.
    .answered = Après { $move }, je ne passe pas : je peux encore jouer { $reply }.
    .over = Jouer { $move } finit la partie tout de suite, et ce n'est pas le but.

fewest-replies =
    .title = Coince Hop
    .ask = Coince-moi ! Trouve le coup qui me laisse le moins de choix.
    .met =
        { $count ->
            [one] { $move } me laisse un seul coup, { ALL($squares) }, bon ou mauvais.
           *[other] { $move } ne me laisse que { $count } coups. Tous les autres m'en laissent plus.
        }
    .more = Après { $move }, j'ai { $count } coups au choix. Un autre coup m'en laisse seulement { $instead }.

quiet =
    .title = Le coup tranquille
    .ask = Trouve le coup tranquille : celui qui laisse le moins de tes { pion.pl } à côté d'une case vide.
    .met = { $move } laisse seulement { $count } de tes { pion.pl } à découvert.
    .more = Après { $move }, { $count } de tes { pion.pl } touchent une case vide. Un autre coup en laisse seulement { $instead }.

centre =
    .title = Reste au milieu
    .ask = Au début, garde un petit groupe au centre. Dans le carré marqué, trouve le coup qui ne retourne qu'{ adverse.un }.
    .met = { $move } reste au milieu, et retourne juste { ALL($squares) }.
    .outside = { $move } sort des seize cases du milieu.
    .greedy = { $move } est au milieu, mais retourne { $count } pions. Un autre coup n'en retourne qu'un.

wipeout =
    .title = KO
    .ask = Un coup retourne { adverse.tous } mes { adverse.pl } et gagne aussitôt. Lequel ?
    .met = KO ! Je n'ai plus de { adverse.pl } : tu as gagné.
    .survivors = Après { $move }, il me reste { $count } { adverse.n }. Peux-tu tout encadrer d'un coup ?

wall =
    .title = Laisse le mur
    .ask = Les cases marquées sont mon mur, et il me bloque ! Trouve le coup qui le laisse entier, loin des coins vides.
    .met = { $move } laisse mon mur debout : je ne peux toujours pas le traverser.
    .broken = { $move } perce mon mur en { ALL($squares) }, et me donne de quoi encadrer par là.
    .risky = { $move } ne touche pas à mon mur, mais c'est à côté du coin vide { ALL($squares) }.

tempo =
    .title = Le coup d'attente
    .ask = Si c'était à moi, je pourrais jouer sur les cases marquées. Trouve le coup d'attente, qui ne m'ouvre aucune nouvelle case.
    .met = { $move } n'ouvre rien de nouveau : je dois dépenser un de mes coups.
    .opens =
        { $count ->
            [one] { $move } m'ouvre une nouvelle case, { ALL($squares) }. Un autre coup n'en ouvre aucune.
           *[other] { $move } m'ouvre { $count } nouvelles cases. Un autre coup n'en ouvre aucune.
        }

access =
    .title = Barre la route
    .ask = J'aimerais tant jouer le coup tranquille { ALL($marked) } ! Trouve le coup qui m'en ferme l'accès.
    .met = Après { $move }, je n'encadre rien depuis { ALL($marked) }.
    .open = Après { $move }, je peux encore jouer { $reply }. À ton avis, { adverse.quel } ferme cette ligne ?

poison =
    .title = Empoisonne un coup
    .ask = J'aimerais tant jouer le coup tranquille { ALL($marked) } ! Empoisonne-le : trouve comment forcer { ALL($marked) } à retourner plus de pions à découvert.
    .met = Mon coup { ALL($marked) } retournerait aussi { ALL($squares) }, à découvert.
    .harmless = Après { $move }, je peux jouer { $reply } sans rien retourner de plus. Suis les lignes depuis { $reply }.

free-move =
    .title = Garde une réserve
    .ask = Tu peux jouer { ALL($marked) }, et pas moi : garde-le en réserve. Prends une case où je peux jouer aussi, loin des coins vides.
    .met = Nous voulions tous les deux { $move }, et ton coup de réserve { ALL($marked) } est toujours là.
    .spent = Tu dépenses { $move }, qui pouvait attendre. Garde-le en cas de besoin.
    .risky = { $move } touche le coin vide { ALL($squares) } : ce n'est pas une bonne affaire.
    .unwanted = Je ne pouvais pas jouer { $move }, donc rien ne pressait.
    .lost = { $move } m'ouvre la case { $reply } : adieu, ton coup de réserve.

safe-row =
    .title = Une rangée sûre
    .ask = Sur le bord, une rangée sans trou qui part de ton coin ne se retourne jamais. Trouve le coup qui en allonge une.
    .met = Ta rangée depuis le coin fait { $count } cases, à toi pour de bon.
    .elsewhere = { $move } n'est pas sur un bord qui part d'un de tes coins.
    .apart = { $move } est sur le bord de ton coin, mais aucune rangée à toi ne l'y relie sans trou.

edge =
    .title = Gagne le bord
    .ask = Retourne des { adverse.pl } le long d'un bord, sans que je puisse les reprendre aussitôt.
    .met = { $move } retourne le long du bord, et je ne peux pas le reprendre.
    .inland = { $move } n'est pas au bord. Pour retourner le long d'un bord, il faut y jouer.
    .nothing = { $move } est au bord, mais ne retourne rien le long de ce bord.
    .recaptured = { $move } retourne le long du bord, mais je le reprends aussitôt avec { $reply }.

wedge =
    .title = L'insertion
    .ask = Trouve l'insertion : un coup au bord, avec un{ adverse.e } de mes { adverse.pl } de chaque côté.
    .met = { $move } est entre { ALL($squares) } : je ne pourrai jamais le retourner.
    .inland = { $move } n'est pas au bord : ce n'est pas une insertion.
    .open = { $move } est au bord, mais n'a pas mes { adverse.pl } des deux côtés.

unbalanced-edge =
    .title = Le bord de cinq
    .ask = Les cases marquées montrent mon bord de cinq. Offre-moi le coin { NTH($marked, 1) }, pour pouvoir jouer { NTH($marked, 2) } si je le prends.
    .met = Si je prends { NTH($marked, 1) }, tu t'insères et tu gagnes { NTH($marked, 8) }.
    .unoffered = Après { $move }, je ne peux pas prendre { NTH($marked, 1) } : ton piège n'a pas d'appât.
    .barred = Après { $move }, je prends { $reply }, et tu n'encadres rien depuis { ALL($squares) }. Ce coin était un cadeau !

ending =
    .title = Gagne la finale
    .ask = La partie est presque finie. Un seul coup t'assure la victoire. Lequel ?

counting =
    .title = Compte bien
    .ask = Un seul coup gagne. Compte chacun jusqu'au bout : tu retournes combien de pions, et j'en reprends combien ?
    .met = Tu en as retourné { $count } en tout, et moi { $back } : ça suffit.
    .lost = Après { $move }, tu en retournes { $count } en tout, et moi { $back }. Ça ne suffit pas : je gagne { $other } à { $own }.
    .drawn = Après { $move }, tu en retournes { $count } en tout, et moi { $back }. Ça ne fait qu'égalité, { $own } à { $other }.

parity =
    .title = Le dernier coup
    .ask = Un seul coup gagne, et il entame une zone impaire. Si plusieurs le font, compte chacun jusqu'au bout.
    .met =
        { $count ->
            [one] { $move } était une zone d'une case : son dernier coup était pour toi.
           *[other] { $move } a entamé une zone impaire, de { $count } cases. Ça en donne souvent le dernier coup.
        }
    .even = { $move } entame la zone marquée, de { $count } cases. C'est pair, et la victoire t'échappe.

trade =
    .title = Échange un coin
    .ask = Un seul coup gagne, et il m'offre un coin ! Trouve celui qui te rapporte plus en échange.
    .corner = Tu m'as donné { NTH($squares, 1) }, en échange du coin { NTH($squares, 2) }.
    .wedge = Tu m'as donné { NTH($squares, 1) }, en échange de l'insertion en { NTH($squares, 2) }.
    .last_move = Tu m'as donné { NTH($squares, 1) }, en échange du dernier coup de la zone, { NTH($squares, 2) }.

order =
    .title = Lequel d'abord ?
    .ask = Il te faut les deux coups marqués, et un seul ordre gagne. Lequel ne peut pas attendre ?
    .met = { $second } pouvait attendre un tour, mais il fallait { $move } d'abord.
    .taken = { $move } pouvait attendre. C'est moi qui prends { $urgent }, et ta victoire s'envole.
    .barred = { $move } pouvait attendre. Après mon coup { $reply }, tu ne peux plus jouer { $urgent }, et ta victoire s'envole.
    .spoilt = { $move } pouvait attendre. Dans cet ordre, d'autres pions se retournent, et ta victoire s'envole.

swindle =
    .title = L'arnaque
    .ask = Un seul coup gagne. Cherche une zone dont les deux derniers coups sont pour toi, sans que je puisse y jouer entre-temps.
    .met = Tu as eu { ALL($squares) }, car je ne pouvais pas y jouer entre-temps.
