### What is wrong with a move, and what that costs.

none =
    .forced = Ici, pas le choix : { $move } est le seul coup.
    .opening = Jouer { $move }, c'est bien : tout au début, les cases se valent à peu près.
    .dealt = Personne n'a choisi { $move } : l'ouverture a été tirée au sort.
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
    .guess =
        { PICK($variety, 3) ->
            [1] Selon moi, un autre coup vaut environ { $count } { points } de plus.
            [2] À mon avis, ça { te }coûte{ a-qui } environ { $count } { points }.
           *[3] Je dirais que ça fait environ { $count } { points } de moins que le meilleur coup.
        }
    .huge = Je pense qu'un autre coup est vraiment bien meilleur.
    .win_to_win = Avec un jeu parfait, { tu.gagnes } encore, mais avec { $score } d'avance au lieu de { $best }.
    .win_to_draw = Avec un jeu parfait, c'est l'égalité, au lieu d'une victoire avec { $best } d'avance.
    .win_to_loss = Avec un jeu parfait, c'est perdu avec { $score } de retard, au lieu d'être gagné avec { $best } d'avance.
    .draw_to_loss = Avec un jeu parfait, c'est perdu avec { $score } de retard, au lieu d'une égalité.
    .loss_to_loss = Avec un jeu parfait, { tu.perds } de toute façon, mais avec { $score } de retard au lieu de { $best }.

wipeout =
    .given = Après { $move }, { je.peux } jouer { ALL($squares) } et retourner { pion.tous } { tes } { pion.pl }{ de-qui }, ce qui finit la partie.
    .missed = Avec { $move }, { tu.rates } l'occasion de retourner { adverse.tous } les { adverse.pl } et de gagner aussitôt.

gives-corner =
    .now =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] Après { $move }, { je.peux } prendre le coin { ALL($squares) }, et un coin ne se retourne jamais.
                   *[2] Après { $move }, { je.peux } prendre le coin { ALL($squares) } et le garder pour de bon.
                }
           *[other] Après { $move }, { je.peux } prendre un coin, { ANY($squares) }, et le garder pour de bon.
        }
    .forced = Après { $move }, { je.peux } jouer { NTH($squares, 1) }, et { tu.ne-peux } plus défendre le coin { ANY($squares, start: 2) }.
    .later = Après { $move }, { je.peux } atteindre le coin { ALL($squares) } en quelques coups.

x-square =
    .plain = Jouer { $move } retourne { NTH($squares, 1) }, près du coin vide { NTH($squares, 2) }, et je pense que { je.prendrai } ce coin par là.

drops-corner =
    .plain = Avec { $move }, { tu.perds } { ta } chance{ de-qui } de prendre le coin { ALL($squares) }.

loses-corner =
    .swapped = Après { $move }, je pense que { je.prendrai } le coin { ALL($squares) }, qui pouvait être à { toi }.
    .given = Après { $move }, je pense que { je.prendrai } le coin { ALL($squares) }, que { tu.pouvais } défendre.
    .not_won = Jouer { $move }, c'est rater un moyen de gagner le coin { ALL($squares) } plus tard.

trade =
    .missed_corner = Jouer { $move }, c'est rater un bon échange : donner un coin pour en gagner un autre.
    .missed_wedge = Jouer { $move }, c'est rater un bon échange : donner un coin pour s'insérer juste à côté.
    .missed_last_move = Jouer { $move }, c'est rater un bon échange : un coin contre le dernier coup de sa zone.

misses-corner =
    .now =
        { PICK($variety, 2) ->
            [1] Avec { $move }, { tu.rates } le coin { ALL($squares) }, impossible à retourner.
           *[2] Avec { $move }, { tu.rates } le coin { ALL($squares) }, qui serait à { toi } pour de bon.
        }
    .forced = Avec { $move }, { tu.rates } un moyen sûr d'avoir un coin au prochain tour.

beside-corner =
    .plain =
        { PICK($variety, 2) ->
            [1] En { $move }, { pion.a-toi } touche le coin vide { ALL($squares) } : ça peut { me.aider } à y entrer plus tard.
           *[2] La case { $move } touche le coin vide { ALL($squares) } : elle peut devenir un tremplin pour { moi }.
        }
    .taken = En { $move }, { pion.a-toi } touche le coin vide { ALL($squares) }, et je pense que { je.prendrai } ce coin.

