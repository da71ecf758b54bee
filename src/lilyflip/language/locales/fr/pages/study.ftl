### What the review, the analysis board, lessons and puzzles share.

waiting = Un instant…
play-on = Continuer avec Hop

stepper = Parcourir les coups
    .start = Au début
    .back = Coup précédent
    .on = Coup suivant
    .end = À la fin

share = Partager
copy = Texte à copier
    .done =
        { $kind ->
            [line] Suite copiée.
           *[link] Lien copié.
        }
    .by-hand =
        { $kind ->
            [line] Suite sélectionnée : tu peux la copier.
           *[link] Lien sélectionné : tu peux le copier.
        }

bad-link =
    .empty = Ce lien ne contient aucune partie.
    .newer = Ce lien vient d'un Lilyflip plus récent.
    .at = Ce lien mène à un coup qui n'est pas dans sa partie.
    .scoring = Impossible d'ouvrir cette partie : son décompte doit être « { $simple } » ou « { $tournament } ».
    .start = Impossible d'ouvrir cette partie : son départ est trop long pour être une position.
    .length = Impossible d'ouvrir cette partie : elle a plus de coups que le plateau n'a de cases.
    .square = Impossible d'ouvrir cette partie : le coup { $number }, « { $move } », n'est pas une case.
    .refused = Impossible d'ouvrir cette partie : { $cause }.
