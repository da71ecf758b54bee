### Teach me ("Aide-moi"): the openers, which end in a colon, and the merits of a move.

first =
    { PICK($variety, 3) ->
        [1] Essaie { $move } :
        [2] Choisis { $move } :
       *[3] Joue { $move } :
    }

one_of = Essaie { $move }, un des bons coups ici :

corner_now = Prends le coin { $move } maintenant :

instead =
    { PICK($variety, 2) ->
        [1] Je préfère { $move } :
       *[2] Je choisirais { $move } :
    }

sooner = L'ordre compte. Je jouerais d'abord { $move }, puis { $played } :

only-move =
    .plain =
        { PICK($variety, 2) ->
            [1] c'est { ton } seul coup{ de-qui }.
           *[2] { tu.n-as } pas d'autre coup.
        }

placing =
    .plain = on remplit d'abord les quatre cases du centre, sans rien retourner.

first-move =
    .plain = ça encadre { adverse.le } en { ALL($squares) }, et les quatre premiers coups possibles se valent.

equal =
    .plain = ce coup vaut bien les autres.

corner =
    .plain =
        { $told ->
            [again] c'est un coin.
           *[first]
                { PICK($variety, 2) ->
                    [1] c'est un coin, et il reste à { toi } toute la partie.
                   *[2] c'est un coin, donc rien ne pourra y retourner { pion.a-toi }.
                }
        }

wins-corner =
    .after_reply =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] quoi qu'il arrive, { tu.peux } prendre le coin { ALL($squares) } au prochain tour.
                   *[2] ça prépare le coin { ALL($squares) } pour { ton } prochain tour{ de-qui }, et { je.ne-peux } pas l'empêcher.
                }
           *[other] quoi qu'il arrive, { tu.peux } prendre un coin au prochain tour, { ANY($squares) }.
        }
    .after_pass = { tu.peux } prendre un coin, { ANY($squares) }, dès { ton } prochain coup{ de-qui }.

forces-pass =
    .plain =
        { PICK($variety, 2) ->
            [1] { je.n-aurai } plus aucun coup, donc { tu.rejoues }.
           *[2] { je.devrai } passer, donc { tu.joues } deux fois de suite.
        }

guards-corner =
    .plain =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] ça protège le coin { ALL($squares) } pour l'instant. Tous les coups ne le font pas.
                   *[2] { je.ne-peux } pas répondre par un coin, alors qu'un autre coup donnerait { ALL($squares) }.
                }
           *[other] { je.ne-peux } pas répondre par un coin, alors que d'autres coups donneraient { ANY($squares) }.
        }

stable =
    .named =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] { tu.gagnes } { ALL($squares) }, où { pion.a-toi } ne sera plus jamais retourné{ pion.e }.
                   *[2] { tu.gagnes } { pion.un } en { ALL($squares) }, à { toi } pour de bon.
                }
           *[other]
                { PICK($variety, 2) ->
                    [1] { tu.gagnes } { ALL($squares) }, qu'on ne pourra plus retourner.
                   *[2] { tu.gagnes } { $count } { pion.n } pour de bon, en { ALL($squares) }.
                }
        }
    .counted = { tu.gagnes } { $count } { pion.n } qu'on ne pourra plus retourner.

safe-beside =
    .grows =
        { $told ->
            [again] ça allonge { ta } rangée sûre{ de-qui } depuis { ALL($squares) }.
           *[first] ce coup allonge { ta } rangée{ de-qui } depuis le coin { ALL($squares) }. On ne pourra plus le retourner.
        }
    .beside_empty = ce coup rejoint { ta } rangée{ de-qui } depuis le coin { ALL($squares) }. Impossible de le retourner, même près d'un coin vide.
    .plain = ce coup touche le coin { ALL($squares) }, mais il est impossible à retourner.

fewest-replies =
    .few =
        { $count ->
            [0] { je.n-aurai } plus aucun coup.
            [one] ça { me.laisse } un seul coup, { ALL($squares) }, bon ou mauvais.
           *[other]
                { $told ->
                    [again] ça { me.laisse } seulement { $count } coups.
                   *[first] ça { me.laisse } seulement { $count } coups, et { je.devrai } peut-être en choisir un mauvais.
                }
        }
    .many =
        { $told ->
            [again] ça { me.limite } à { $count } coups.
           *[first] ça { me.limite } à { $count } coups, le minimum. Moins de coups, c'est moins de bons coups.
        }