early-corner =
    .waits = Un coin, c'est souvent très bon, mais { $move } peut attendre : un autre coup le garde pour { ton } prochain tour{ de-qui }.
    .costly = Un coin, c'est souvent très bon, mais j'ai calculé la suite : cette fois, { $move } n'est pas le plus important.

runs-out =
    .pass = Après { $move }, { je.peux } jouer { ALL($squares) } : { tu.n-as } plus de coup et { tu.dois } passer.
    .few =
        { $count ->
            [one] Après { $move }, { je.peux } jouer { ALL($squares) }, et il ne { te }reste{ a-qui } qu'un coup, bon ou mauvais.
           *[other] Après { $move }, { je.peux } jouer { ALL($squares) }, et il ne { te }reste{ a-qui } que { $count } coups au choix.
        }

misses-pass =
    .plain = Avec { $move }, { tu.rates } l'occasion de { me.faire-passer } et de jouer deux fois de suite.

gives-safe-discs =
    .plain = Après { $move }, { je.peux } jouer { ALL($squares) } et gagner { $count } { adverse.n } qu'on ne pourra plus retourner.

misses-safe-discs =
    .plain = Avec { $move }, { tu.rates } l'occasion de gagner { $count } { pion.n } qu'on ne pourra plus retourner.

safe-beside =
    .missed = Jouer { $move }, c'est rater un coup près d'un coin, impossible à retourner.
    .missed_grows = Avec { $move }, { tu.rates } l'occasion d'allonger { ta } rangée sûre{ de-qui } depuis un coin.
    .missed_beside_empty = Avec { $move }, { tu.rates } un coup qui semble risqué, mais rejoint { ta } rangée sûre{ de-qui } depuis un coin.

wedge =
    .missed = Avec { $move }, { tu.rates } une insertion : une place au bord entre deux { adverse.pl }.
    .missed_corner = Avec { $move }, { tu.rates } une insertion au bord entre deux { adverse.pl }, qui { te }donnerait{ a-qui } un coin.
    .allowed = Après { $move }, { je.peux-m-inserer } en { ALL($squares) }, entre deux { de-tes } { pion.pl }{ de-qui } sur le bord.
    .allowed_corner = Après { $move }, { je.peux-m-inserer } en { NTH($squares, 1) }, entre { tes } { pion.pl }{ de-qui }, puis atteindre le coin { NTH($squares, 2) }.

unbalanced-edge =
    .missed = Jouer { $move }, c'est rater l'attaque d'un bord de cinq : offrir un coin pour gagner l'autre.

edge =
    .lost = Avec { $move }, { tu.perds } la bataille du bord entre { NTH($squares, 1) } et { NTH($squares, 2) } : { tu.gardes } { $count } de ses cases au lieu de { $instead }.
    .captured = Après { $move }, { je.peux } retourner ce pion en jouant { ALL($squares) } : un coup d'avance, et le dernier mot sur ce bord.
    .taken = Après { $move }, { je.peux } jouer { ALL($squares) } et prendre { $count } { de-tes } { pion.pl }{ de-qui } sur le bord.

diagonal =
    .missed_held = Avec { $move }, { tu.rates } l'occasion de tenir une grande diagonale, et de { me.priver } de son coin.
    .missed_cut = Jouer { $move }, c'est rater l'occasion de couper la grande diagonale pour atteindre son coin.
    .allowed_held = Après { $move }, { je.peux } jouer { NTH($squares, 1) } et tenir la grande diagonale : { tu.ne-peux } pas atteindre le coin { NTH($squares, 2) }.
    .allowed_cut = Après { $move }, { je.peux } couper { ta } grande diagonale{ de-qui } en jouant { NTH($squares, 1) }, puis atteindre le coin { NTH($squares, 2) }.

