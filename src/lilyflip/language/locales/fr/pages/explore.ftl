### The analysis board.

title = Plateau d'analyse : Lilyflip
heading = Plateau d'analyse
turn = À { side } de jouer
win = { side } gagne
draw = Égalité

line = La suite
    .none = Pas encore de coups. Tu joues pour les deux camps : touche un nombre.
    .copy = Copier la suite

tree = Variantes
    .move = { $number }. { $move }
    .prune = Supprimer ce coup
    .damaged = Les variantes de ce lien sont abîmées : seule sa suite a été ouverte.
    .full = Une étude peut contenir { $most } suites. Supprimes-en une pour faire de la place.

think = Réfléchir plus
    .stop = Arrêter
depth =
    { $thought ->
       *[idle] Profondeur { $depth }
        [thinking] Profondeur { $depth }, et ça continue…
        [limit] Profondeur { $depth }, le maximum en deux minutes
        [solved] Calculé jusqu'au bout
    }

studies = Mes études
    .name = Nom de cette étude
    .unnamed = Une étude
    .save = Garder
    .saved = Enregistrée, avec ses variantes.
    .drill = Réviser
    .delete = Supprimer
    .put-back = Restaurer

values = Ce que vaut chaque coup
    .exact = exactement { $score }
    .estimated = environ { $score }
    .next = puis { $moves }

set-up = Composer
    .advice = Choisis un pion, puis touche des cases pour l'y poser. Touche encore pour l'enlever.
    .brush = Que poser sur le plateau
    .empty = Vide
    .turn = À qui de jouer ?
    .clear = Effacer
    .usual = Départ normal
    .done = Fini
    .put-back = Restaurer ma position
    .damaged = La position en cours de composition dans ce lien est abîmée.

projector = Utiliser sur un projecteur
    .tools = Outils pour projecteur
    .show = Voir les scores
    .hide = Cacher les scores
    .draw = Tracer
    .erase = Effacer
    .close = Fermer
    .arrow = flèche de { $from } à { $to }
    .mark = marque en { $from }
    .begun = Tracé depuis { $from }
    .full = Une étude peut contenir { $most } flèches et marques. Effaces-en pour faire de la place.
    .damaged = Ce lien ne dit pas clairement s'il faut montrer les scores : ils sont cachés.
    .damaged-drawing = Des flèches ou des marques de ce lien sont abîmées : elles ont été laissées de côté.

how-to-draw = Flèches et marques
    .pointer = Active Tracer, puis glisse pour une flèche et touche pour une marque. Le bouton droit de la souris le fait à tout moment. Refais le même tracé pour l'enlever.
    .keys = Au clavier, appuie sur Maj et Entrée sur une case, puis sur Entrée là où finit la flèche, ou sur la même case pour une marque.

file = Fichiers PGN et SGF
    .open = Ouvrir un fichier
    .pgn = Télécharger en PGN
    .sgf = Télécharger en SGF
    .opened =
        { $count ->
            [0] Sa position est sur le plateau. Appuie sur Garder pour l'enregistrer.
            [one] Sa suite est sur le plateau. Appuie sur Garder pour l'enregistrer.
           *[other] Ses { $count } suites sont sur le plateau. Appuie sur Garder pour les enregistrer.
        }
    .refused = Impossible de l'ouvrir : { $cause }.
    .large = Impossible de l'ouvrir comme étude : sa taille dépasse { $kilobytes } Ko.
