### Teach me ("Aide-moi"): an opener that ends in a colon, one reason, and perhaps a warning.

first =
    { PICK($variety, 2) ->
        [1] Essaie { $move } :
       *[2] Joue { $move } :
    }

corner_now = Prends le coin { $move } :

instead =
    .because = Essaie plutôt { $move } :
    .corner = Prends plutôt le coin { $move } :
    .plain = Je jouerais plutôt { $move }.

# A `clause` follows "ça". The second has its own, so that a "ne" in the first does not seem to cover both.
clauses =
    .one = ça { $first }.
    .two = ça { $first }, et ça { $second }.

## Corners

corner =
    .plain = là, { pion.a-toi } ne sera jamais retourné{ pion.e }.
    .with_more = on ne pourra jamais le retourner, ni les { pion.pl } marqué{ pion.e }s.
    .nudge = Regarde les coins. Est-ce que { tu.peux } en prendre un ?

guards-corner =
    .stops = ça { me.empeche } de prendre le coin { ANY($squares) }.
    .only = c'est { ton } seul coup{ de-qui } qui ne donne pas de coin.
    .plain = ça { me.empeche } de prendre le coin { ANY($squares) }, contrairement à d'autres coups.
    .nudge = Regarde les coins. Quel coup { me.empeche } d'en prendre un ?

wins-corner =
    .after_reply = quoi qu'il arrive, { tu.peux } prendre le coin { ANY($squares) } au prochain tour.
    .after_pass = { je.devrai } passer, puis { tu.pourras } prendre le coin { ANY($squares) }.
    .nudge = Est-ce que { tu.peux } avoir un coin à coup sûr au prochain tour ?

way-to-corner =
    .plain = ça { te }prépare{ a-qui } un chemin vers le coin { ALL($squares) }, pour le prendre bientôt.
    .nudge = Que retourner pour ouvrir un chemin vers un coin ?

keeps-clear =
    .only = c'est { ton } seul coup{ de-qui } qui ne touche pas un coin vide, donc il { me.n-aide-pas } à en prendre un.
    .plain = ça évite les cases marquées, qui touchent un coin vide et pourraient { me.aider } à le prendre.
    .nudge = Évite les cases qui touchent un coin vide.

wedge =
    .plain = { tu.te-glisses } entre deux { adverse.pl }, et de là, { tu.peux } atteindre le coin { ALL($squares) }.
    .nudge = Cherche sur les bords un trou entre deux { adverse.pl }.

diagonal =
    .held = il ne reste aucun{ adverse.e } { adverse } sur la diagonale marquée, donc { je.ne-peux } pas encore prendre { ALL($squares) }.
    .cut = ça retourne { adverse.un } sur la diagonale marquée, et ça { te }prépare{ a-qui } un chemin vers le coin { ALL($squares) }.
    .nudge = Regarde les grandes diagonales, d'un coin à l'autre.

## Moves

fewest-replies =
    .few =
        { $count ->
            [one] ça ne { me.laisse } qu'un coup, bon ou mauvais.
           *[other] ça ne { me.laisse } que { $count } coups, et moins de choix, c'est moins de bons coups.
        }
    .many = ça { me.laisse } le moins de choix possible, donc moins de bons coups.
    .clause =
        { $count ->
            [one] ne { me.laisse } qu'un coup
           *[other] ne { me.laisse } que { $count } coups
        }
    .nudge = Quel coup { me.laisse } le moins de choix ?

few-replies =
    .few = { fewest-replies.few }
    .many = ça { me.laisse } moins de choix que la plupart des coups, donc moins de bonnes réponses.
    .clause = { fewest-replies.clause }
    .nudge = Cherche un coup qui { me.laisse } peu de choix.

squeeze =
    .plain =
        { $count ->
            [0] ça ne { me.laisse } que des coups risqués, qui peuvent { te }donner{ a-qui } un coin.
            [one] ça ne { me.laisse } qu'un coup sans danger, tout le reste est risqué.
           *[other] ça ne { me.laisse } que { $count } coups sans danger, tout le reste est risqué.
        }
    .nudge = Quel coup ne { me.laisse } presque rien à jouer sans risquer un coin ?

small-flip =
    .plain = ça ne retourne { only-so-many }, donc ça { me.donne } peu de nouveaux coups.
    .clause = ne retourne { only-so-many }
    .nudge = Cherche un coup qui n'en retourne qu'un ou deux.

most-choices =
    .plain = ça { te }laisse{ a-qui } le plus de choix pour le prochain tour.
    .nudge = Quel coup { te }laisse{ a-qui } le plus de choix pour le prochain tour ?

forces-pass =
    .plain = { je.n-aurai } plus aucun coup, donc { tu.rejoues }.
    .nudge = Est-ce que { tu.peux } { me.laisser-sans } aucun coup ?

