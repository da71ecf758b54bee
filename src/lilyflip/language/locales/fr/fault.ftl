### What is wrong with a move, and whether that changes the result.

none =
    .forced = Ici, pas le choix : { $move } est le seul coup.
    .opening = Jouer { $move }, c'est bien : tout au début, les cases se valent à peu près.
    .dealt = Personne n'a choisi { $move } : l'ouverture a été tirée au sort.
    .habit = Prendre un coin est une bonne habitude, même si en cherchant très loin, j'ai trouvé encore mieux que { $move }.
    .best_exact = Jouer { $move }, c'est parfait : aucun coup ne fait mieux.
    .good_exact = Jouer { $move }, c'est bien, et presque parfait.
    .best_guess =
        { PICK($variety, 2) ->
            [1] J'aime bien { $move }, et je ne trouve pas mieux.
           *[2] Jouer { $move } ? Je ne trouve pas mieux !
        }
    .good_guess =
        { PICK($variety, 2) ->
            [1] Le coup { $move } me semble bon.
           *[2] Je ne vois rien à reprocher à { $move }.
        }

ending =
    .win_now = Ça finit la partie, et { tu.gagnes } avec { $count } d'avance.
    .draw_now = Ça finit la partie sur une égalité.
    .loss_now = Ça finit la partie, et { tu.perds } avec { $count } de retard.
    .win_later = Ensuite, avec un jeu parfait, { tu.gagnes } avec { $count } d'avance.
    .draw_later = Ensuite, avec un jeu parfait, c'est l'égalité.
    .loss_later = Avec un jeu parfait, { je.peux } encore gagner avec { $count } d'avance.

cost =
    .win_to_draw = Ça change une victoire en égalité.
    .win_to_loss = Ça change une victoire en défaite.
    .draw_to_loss = Ça change une égalité en défaite.

## Corners

gives-corner =
    .plain = Après { $move }, { je.peux } prendre le coin { ALL($squares) } et le garder pour de bon.

misses-corner =
    .plain = Avec { $move }, { tu.rates } le coin { ALL($squares) }, qui serait à { toi } pour de bon.
    .lost = Avec { $move }, { tu.rates } le coin { ALL($squares) }, et ensuite { je.peux } le prendre.
    .put_off = Jouer { $move } laisse le coin { ALL($squares) } pour plus tard, mais ici, il vaut mieux le prendre d'abord.
    .next_turn = Jouer { $move }, c'est rater un moyen d'avoir bientôt un coin.

loses-corner =
    .plain = Après { $move }, { je.peux } prendre le coin { ALL($squares) } dans quelques coups.
    .not_won = Jouer { $move }, c'est rater un moyen de gagner le coin { ALL($squares) } en quelques coups.

beside-corner =
    .lost = En { $move }, { pion.a-toi } touche le coin vide { ALL($squares) }, et ça { me.aide } à le prendre.
    .plain = En { $move }, { pion.a-toi } touche le coin vide { ALL($squares) }, et c'est risqué.

x-square =
    .plain = Jouer { $move } retourne { NTH($squares, 1) }, à côté du coin vide { NTH($squares, 2) }, et ça { me.aide } à prendre ce coin.

wedge =
    .missed = Avec { $move }, { tu.rates } un trou entre deux { adverse.pl } sur le bord, qui mène à un coin.
    .allowed = Après { $move }, { je.peux-me-glisser } en { ALL($squares) }, entre deux { de-tes-pions }, et y rester.
    .allowed_corner = Après { $move }, { je.peux-me-glisser } bientôt en { NTH($squares, 1) }, sur le bord, et atteindre le coin { NTH($squares, 2) }.

diagonal =
    .missed_held = Avec { $move }, { tu.rates } l'occasion d'avoir toute une grande diagonale, pour { me.priver } de son coin.
    .missed_cut = Avec { $move }, { tu.rates } une prise sur la diagonale marquée, qui ouvrirait un chemin vers le coin { ALL($squares) }.

## Moves

many-replies =
    .plain = Jouer { $move } { me.laisse } plus de choix : { $count } coups possibles.

squeeze =
    .plain =
        { $count ->
            [one] Jouer { $move } { me.laisse } un coup sans danger, alors que { tu.pourrais } n'en laisser aucun.
           *[other] Jouer { $move } { me.laisse } { $count } coups sans danger, alors que { tu.pourrais } en laisser moins.
        }

big-flip =
    .plain = Jouer { $move } retourne { $count } { adverse.pl }, et ça { me.donne } de nouveaux coups.

