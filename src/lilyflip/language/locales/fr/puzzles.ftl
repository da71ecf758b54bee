### What Hop says in a puzzle ("défi").

shown = Il faut jouer { $move }.

taken = La case { $move } est prise.

no-trap = { $move } n'encadre rien.

passed = Je dois passer.

replied =
    { $count ->
        [one] Je réponds { $move }.
       *[other] Je joue { $count } coups de suite.
    }

playing = Tu joues { side }.

own = Ici, dans une de tes parties, tu as joué { $move }. Trouveras-tu le meilleur coup cette fois ?
    .title = Tiré de ta partie

next =
    .corner = Maintenant, prends ton coin !
    .corner-given = Je n'ai pas vu mieux. Prends ton coin !
    .ending = Là encore, un seul coup gagne : compte chacun jusqu'au bout.
    .forced = Tu n'as qu'un coup, alors joue-le.

hint =
    .left = Regarde la moitié gauche du plateau, colonnes a à d.
    .right = Regarde la moitié droite du plateau, colonnes e à h.
    .row = Regarde la ligne { $row }.
    .column = Regarde la colonne { $column }.
    .only = Il n'y a qu'un point : cherche-le.

ending =
    .only = Seul { $move } assure la victoire.
    .over = C'est fini, et tu gagnes { $high } à { $low }.
    .start = Commencer par { $move } était le seul moyen sûr de gagner.

miss =
    .no-win = Jouer { $move } laisse filer la victoire.
    .worse = J'ai calculé la suite après { $move } : un meilleur coup se cache ici.