tempo =
    .plain =
        { $count ->
            [0] ça ne { me.donne } aucune nouvelle case où jouer, il ne reste que les cases marquées.
            [one] ça ne { me.donne } qu'une nouvelle case où jouer.
           *[other] ça ne { me.donne } que { $count } nouvelles cases où jouer.
        }
    .clause =
        { $count ->
            [0] ne { me.donne } aucune nouvelle case où jouer
            [one] ne { me.donne } qu'une nouvelle case où jouer
           *[other] ne { me.donne } que { $count } nouvelles cases où jouer
        }
    .nudge = Cherche un coup qui { me.donne } le moins possible de nouvelles cases où jouer.

opens-only-risks =
    .plain = les seuls nouveaux coups que ça { me.donne } sont risqués, et peuvent coûter un coin.
    .clause = ne { me.donne } aucun bon coup de plus
    .nudge = Cherche un coup qui ne { me.donne } aucune bonne case de plus.

inside =
    .plain = ça ne retourne qu'à l'intérieur du groupe, donc { je.n-aurai } presque rien de plus à encadrer.
    .clause = ne retourne qu'à l'intérieur du groupe
    .nudge = Cherche un coup qui retourne à l'intérieur du groupe, loin des cases vides.

mostly-inside =
    .plain = ça retourne surtout à l'intérieur du groupe, donc { je.n-aurai } pas grand-chose de plus à encadrer.
    .clause = retourne surtout à l'intérieur du groupe
    .nudge = { inside.nudge }

fills-gap =
    .plain = ça bouche un creux dans le groupe, donc ça { me.donne } très peu de nouveaux coups.
    .clause = bouche un creux
    .nudge = Cherche dans le groupe un creux que { tu.peux } boucher.

wall =
    .plain = ça ne touche pas à la rangée de { adverse.pl } marquée, car la retourner { me.donnerait } de nouveaux coups.
    .clause = ne touche pas à la longue rangée de { adverse.pl }
    .nudge = Cherche une longue rangée de { adverse.pl } à l'extérieur. Comment ne pas y toucher ?

one-flip =
    .plain = ça reste au centre et ça n'en retourne qu'un, une bonne habitude au début.
    .clause = ne retourne qu'{ adverse.un }, au centre
    .nudge = C'est le début, alors reste au centre et retourne peu.

centre =
    .plain = ça reste au centre, une bonne place en début de partie.
    .clause = reste au centre
    .nudge = C'est le début, alors reste au centre.

shared =
    .plain = cette case est bonne pour { moi } aussi, alors il faut la prendre avant.
    .clause = prend une case qui est bonne pour { moi } aussi
    .nudge = Y a-t-il une bonne case où les deux camps peuvent jouer ?

free-move =
    .plain = ça garde pour plus tard le bon coup { ALL($squares) }, qui n'est possible que pour { toi }.
    .nudge = Un { de-tes } coups{ de-qui } peut attendre. Que jouer d'abord ?

access =
    .plain = ça { me.empeche } de jouer { ALL($squares) }, qui serait un bon coup.
    .nudge = Quel bon coup est-ce que { je.pourrais } jouer ensuite ? Essaie de l'empêcher.

## Edges, and discs that can never be flipped

safe-beside =
    .plain = { pion.le } rejoint { ta } rangée{ de-qui } qui part du coin, et ne sera jamais retourné{ pion.e }.
    .clause = allonge { ta } rangée sûre{ de-qui } depuis le coin
    .nudge = Comment allonger { ta } rangée{ de-qui } depuis un coin ?

stable =
    .plain = { tu.gagnes } { $count } { pion.n } qu'on ne pourra plus jamais retourner.
    .nudge = Cherche un coup qui gagne des { pion.pl } qu'on ne pourra plus jamais retourner.

edge =
    .plain = ça prend { so-many } sur le bord, et { je.ne-peux } pas reprendre tout de suite.
    .nudge = Regarde les bords. Est-ce que { tu.peux } y retourner quelque chose, et le garder ?

guards-edge =
    .plain =
        { $count ->
            [one] ça { me.empeche } de prendre { pion.a-toi } sur la case marquée du bord.
           *[other] ça { me.empeche } de prendre { tes-pions } sur les cases marquées du bord.
        }
    .nudge = Regarde les bords. Est-ce que { je.pourrais } y prendre { tes-pions } ?

## Endings

parity =
    .plain =
        { $count ->
            [one] ça remplit un trou d'une seule case, donc { tu.y-joues } en dernier.
           *[other] ça entame un groupe de { $count } cases vides, et { tu.peux } aussi avoir la dernière.
        }
    .nudge = Compte les cases vides de chaque groupe. Où est-ce que { tu.peux } jouer en dernier ?

lone-hole =
    .plain = ça remplit avant { moi } un trou d'une seule case.
    .clause = remplit avant { moi } un trou d'une case
    .nudge = Cherche un trou d'une seule case vide.

