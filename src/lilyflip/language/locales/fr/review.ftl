### What Hop says in the review of a game.

empty = Il n'y a pas encore de coups à revoir. Joues-en quelques-uns, et on les regardera ensemble !

result =
    .unfinished = Cette partie s'est arrêtée avant la fin.
    .draw = Égalité : on ne fait pas plus serré !
    .won =
        { $person ->
            [hop] Cette fois, j'ai gagné.
            [you]
                { PICK($variety, 2) ->
                    [1] Tu as gagné, bravo !
                   *[2] Tu as gagné cette partie. Youpi !
                }
           *[player] { side } a gagné cette partie.
        }
    .lost =
        { $person ->
            [you]
                { PICK($variety, 2) ->
                    [1] Tu as perdu cette fois, et c'est comme ça qu'on apprend.
                   *[2] La victoire t'a échappé, mais chaque partie t'apprend quelque chose.
                }
           *[other] { other-side } a gagné cette partie.
        }

stopped =
    .time = { tu.as } dépassé le temps, donc { je.ai } gagné.
    .resignation = { tu.as } abandonné, donc { je.ai } gagné.
    .forfeit = { tu.as } déclaré forfait, donc { je.ai } gagné.
    .disconnection = { tu.as } perdu la connexion, donc { je.ai } gagné.
    .other = Cette partie s'est arrêtée avant la fin, et { je.ai } gagné.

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
            [one] Je n'ai pas vu de grosse erreur dans { tes } coups{ de-qui }, mais en voici un à améliorer.
           *[other] Je n'ai pas vu de grosse erreur dans { tes } coups{ de-qui }, mais en voici { $count } à améliorer.
        }
    .anyone =
        { $count ->
            [one] Je n'ai pas vu de grosse erreur, mais voici un coup à améliorer.
           *[other] Je n'ai pas vu de grosse erreur, mais voici { $count } coups à améliorer.
        }

tiny =
    .player = Je ne vois que de petits défauts dans { tes } coups{ de-qui }.
    .anyone = Je ne vois que de petits défauts, des deux côtés.

flawless =
    .player = Je ne trouve rien à reprocher dans { tes } coups{ de-qui } !
    .anyone = Je ne trouve aucun coup à corriger !

no_choice =
    .player = Il n'y avait pas de vrai choix pour { toi }.
    .anyone = Il n'y avait pas de vrai choix à faire.

praise =
    .because = Au coup { $number }, { tu.as } trouvé { $move } juste au bon moment :
    .plain = Au coup { $number }, { tu.as } trouvé { $move } juste au bon moment. Bien vu !

costliest = À travailler en priorité : { $idea }.

noticed = Bien joué en { $move } ! C'est comme dans la leçon : { $idea }.

opening = C'était l'ouverture { $name }.
left-book = La partie a quitté mon livre d'ouvertures au coup { $number }, avec { $move }.
