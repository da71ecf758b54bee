### What is wrong with a square, a position or a move.

not-a-square = { $text } n'est pas une case : les cases vont de a1 à h8
position-length = une position compte 64 cases, puis X ou O pour le trait, mais ce texte a { NUMBER($count, useGrouping: 0) } { characters }
characters =
    { $count ->
        [one] caractère
       *[other] caractères
    }
not-a-disc = { $text } en { $square } n'est ni X, ni O, ni -
not-a-side = le trait doit être X ou O, et non { $text }
two-discs = { $square } contient à la fois un pion noir et un pion blanc

after-the-end = { $square } vient après la fin de la partie
taken = la case { $square } est déjà prise
traps-nothing = { $square } n'encadre rien
must-pass =
    { $color ->
       *[black] { $square } n'encadre rien : { black } n'a aucun coup et doit passer
        [white] { $square } n'encadre rien : { white } n'a aucun coup et doit passer
    }
outside-the-centre = { $square } n'est pas au centre, qui se remplit en premier
out-of-turn =
    { $color ->
       *[black] { $square } est attribué à { white }, mais c'est à { black } de jouer
        [white] { $square } est attribué à { black }, mais c'est à { white } de jouer
    }
may-not-pass =
    { $color ->
       *[black] { black } peut jouer, et n'a donc pas le droit de passer
        [white] { white } peut jouer, et n'a donc pas le droit de passer
    }
pass-after-the-end = personne ne peut passer : la partie est finie

game-over = il n'y a aucun coup à jouer : la partie est finie
no-move =
    { $color ->
       *[black] il n'y a aucun coup à jouer : { black } doit passer
        [white] il n'y a aucun coup à jouer : { white } doit passer
    }