swindle =
    .plain = { je.ne-peux } pas répondre juste à côté, donc { tu.peux } aussi avoir { NTH($squares, 2) }.
    .nudge = Cherche deux cases vides côte à côte, où { je.ne-peux } pas entrer.

order =
    .plain = { je.pourrais } aussi prendre cette case, alors que { ALL($squares) } sera encore là pour { toi } plus tard.
    .nudge = Lequel { de-tes } coups{ de-qui } ne peut pas attendre ?

counting =
    .most = ça en retourne le plus, et si près de la fin, c'est ce qui compte.
    .plain = ça en garde le plus, si on enlève ce que { je.peux } reprendre.
    .unanswered = ça en retourne { $count }, et { je.ne-peux } rien reprendre juste après.
    .nudge = Compte bien : { tu.en-retournes } combien, et { je.peux } en reprendre combien ?

wipeout =
    .plain = ça retourne { adverse.tous } les { adverse.pl }, donc { tu.gagnes } tout de suite.
    .nudge = Un seul coup peut-il retourner { adverse.tous } les { adverse.pl } ?

## No idea

only-move =
    .plain = c'est { ton } seul coup{ de-qui }.
    .nudge = Il n'y a qu'un coup ici. Où est-il ?

placing =
    .plain = on remplit d'abord les quatre cases du centre, sans rien retourner.
    .nudge = N'importe quelle case vide du centre fera l'affaire.

first-move =
    .plain = ça encadre { adverse.un }, et les quatre coups de départ se valent.
    .nudge = Les quatre coups de départ se valent : choisis n'importe lequel.

equal =
    .plain = ici, tous { tes } coups{ de-qui } se valent à peu près.
    .nudge = Ici, tous { tes } coups{ de-qui } se valent à peu près : choisis n'importe lequel.

close =
    .plain =
        { $count ->
            [one] c'est serré, et le coup marqué est à peu près aussi bon.
           *[other] c'est serré, et les coups marqués sont à peu près aussi bons.
        }
    .nudge = Il y a plusieurs bons coups ici. Fais juste attention aux coins.

later =
    .wins_corner = si on regarde plus loin, ça { te }donne{ a-qui } le coin { ALL($squares) } dans quelques coups.
    .keeps_corner = si on regarde plus loin, ça { me.empeche } de prendre le coin { ALL($squares) }.
    .saves_move = ça garde le coup { ALL($squares) } pour plus tard, quand il marchera mieux.
    .nudge = Pas de règle simple ici. Essaie de prévoir quelques coups.

solved =
    .win = j'ai compté jusqu'au bout, et avec ce coup, { tu.peux } gagner.
    .draw = j'ai compté jusqu'au bout, et ce coup assure l'égalité.
    .loss = j'ai compté jusqu'au bout, et c'est le mieux dans cette partie difficile.
    .nudge = Pas de règle simple ici. Pour chaque coup, essaie de compter jusqu'au bout.

lookahead =
    .plain = il n'y a pas de règle simple ici, mais j'ai regardé la suite, et c'est ce qui marche le mieux.
    .nudge = Pas de règle simple ici. Imagine chaque coup, et ce que { je.pourrais } répondre.

## Warnings

sacrifice =
    .worth = Ça { me.donne } le coin { ANY($squares) }, mais ça en vaut la peine.
    .already = { je.peux } toujours prendre le coin { ANY($squares) }.
    .forced = Tous les coups donnent un coin. Ici, c'est { ANY($squares) }.
    .plain = Attention, { je.peux } ensuite prendre le coin { ANY($squares) }.

trade =
    .corner = { je.peux } prendre { NTH($squares, 1) }, mais ensuite { tu.gagnes } { NTH($squares, 2) }.
    .wedge = { je.peux } prendre { NTH($squares, 1) }, mais ensuite { tu.te-glisses } en { NTH($squares, 2) }.
    .last_move = { je.peux } prendre { NTH($squares, 1) }, mais { tu.joues } { NTH($squares, 2) } en dernier.

exception =
    .corner_waits = Le coin { ALL($squares) } peut attendre un tour.
    .corner_is_worse = Ici, { $move } vaut mieux que de prendre le coin { ANY($squares) }.
    .beside_safely = Ça touche un coin vide, mais ici ce n'est pas grave.
    .beside_held = La diagonale marquée est à { toi }, donc { ALL($squares) } reste à l'abri.
    .beside_lost = Ça peut { te }coûter{ a-qui } le coin { ALL($squares) } plus tard.

## Shorthand

so-many =
    { $count ->
        [one] { adverse.un }
       *[other] { $count } { adverse.pl }
    }
only-so-many =
    { $count ->
        [one] qu'{ adverse.un }
       *[other] que { $count } { adverse.pl }
    }