stoner-trap =
    .missed_laid = Jouer { $move }, c'est rater un piège : tenir une grande diagonale, puis attaquer le bord pour gagner un coin.
    .missed_sprung = Avec { $move }, { tu.rates } une attaque du bord que { je.ne-peux } pas arrêter sans donner un coin.
    .allowed_sprung = Après { $move }, { je.peux } attaquer { ton } bord{ de-qui } en { NTH($squares, 1) }, et retourner ce coup { te }coûte{ a-qui } le coin { NTH($squares, 3) }.

gives-last-move =
    .pair = Jouer { $move } entame une zone de deux cases vides : { je.peux } prendre la dernière, { ALL($squares) }.
    .even = Jouer { $move } entame une zone de { $count } cases vides, un nombre pair : { je.peux } y jouer le dernier coup.

last-move =
    .single = Après { $move }, je pense que { je.prendrai } { ALL($squares) }, une zone d'une case qui pouvait être à { toi }.
    .plain = Après { $move }, je pense que { je.prendrai } { ALL($squares) }, le dernier coup de sa zone, à { ta } place{ de-qui }.

swindle =
    .missed = Jouer { $move }, c'est rater l'occasion de jouer les deux derniers coups d'une zone.
    .allowed = Après { $move }, { je.peux } jouer { NTH($squares, 1) } et avoir les deux derniers coups de la zone : { tu.ne-peux } pas y jouer entre-temps.

order =
    .taken = Jouer { $move }, bonne idée, mais trop tôt : { je.peux } prendre { ALL($squares) }, qu'il { te }fallait{ a-qui } d'abord.
    .barred = Jouer { $move }, bonne idée, mais trop tôt : après la réponse, { tu.ne-peux } plus jouer { ALL($squares) }.

counting =
    .exchange = Comptons : { $move } retourne { $count } { adverse.n } et en rend { $back }, alors que { tu.pourrais } en retourner { $instead } et en rendre { $back_instead }.
    .to_the_end = En tout, { $move } retourne { $count } { adverse.n } et en rend { $back }, alors que { tu.pourrais } en retourner { $instead } et en rendre { $back_instead }.

tempo =
    .none =
        { $count ->
            [one] Jouer { $move } { me.offre } un nouveau coup sans risque, { ALL($squares) }, alors que { tu.pourrais } n'en offrir aucun.
           *[other] Jouer { $move } { me.offre } { $count } nouveaux coups sans risque, alors que { tu.pourrais } n'en offrir aucun.
        }
    .more = Jouer { $move } { me.offre } { $count } nouveaux coups sans risque, alors que { tu.pourrais } en offrir seulement { $instead }.

squeeze =
    .now =
        { $instead ->
            [0] Après { $move }, { je.peux } jouer sans danger. Pourtant, { tu.pourrais } ne laisser que des coups qui risquent un coin.
           *[other] Jouer { $move } { me.laisse } { $count } coups sans risque, alors que { tu.pourrais } en laisser seulement { $instead }.
        }
    .missed = Avec { $move }, { tu.rates } un moyen de { me.priver } de coups sans risque, jusqu'à { me.forcer } à risquer un coin.
    .allowed = Après { $move }, { je.peux } vite { te }priver{ qui } de coups sans risque, jusqu'à { te }forcer{ qui } à risquer un coin.

loses-mobility =
    .theirs = Peu après { $move }, je pense que { je.aurai } { $count } coups sans risque au lieu de { $instead }.
    .own =
        { $count ->
            [0] Peu après { $move }, je pense qu'il ne { te }restera{ a-qui } aucun coup sans risque, au lieu de { $instead }.
            [one] Peu après { $move }, je pense qu'il ne { te }restera{ a-qui } qu'un coup sans risque, au lieu de { $instead }.
           *[other] Peu après { $move }, je pense qu'il ne { te }restera{ a-qui } que { $count } coups sans risque, au lieu de { $instead }.
        }

free-move =
    .plain = Jouer { $move } dépense un coup de réserve, que { tu.pourrais } garder en cas de besoin.