parity =
    .plain =
        { $count ->
            [one] ça remplit une zone d'une seule case, donc son dernier coup est pour { toi }.
           *[other]
                { $told ->
                    [again] ça entame une zone impaire, de { $count } cases.
                   *[first] ça entame une zone de { $count } cases vides, un nombre impair, donc { tu.peux } y jouer le dernier coup.
                }
        }

swindle =
    .plain = { tu.peux } jouer { ALL($squares) }, les deux derniers coups de la zone, car { je.ne-peux } pas y jouer entre-temps.

quiet =
    .plain =
        { $told ->
            [again] ça laisse le moins possible { de-tes } { pion.pl }{ de-qui } à découvert.
           *[first] ça laisse le moins possible { de-tes } { pion.pl }{ de-qui } à découvert. Là, { pion.ils } { me.donneraient } des coups.
        }
    .inside =
        { $told ->
            [again] ça ne retourne qu'à l'intérieur.
           *[first] ça ne retourne qu'à l'intérieur, loin des cases vides, donc ça { me.offre } peu de coups.
        }

one-flip =
    .plain =
        { $told ->
            [again] ça retourne juste { ALL($squares) }, au centre.
           *[first] ça ne retourne qu'{ adverse.un }, en { ALL($squares) }. En retournant peu au centre, { tu.gardes } un groupe bien serré.
        }

opens-little =
    .plain =
        { $told ->
            [again] ça retourne juste { ALL($squares) }, et ouvre peu le jeu.
           *[first] ça retourne juste { ALL($squares) }, et ouvre moins le jeu pour { moi } que la plupart des coups.
        }
    .inside =
        { $told ->
            [again] ça retourne surtout à l'intérieur, et ouvre peu le jeu.
           *[first] ça retourne surtout à l'intérieur, loin des cases vides, et ouvre moins le jeu pour { moi } que la plupart des coups.
        }

keeps-clear =
    .plain =
        { $count ->
            [one] ça évite { ALL($squares) }, une case risquée près d'un coin vide.
           *[other] ça évite les { $count } coups risqués près d'un coin vide.
        }

few-flips =
    .plain =
        { PICK($variety, 2) ->
            [1] ça retourne juste { $count } { adverse.n }, et { me.laisse } moins de coups que la plus grosse prise.
           *[2] retourner juste { $count } { adverse.n } { me.laisse } moins de choix qu'en retourner le maximum.
        }

most-choices =
    .plain =
        { PICK($variety, 2) ->
            [1] quoi qu'il arrive, { tu.auras } au moins { $count } coups, et aucun autre choix n'en garantit plus.
           *[2] c'est ce qui { te }laisse{ a-qui } le plus de choix, au moins { $count } coups au prochain tour.
        }

safe-edge =
    .plain =
        { PICK($variety, 2) ->
            [1] { tu.gagnes } une place au bord, que { je.ne-peux } pas reprendre au prochain tour.
           *[2] ce coup est au bord, où { je.ne-peux } pas le retourner tout de suite.
        }

wedge =
    .corner = { tu.t-inseres } entre des { adverse.pl } sur le bord, et de là, { tu.peux } atteindre le coin { ALL($squares) }.
    .plain = { tu.t-inseres } entre des { adverse.pl }, donc { je.ne-peux } pas retourner ce coup le long du bord.

unbalanced-edge =
    .plain = c'est un bord de cinq, donc si { je.prends } { NTH($squares, 1) }, { tu.t-inseres } en { NTH($squares, 2) } et { tu.gagnes } le coin { NTH($squares, 3) }.

diagonal =
    .held = { je.n-aurai } rien sur la grande diagonale, donc { tu.gagnes } un coup et { je.ne-peux } pas encore atteindre le coin { ALL($squares) }.
    .cut = ça coupe la grande diagonale, et ouvre { ta } route{ de-qui } vers le coin { ALL($squares) }.

