### Why a move is good: it avoids a fault that its rival, $move, has.

wipeout =
    .given = ça évite de perdre { pion.tous } { tes } { pion.pl }{ de-qui } d'un coup. { $move } fait courir ce risque.
    .missed = ça retourne { adverse.tous } les { adverse.pl }.

gives-corner =
    .now = ça { me.empeche } pour l'instant de prendre { ANY($squares) }, contrairement à { $move }.
    .forced = ça évite un piège, car après { $move }, { je.pourrais } jouer { NTH($squares, 1) } et avoir un coin à coup sûr.
    .later = ça protège le coin { ALL($squares) }, que { je.pourrais } vite atteindre après { $move }.

x-square =
    .plain = ça ne retourne pas { adverse.le } en { NTH($squares, 1) }. Jouer { $move } { adverse.pronom } retourne, et { me.aide } à prendre { NTH($squares, 2) }.

drops-corner =
    .plain = ça garde le coin { ALL($squares) } à { ta } portée{ de-qui }, alors qu'avec { $move }, { tu.le-perds }.

loses-corner =
    .swapped = je pense que ça { te }donnera{ a-qui } le coin { ALL($squares) }, qui serait pour { moi } après { $move }.
    .given = je pense que ça protégera le coin { ALL($squares) }, qui serait pour { moi } après { $move }.
    .not_won = je pense que ça { te }donnera{ a-qui } le coin { ALL($squares) }, contrairement à { $move }.

beside-corner =
    .plain = ça reste loin des coins vides, alors que la case { $move } touche { ALL($squares) }.
    .taken = ça reste loin des coins vides, alors que jouer { $move } { me.aide } à prendre { ALL($squares) }.

runs-out =
    .pass = { tu.auras } encore un coup au prochain tour, alors qu'après { $move }, { je.peux } { te }faire passer{ qui }.
    .few = { tu.auras } au moins { $instead } coups au prochain tour. Après { $move }, peut-être seulement { $count }.

many-replies =
    .plain =
        { $instead ->
            [one] ça { me.laisse } un seul coup, contre { $count } après { $move }.
           *[other]
                { $told ->
                    [again] ça { me.laisse } { $instead } coups, contre { $count } après { $move }.
                   *[first] ça { me.laisse } { $instead } coups, contre { $count } après { $move }. Moins de coups, c'est moins de bons coups.
                }
        }

fewer-choices =
    .plain = { tu.auras } au moins { $instead } coups au prochain tour. Après { $move }, peut-être seulement { $count }.

loses-mobility =
    .theirs = ça { me.prive } de coups sans risque. J'en prévois bientôt { $instead }, contre { $count } après { $move }.
    .own = { tu.gardes } du choix. Je prévois bientôt { $instead } coups sans risque pour { toi }, contre { $count } après { $move }.

tempo =
    .none =
        { $told ->
            [again] c'est un coup d'attente, qui ne { me.donne } aucun nouveau coup sans risque, contrairement à { $move }.
           *[first] ça ne { me.donne } aucun nouveau coup sans risque, contrairement à { $move }. C'est un coup d'attente.
        }
    .more =
        { $instead ->
            [one] ça { me.offre } un seul nouveau coup sans risque, contre { $count } après { $move }.
           *[other] ça { me.offre } { $instead } nouveaux coups sans risque, contre { $count } après { $move }.
        }

squeeze =
    .now =
        { $instead ->
            [0] { je.n-aurai } aucun coup sans risque, donc { je.devrai } risquer un coin.
            [one] ça { me.limite } à un seul coup sans risque, contre { $count } après { $move }.
           *[other] ça { me.limite } à { $instead } coups sans risque, contre { $count } après { $move }.
        }
    .missed = je pense que bientôt, { je.n-aurai } plus de coup sans risque, et { je.devrai } risquer un coin.
    .allowed = { tu.gardes } des coups sans risque. Après { $move }, ils manqueraient vite, et il { te }faudrait{ a-qui } risquer un coin.

free-move =
    .plain =
        { $told ->
            [again] ça garde { ton } coup de réserve{ de-qui }, { $move }.
           *[first] ça garde { $move } en réserve, pour le moment où il { te }faudra{ a-qui } un coup.
        }

access =
    .shared =
        { $told ->
            [again] ça prend, avant { moi }, une case que les deux camps veulent.
           *[first] ça prend une case que les deux camps veulent, et après { $move }, elle serait pour { moi }.
        }
    .left = ça { me.prive } d'un bon coup tranquille, { ALL($squares) }, que { je.pourrais } jouer après { $move }.
    .opened = ça { me.prive } d'un bon coup tranquille, { ALL($squares) }, qui serait possible après { $move }.
    .lost = ça garde { ton } coup tranquille{ de-qui } { ALL($squares) } pour le prochain tour. Après { $move }, { tu.pourrais } le perdre.
    .not_gained = ça prépare { ton-acces } à la case { ALL($squares) }, un bon coup tranquille pour le prochain tour.

poison =
    .missed = ça empoisonne { ALL($squares) }, le coup tranquille que { je.voudrais } jouer. Il retournera aussi des { pion.pl } à découvert.
    .cleared = le coup { ALL($squares) } reste empoisonné pour { moi }, alors qu'après { $move }, ce serait un bon coup tranquille.
    .own = ça garde { ton } coup tranquille{ de-qui } { ALL($squares) }, qui serait empoisonné après { $move }.