runs-out =
    .plain = Après { $move }, { je.peux } jouer { ALL($squares) }, et il { te }reste{ a-qui } peu de coups.
    .pass = Après { $move }, { je.peux } jouer { ALL($squares) } : { tu.n-as } plus de coup et { tu.dois } passer.

loses-mobility =
    .own = Peu après { $move }, { tu.vas } manquer de coups sans danger.
    .theirs = Après { $move }, { je.peux } continuer à jouer sans danger, alors que { tu.pourrais } l'empêcher.

misses-pass =
    .plain = Avec { $move }, { tu.rates } l'occasion de { me.faire-passer } et de rejouer.

tempo =
    .plain =
        { $count ->
            [one] Le coup { $move } { me.donne } une nouvelle case où jouer.
           *[other] Le coup { $move } { me.donne } { $count } nouvelles cases où jouer.
        }

flips-outside =
    .plain = Jouer { $move } retourne { $count } { adverse.n } sur le contour du groupe, et ça { me.donne } de nouveaux coups.

wall =
    .plain = Jouer { $move } perce la rangée de { adverse.pl } marquée, et ça { me.donne } de nouveaux coups de ce côté.

centre =
    .plain = Jouer { $move }, c'est quitter le centre trop tôt.

free-move =
    .plain = Le coup { $move } n'est possible que pour { toi }, alors il vaut mieux le garder pour plus tard.

access =
    .shared = Les deux camps veulent { ALL($squares) }, et après { $move }, { je.peux } y jouer en premier.
    .left = Jouer { $move } { me.laisse } le bon coup { ALL($squares) }, que { tu.pourrais } empêcher.
    .opened = Jouer { $move } { me.donne } un bon coup de plus, { ALL($squares) }.

## Edges, and discs that can never be flipped

gives-safe-discs =
    .plain = Après { $move }, { je.peux } jouer { ALL($squares) } et garder les cases marquées pour de bon.

misses-safe-discs =
    .plain = Avec { $move }, { tu.rates } l'occasion de gagner plus de { pion.pl } impossibles à retourner.

edge =
    .missed = Jouer { $move }, c'est rater l'occasion de prendre le bord marqué.
    .taken = Après { $move }, { je.peux } jouer { ALL($squares) } et retourner { tes-pions } le long du bord.

## Endings

gives-last-move =
    .plain = Jouer { $move } entame un groupe de { $count } cases vides, donc { je.peux } y jouer en dernier.

last-move =
    .single = Jouer { $move } { me.laisse } la case vide isolée { ALL($squares) }.
    .plain =
        { $count ->
            [one] Après { $move }, { je.peux } jouer en dernier sur la case vide marquée, à { ta } place{ de-qui }.
           *[other] Après { $move }, { je.peux } jouer en dernier dans les cases vides marquées, à { ta } place{ de-qui }.
        }

swindle =
    .plain = Jouer { $move }, c'est rater l'occasion d'avoir les deux cases marquées.

order =
    .plain = Le coup { $move } peut attendre, et là, { je.peux } prendre { ALL($squares) } en premier.

counting =
    .plain =
        { $count ->
            [one] Jouer { $move } n'en retourne qu'un, et si près de la fin, tout compte.
           *[other] Jouer { $move } n'en retourne que { $count }, et si près de la fin, tout compte.
        }
    .flipped_back = Après { $move }, { je.peux } jouer { ALL($squares) } et en reprendre beaucoup, juste quand tout compte.

wipeout =
    .given = Après { $move }, { je.peux } jouer { ALL($squares) } et retourner { pion.tous } { tes-pions }, ce qui finit la partie.
    .missed = Avec { $move }, { tu.rates } l'occasion de retourner { adverse.tous } les { adverse.pl } et de gagner aussitôt.

## No idea

early-corner =
    .plain = Un coin, c'est souvent très bon, mais cette fois, il y a plus important que { $move }.

opens-square =
    .plain = Après { $move }, { je.peux } jouer { ALL($squares) }, une très bonne réponse que { tu.pourrais } empêcher.
    .wanted = Jouer { $move } { me.laisse } la case { ALL($squares) }, qui est bonne pour le premier qui la prend.

exact-loss =
    .over = Jouer { $move } finit la partie trop tôt.
    .plain = J'ai compté jusqu'au bout, et un autre coup fait mieux que { $move }.

lookahead =
    .over = Jouer { $move } finit la partie, et continuer semble meilleur.
    .plain = Le défaut du coup { $move } est bien caché, mais je le vois en regardant la suite.
