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
            [one] Il ne { te }reste{ a-qui } qu'un coup sans risque.
           *[other] Il { te }reste{ a-qui } { $count } coups sans risque.
        }
    .new-moves =
        { $count ->
            [0] Ça ne { te }donne{ a-qui } aucun nouveau coup sans risque.
            [one] Ça { te }donne{ a-qui } un nouveau coup sans risque.
           *[other] Ça { te }donne{ a-qui } { $count } nouveaux coups sans risque.
        }
    .quiet = Voilà le coup tranquille : il ouvre très peu le jeu pour { moi }.
    .taken = La case { ALL($squares) }, que les deux camps voulaient, est à { toi }.
    .outside = Ça en retourne { $count } à découvert, près de cases vides.
    .outer = Ça laisse { $count } { de-tes } { pion.pl }{ de-qui } à découvert.
    .inside = Ça ne retourne qu'à l'intérieur, loin des cases vides.
    .wall = Voilà le mur, long de { $count } { pion.pl }.
    .centre = Ça { te }fait{ a-qui } { $count } { pion.n } au centre.
    .safe-discs =
        { $count ->
            [one] { pion.le } marqué{ pion.e } est impossible à retourner.
           *[other] Les { $count } { pion.pl } marqué{ pion.e }s sont impossibles à retourner.
        }
    .edge = Il { te }reste{ a-qui } { $count } { pion.n } sur ce bord.
    .wedge = Voilà l'insertion : { je.ne-peux } pas la retourner le long du bord.
    .diagonal = Maintenant, { je.n-ai } plus aucun appui sur la diagonale entre { NTH($squares, 1) } et { NTH($squares, 2) }.
    .last = Le dernier coup de cette zone est donc pour { toi }.
    .saved = La case { ALL($squares) } était donc encore là pour { toi }.
    .count =
        { $count ->
            [one] Ça retourne { $count } { pion } marqué{ pion.e }.
           *[other] Ça retourne les { $count } { pion.pl } marqué{ pion.e }s.
        }
    .unseen = Je m'arrête là.