opens-frontier =
    .plain =
        { $told ->
            [again] ça laisse { $instead } { de-tes } { pion.pl }{ de-qui } à découvert, contre { $count } après { $move }.
           *[first] ça laisse { $instead } { de-tes } { pion.pl }{ de-qui } à découvert, contre { $count } après { $move }. { je.aurai } donc moins à encadrer.
        }

flips-outside =
    .none =
        { $told ->
            [again] ça ne retourne qu'à l'intérieur, contrairement à { $move }.
           *[first] ça ne retourne qu'à l'intérieur. Jouer { $move }, moins tranquille, retourne des { adverse.pl } à découvert et { me.donne } des coups.
        }
    .more =
        { $told ->
            [again] ça retourne seulement { $instead } { pions } à découvert, contre { $count } avec { $move }.
           *[first] ça retourne seulement { $instead } { pions } à découvert. Jouer { $move }, moins tranquille, en retourne { $count } et { me.donne } plus à encadrer.
        }

wall =
    .broken =
        { $told ->
            [again] ça laisse debout le mur de { adverse.pl }, contrairement à { $move }.
           *[first] ça laisse debout le mur de { adverse.pl }. Jouer { $move } le perce et { me.donne } de nouveaux coups par là.
        }
    .built =
        { $told ->
            [again] ça évite de bâtir un long mur, contrairement à { $move }.
           *[first] ça évite de bâtir un mur. Jouer { $move } aligne { $count } { pion.pl }, et { je.pourrais } jouer derrière.
        }

centre =
    .plain =
        { $told ->
            [again] ça reste au centre, contrairement à { $move }.
           *[first] ça reste bien groupé au centre, alors que { $move } s'en éloigne trop tôt.
        }
    .uncut = ça coupe au centre, et sépare les { adverse.pl } mieux que { $move }.
    .parallel = ça coupe par le centre. Jouer { $move } aligne { tes } { pion.pl }{ de-qui } à l'extérieur, où { je.peux } les couper.

gives-safe-discs =
    .plain = ça { me.empeche } de gagner { $count } { adverse.pl } pour de bon avec { ALL($squares) }. Jouer { $move } le permettrait.

wedge =
    .allowed = ça évite une insertion, car après { $move }, { je.pourrais } jouer en { ALL($squares) }, entre { tes } { pion.pl }{ de-qui }.
    .allowed_corner = ça évite une insertion, car après { $move }, { je.pourrais } entrer en { NTH($squares, 1) } et atteindre le coin { NTH($squares, 2) }.

edge =
    .lost = { tu.gagnes } { $instead } cases du bord entre { NTH($squares, 1) } et { NTH($squares, 2) }, contre { $count } avec { $move }.
    .captured = ça évite { $move }, que { je.pourrais } capturer avec { ALL($squares) } en gagnant un coup sur ce bord.
    .taken = ça { me.empeche } de capturer sur le bord avec { ALL($squares) }, ce que permettrait { $move }.

diagonal =
    .allowed_held = ça évite un danger. Après { $move }, la réponse { NTH($squares, 1) } { me.donnerait } la grande diagonale et { te }priverait{ qui } du coin { NTH($squares, 2) }.
    .allowed_cut = ça protège { ta } grande diagonale{ de-qui }. Après { $move }, { je.pourrais } la couper avec { NTH($squares, 1) } et atteindre { NTH($squares, 2) }.

stoner-trap =
    .allowed_sprung = ça évite un piège, car après { $move }, { je.pourrais } attaquer { ton } bord{ de-qui } en { NTH($squares, 1) } et gagner un coin.

gives-last-move =
    .pair = ça entre dans une zone impaire. Jouer { $move } entame une zone de deux cases et { me.laisse } la dernière.
    .even = ça entre dans une zone impaire. Jouer { $move } entame une zone de quatre cases et { me.laisse } la dernière.

last-move =
    .single = ça { te }donne{ a-qui } { ALL($squares) }, une zone d'une case, qui serait pour { moi } après { $move }.
    .plain = ça { te }donne{ a-qui } le dernier coup dans la zone de la case { ALL($squares) }. Après { $move }, il serait pour { moi }.

swindle =
    .allowed = ça évite une arnaque, car après { $move }, { je.pourrais } jouer { NTH($squares, 1) } et avoir les deux derniers coups de la zone.

order =
    .taken = ça prend une case à temps, car { je.la-prendrais } ensuite. Jouer { $move } peut attendre.
    .barred = ça prend une case que { je.pourrais } bloquer si { tu.commences } par { $move }, qui peut attendre.

counting =
    .exchange = si on compte, ça en retourne { $instead } et en rend { $back_instead }, alors que { $move } en retourne { $count } et en rend { $back }.
    .to_the_end = en tout, ça retourne { $instead } { pions } et en rend { $back_instead }, alors que { $move } en retourne { $count } et en rend { $back }.

# Shorthand: the noun that follows $instead.
pions =
    { $instead ->
        [one] { adverse }
       *[other] { adverse.pl }
    }
