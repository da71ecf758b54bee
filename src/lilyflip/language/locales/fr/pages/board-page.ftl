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

view = Vue du plateau
    .turn = Tourner
    .mirror = Miroir
    .usual = Normal
    .lie =
        { $mirrored ->
            [yes] En miroir, avec
           *[no] Affiché avec
        } a1 { $corner ->
           *[top-left] en haut à gauche
            [top-right] en haut à droite
            [bottom-left] en bas à gauche
            [bottom-right] en bas à droite
        }. Chaque case garde son nom.
    .numbers = Numéros des coups
    .number = coup { $number }
    .rename = Réécrire à partir de f5
    .rename-note = La même partie, comme dans les livres. Les coups changent de nom.
    .renamed = La partie commence par f5. Retour rétablit les anciens noms.

unreadable = Impossible de l'ouvrir : le navigateur n'a pas pu le lire.