access =
    .shared = Les deux camps veulent { ALL($squares) }, et après { $move }, { je.peux } y jouer en premier.
    .left = Jouer { $move } { me.laisse } le coup tranquille { ALL($squares) }, que { tu.pourrais } empêcher.
    .opened = Jouer { $move } { me.donne } accès à la case { ALL($squares) }, un bon coup tranquille.
    .lost = Après { $move } et la réponse, { tu.n-as } pas accès à la case { ALL($squares) }, un bon coup tranquille.
    .not_gained = Avec { $move }, { tu.rates } l'occasion d'avoir accès à la case { ALL($squares) }, un bon coup tranquille.

poison =
    .missed = Jouer { $move } { me.laisse } le coup tranquille { ALL($squares) }, que { tu.pourrais } empoisonner : il retournerait des pions à découvert.
    .cleared = Après { $move }, { ALL($squares) } n'est plus empoisonné et devient un bon coup tranquille pour { moi }.
    .own = Après { $move } et la réponse, { ton } coup tranquille{ de-qui } { ALL($squares) } est empoisonné : il retournerait aussi des pions à découvert.

flips-outside =
    .none = Jouer { $move } retourne { $count } { adverse.n } à découvert et { me.donne } des coups. Pourtant, { tu.pourrais } ne retourner qu'à l'intérieur.
    .more = Jouer { $move } retourne { $count } { adverse.n } à découvert au lieu de { $instead }, ce qui { me.donne } des coups.

wall =
    .broken = Jouer { $move } perce le mur de { adverse.pl }, ce qui { me.donne } de nouveaux coups de ce côté.
    .built = Jouer { $move } bâtit un mur de { $count } { pion.pl } : derrière, { je.peux } jouer, et pas { toi }.

centre =
    .plain = Avec { $move }, { tu.quittes } le centre trop tôt, au lieu d'y garder { tes } { pion.pl }{ de-qui } ensemble.
    .uncut = Avec { $move }, { tu.rates } l'occasion de couper au centre pour séparer les { adverse.pl }.
    .parallel = Jouer { $move } aligne { tes } { pion.pl }{ de-qui } à l'extérieur : { je.peux } les couper et prendre le centre.

many-replies =
    .plain =
        { PICK($variety, 2) ->
            [1] Jouer { $move } { me.laisse } { $count } coups au choix, alors que { tu.pourrais } en laisser seulement { $instead }.
           *[2] Après { $move }, { je.peux } choisir parmi { $count } coups. Un meilleur coup en laisse seulement { $instead }.
        }

opens-frontier =
    .plain = Jouer { $move } laisse { $count } { de-tes } { pion.pl }{ de-qui } à découvert au lieu de { $instead }, et ça { me.donne } des coups.

fewer-choices =
    .plain =
        { $count ->
            [one] Après { $move }, { je.peux } jouer { ALL($squares) } et { te }laisser{ a-qui } un seul coup. Un meilleur choix en garde au moins { $instead }.
           *[other] Après { $move }, { je.peux } jouer { ALL($squares) } et { te }laisser{ a-qui } { $count } coups. Un meilleur choix en garde au moins { $instead }.
        }

opens-square =
    .plain =
        { PICK($variety, 2) ->
            [1] Après { $move }, { je.peux } jouer { ALL($squares) }, une réponse qui semble forte et que { tu.pourrais } empêcher.
           *[2] Après { $move }, { je.peux } jouer { ALL($squares) }, qui semble fort. Un meilleur coup ne le permet pas.
        }
    .wanted = Jouer { $move } { me.laisse } la case { ALL($squares) }, qui semble bonne pour qui y joue en premier.

exact-loss =
    .over = Jouer { $move } finit la partie trop tôt.
    .alone = J'ai suivi { $move } jusqu'au bout, et un autre coup fait mieux.
    .reply = Après { $move }, { je.peux } répondre { NTH($squares, 1) }, et la fin se passe moins bien pour { toi }.

lookahead =
    .over = Jouer { $move } finit la partie, et continuer semble meilleur.
    .alone = Le défaut du coup { $move } est bien caché, mais je le vois en calculant la suite.
    .reply =
        { PICK($variety, 2) ->
            [1] Le défaut du coup { $move } est bien caché, mais j'ai calculé la suite : la réponse { NTH($squares, 1) } semble forte.
           *[2] Après { $move }, je prévois la réponse { NTH($squares, 1) }, et la suite semble plus dure pour { toi }.
        }
