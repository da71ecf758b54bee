### Turns, moves and passes.

greeting =
    .you = Salut, je suis Hop ! Choisis un point pour encadrer mes { adverse.pl } entre tes { pion.pl }. Qui en a le plus à la fin gagne !
    .hop = Salut, je suis Hop ! Tu as les { adverse.pl }, et je commence.
    .player = Salut, je suis Hop ! { side } commence. Choisis un point pour encadrer des { adverse.pl } entre deux { pion.pl }.
    .you-with-rival = Tu as les { pion.pl }, et tu commences. Je suis là si tu as besoin.
    .player-with-rival = Tu as les { adverse.pl }, et { side } commence.

first_placing =
    .you = Salut, je suis Hop ! D'abord, on remplit tour à tour les quatre cases du centre. Pose { pion.un } sur l'une d'elles.
    .hop = Salut, je suis Hop ! D'abord, on remplit tour à tour les quatre cases du centre. Je commence.
    .player = Salut, je suis Hop ! Remplissez d'abord tour à tour les quatre cases du centre. { side } commence.

placing =
    .you = Pose { pion.un } sur une case libre du centre. Rien ne se retourne encore.
    .hop = À moi de remplir une case du centre.
    .player = { side }, pose { pion.un } sur une case libre du centre. Rien ne se retourne encore.
    .player-with-rival = À { side } de remplir une case du centre.

first_flip =
    .you = Maintenant, on retourne ! Choisis une case pour encadrer un{ adverse.e } de mes { adverse.pl }.
    .hop = Maintenant, on retourne ! À moi.
    .player = Maintenant, on retourne ! { side }, choisis une case pour encadrer { adverse.un }.
    .you-with-rival = Maintenant, on retourne ! Choisis une case pour encadrer { adverse.un }.
    .player-with-rival = Maintenant, on retourne ! À { side }.

turn =
    .you =
        { PICK($variety, 4) ->
            [1] À toi !
            [2] À toi. Que vois-tu ?
            [3] À toi de jouer !
           *[4] C'est ton tour. Où vas-tu jouer ?
        }
    .hop =
        { PICK($variety, 3) ->
            [1] À moi. Je réfléchis…
            [2] Hum, où vais-je sauter ?
           *[3] À moi. Voyons voir…
        }
    .player =
        { PICK($variety, 3) ->
            [1] Au tour de { side }.
            [2] À toi, { side } !
           *[3] À toi de jouer, { side }.
        }
    .player-with-rival = { side } réfléchit…

placed =
    .you = Tu as posé { pion.un } en { $square }.
    .hop = J'ai posé { pion.un } en { $square }.
    .player = { side } a posé { pion.un } en { $square }.

moved =
    .you = Tu as joué { $square } et retourné { $count } { adverse.n } : { ALL($flips) }.
    .hop = J'ai joué { $square } et retourné { $count } { adverse.n } : { ALL($flips) }.
    .player = { side } a joué { $square } et retourné { $count } { adverse.n } : { ALL($flips) }.

passed =
    .you = Tu ne peux rien encadrer, donc tu passes et je rejoue.
    .hop = Je ne peux rien encadrer, donc je passe. Rejoue !
    .player = { side } ne peut rien encadrer et doit passer. { other-side } rejoue !
    .you-with-rival = Tu ne peux rien encadrer, donc tu passes et { other-side } rejoue.
    .player-with-rival = { side } ne peut rien encadrer et doit passer. Rejoue !
