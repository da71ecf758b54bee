### "Why not here?" ("Et ici ?") and "Warn me" ("Alerte"): a line that is shown, and what comes of it.

invitation = Tu penses à un autre coup ? Touche sa case : je te donne mon avis, sans le jouer.

offer = Tu reprends ton coup ?

first =
    .you = Disons que tu joues { $square }, { effect }.
    .hop = Disons que je joue { $square }, { effect }.
    .player = Disons que { side } joue { $square }, { effect }.

then =
    .you = Puis tu pourrais jouer { $square }, { effect }.
    .hop = Puis je pourrais jouer { $square }, { effect }.
    .player = Puis { side } pourrait jouer { $square }, { effect }.

effect =
    { $effect ->
       *[flips] qui retourne { $count } { adverse.n }
        [corner] qui prend un coin et retourne { $count } { adverse.n }
        [placed] sans rien retourner encore
    }

passed =
    .you = Il te faudrait passer.
    .hop = Il me faudrait passer.
    .player = { side } n'aurait plus qu'à passer.

draw = La partie finirait sur une égalité.

won =
    .you = Tu gagnerais { $high } à { $low }.
    .hop = Je gagnerais { $high } à { $low }.
    .player = { side } gagnerait { $high } à { $low }.

so =
    .corner = Le coin { ALL($squares) } est donc à { toi }, pour de bon.
    .beside = { pion.a-toi } sert alors de tremplin vers le coin { ALL($squares) }.
    .barred = Maintenant, { tu.ne-peux } pas jouer { ANY($squares) }.
    .moves =
        { $count ->
            [0] Donc { je.peux } rejouer.
            [one] Il ne { te }reste{ a-qui } qu'un coup.
           *[other] Il { te }reste{ a-qui } { $count } coups.
        }
    .safe-moves =
        { $count ->
            [0] Maintenant, tous { tes } coups{ de-qui } risquent un coin.
            [one] Il ne { te }reste{ a-qui } qu'un coup sans danger.
           *[other] Il { te }reste{ a-qui } { $count } coups sans danger.
        }
    .new-moves =
        { $count ->
            [0] Ça ne { te }donne{ a-qui } aucune nouvelle case où jouer.
            [one] Ça { te }donne{ a-qui } une nouvelle case où jouer.
           *[other] Ça { te }donne{ a-qui } { $count } nouvelles cases où jouer.
        }
    .quiet = Ce coup { me.donne } très peu de nouveaux choix.
    .taken = La case { ALL($squares) }, où les deux camps pouvaient jouer, est à { toi }.
    .outside = Ça en retourne { $count } à l'extérieur, à côté de cases vides.
    .inside = Ça ne retourne qu'à l'intérieur, loin des cases vides.
    .wall = Cette rangée de { $count } { pion.pl } est un mur, et { tu.ne-peux } pas jouer derrière.
    .safe-discs =
        { $count ->
            [one] { pion.le } marqué{ pion.e } est impossible à retourner.
           *[other] Les { $count } { pion.pl } marqué{ pion.e }s sont impossibles à retourner.
        }
    .edge = Ça { te }donne{ a-qui } { $count } { pion.n } de plus sur le bord.
    .wedge = Maintenant, { je.ne-peux } pas retourner { pion.le }, bien à l'abri entre deux { adverse.pl }.
    .diagonal = Maintenant, { je.n-ai } plus aucun appui sur la diagonale entre { NTH($squares, 1) } et { NTH($squares, 2) }.
    .last = Le dernier coup dans les cases marquées est donc pour { toi }.
    .count =
        { $count ->
            [one] Ça retourne { $count } { pion } marqué{ pion.e }.
           *[other] Ça retourne les { $count } { pion.pl } marqué{ pion.e }s.
        }
    .unseen = Je m'arrête là.
