### What Hop says in the review of a game.

empty = Il n'y a pas encore de coups à revoir. Joues-en quelques-uns, et on les regardera ensemble !

result =
    .unfinished = Cette partie s'est arrêtée avant la fin.
    .draw = Égalité : on ne fait pas plus serré !
    .won =
        { $person ->
            [hop] Cette fois, j'ai gagné.
           *[you]
                { PICK($variety, 2) ->
                    [1] Tu as gagné, bravo !
                   *[2] Tu as gagné cette partie. Youpi !
                }
        }
    .lost =
        { $person ->
            [hop] { other-side } a gagné cette partie.
           *[you]
                { PICK($variety, 2) ->
                    [1] Tu as perdu cette fois, et c'est comme ça qu'on apprend.
                   *[2] La victoire t'a échappé, mais chaque partie t'apprend quelque chose.
                }
        }
    .side_won =
        { $person ->
            [hop] Cette fois, j'ai gagné.
           *[player] { side } a gagné cette partie.
        }

turning =
    .player =
        { $count ->
            [one] Regardons un moment où { tu.avais } mieux à jouer.
           *[other] Regardons { $count } moments où { tu.avais } mieux à jouer.
        }
    .anyone =
        { $count ->
            [one] Regardons un moment où il y avait mieux à jouer.
           *[other] Regardons { $count } moments où il y avait mieux à jouer.
        }

slips =
    .player =
        { $count ->
            [one] Je n'ai pas vu de grosse erreur dans { tes } coups, mais en voici un à améliorer.
           *[other] Je n'ai pas vu de grosse erreur dans { tes } coups, mais en voici { $count } à améliorer.
        }
    .anyone =
        { $count ->
            [one] Je n'ai pas vu de grosse erreur, mais voici un coup à améliorer.
           *[other] Je n'ai pas vu de grosse erreur, mais voici { $count } coups à améliorer.
        }

tiny =
    .player = Je ne vois que de petits défauts dans { tes } coups.
    .anyone = Je ne vois que de petits défauts, des deux côtés.

flawless =
    .player = Je ne trouve rien à reprocher à { tes } coups !
    .anyone = Je ne trouve aucun coup à corriger !

no_choice =
    .player = Il n'y avait pas de vrai choix pour { toi }.
    .anyone = Il n'y avait pas de vrai choix à faire.

who-has =
    { $whose ->
        [player] { tu.as }
       *[anyone]
            { $person ->
                [player] { side } a
               *[you] { tu.as }
            }
    }

praise =
    .because = Au coup { $number }, { who-has } trouvé { $move } juste au bon moment :
    .plain = Au coup { $number }, { who-has } trouvé { $move } juste au bon moment. Bien vu !

costliest = À travailler en priorité : { $idea }.

opening = C'était l'ouverture { $name }.
left-book = La partie a quitté mon livre d'ouvertures au coup { $number }, avec { $move }.
