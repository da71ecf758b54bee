### Why a tap is not a move.

over = Cette partie est finie. Lances-en une autre, ou annule un coup.

occupied = La case { $square } est déjà prise. Choisis une case vide.

placing = D'abord les quatre cases du centre. Choisis-en une.

no_neighbour = Pas de { adverse } autour de la case { $square }, donc rien à encadrer. Joue à côté d'{ adverse.un } !

gap =
    { $count ->
        [one] Derrière { adverse.le } en { $first }, il y a un trou en { $gap }.
       *[other] La ligne de { adverse.pl }, depuis { $first } jusqu'à { $last }, finit sur un trou en { $gap }.
    }

edge =
    { $count ->
        [one] Derrière { adverse.le } en { $first }, il n'y a que le bord du plateau.
       *[other] La ligne de { adverse.pl }, depuis { $first } jusqu'à { $last }, bute sur le bord.
    }

close_it = Pour l'encadrer, il faut { pion.un } au bout.

no_other_line = D'ici, aucune ligne ne finit par { pion.un }, donc rien n'est encadré.