stoner-trap =
    .sprung = ce coup attaque le bord, et si { je.le-retourne }, { NTH($squares, 2) } se retourne aussi et { te }donne{ a-qui } { NTH($squares, 3) }.
    .laid = { tu.tiens } la grande diagonale, donc { tu.peux } attaquer le bord en { NTH($squares, 1) }, et la défense { te }donne{ a-qui } { NTH($squares, 3) }.

trade =
    .corner = c'est un échange, où { je.peux } prendre le coin { NTH($squares, 1) }, puis { tu.gagnes } le coin { NTH($squares, 2) }.
    .wedge = ça propose un échange, car si { je.prends } le coin { NTH($squares, 1) }, { tu.t-inseres } sans danger en { NTH($squares, 2) }.
    .last_move = c'est un échange, où { je.peux } prendre le coin { NTH($squares, 1) }, mais le dernier coup de la zone, { NTH($squares, 2) }, est pour { toi }.

solved =
    .win_later =
        { PICK($variety, 2) ->
            [1] j'ai calculé jusqu'au bout, et sans erreur, { tu.gagnes } avec { $count } d'avance.
           *[2] en trouvant les meilleurs coups, { tu.peux } gagner avec { $count } d'avance.
        }
    .draw_later = si les deux camps jouent parfaitement, c'est l'égalité.
    .loss_later = c'est { ta } meilleure défense{ de-qui }, même si { je.peux } encore gagner avec { $count } d'avance.
    .loss_soon = { je.peux } gagner avec { $count } d'avance, mais aucun coup ne résiste mieux.
    .win_now = ça finit la partie, et { tu.gagnes } avec { $count } d'avance.
    .draw_now = ça finit la partie sur une égalité.
    .loss_now = ça finit la partie, et { tu.perds } avec { $count } de retard.

behind =
    .plain =
        { PICK($variety, 3) ->
            [1] la partie semble difficile pour { toi }, mais tout le monde peut se tromper. Courage !
            [2] je pense que ce sera dur de gagner, mais c'est un bon entraînement, alors continue.
           *[3] ça semble difficile pour { toi }, mais une partie peut basculer.
        }

lookahead =
    .alone = je n'ai pas de raison simple, mais c'est ce qui marche le mieux.
    .reply = je n'ai pas de raison simple, mais c'est le mieux, même après la réponse { NTH($squares, 2) }.
    .reply_and_answer = je n'ai pas de raison simple, mais si { je.reponds } { NTH($squares, 2) }, { tu.peux } jouer { NTH($squares, 3) }.

exception =
    .beside_safely =
        { PICK($variety, 2) ->
            [1] jouer près d'un coin vide est souvent risqué, mais { je.ne-peux } pas prendre { ALL($squares) } au prochain tour.
           *[2] ce coup touche le coin vide { ALL($squares) }, mais { je.ne-peux } pas encore y entrer.
        }
    .beside_given = ce coup touche le coin { ALL($squares) }, que { je.peux } prendre, mais je ne trouve pas mieux.
    .beside_like_all = ce coup touche le coin vide { ALL($squares) }, mais tous { tes } coups{ de-qui } touchent un coin vide.
    .beside_forced = ce coup touche le coin vide { ALL($squares) }, mais on n'y peut rien.
    .corner_waits =
        { PICK($variety, 2) ->
            [1] le coin { ALL($squares) } peut attendre, car { tu.pourras } encore le prendre au prochain tour.
           *[2] rien ne presse pour le coin { ALL($squares) }, { tu.pourras } le prendre au prochain tour.
        }
    .corner_later = le coin { ALL($squares) } peut attendre, car je pense qu'il sera quand même à { toi } dans quelques coups.
    .corner_is_worse = prendre le coin { ANY($squares) } est tentant, mais j'ai calculé la suite, et ce coup marche mieux.
    .both = ce coup ne prend pas le coin et touche un coin vide, mais j'ai beau chercher, je ne trouve pas mieux.

sacrifice =
    .plain = { je.peux } alors prendre le coin { ANY($squares) }, mais j'ai beau chercher, je ne trouve pas mieux.
