### Why one game in a file or paste cannot be read.

other-game = c'est une partie du jeu { $text }, pas de Reversi
other-board = c'est une partie en { $size }x{ $size }, et seul le 8x8 peut être lu
other-size = c'est une partie de taille { $text }, et seul le 8x8 peut être lu
never-closed = { $text } n'est jamais refermé
empty-element = l'élément { $text } ne contient ni coups ni plateau
number-for-square = « nombre { $number } » n'est pas une case : les cases vont de a1 à h8
byte-for-square = « octet { $byte } » n'est pas une case : les cases vont de a1 à h8

board-length = une position compte 64 cases, mais celle-ci en a { NUMBER($count, useGrouping: 0) }
digit-for-disc = { $text } en { $square } désigne Noir dans certains programmes et Blanc dans d'autres : il faut utiliser X, O et -
star-for-disc = « * » en { $square } peut être un pion noir ou une marque : il faut utiliser X ou -
no-side = une position compte 64 cases, puis X ou O pour le trait, mais ce X ou ce O manque
row-length = chaque ligne de { $text } doit avoir 8 cases
grid-lacks-move = la grille des numéros de coups n'a pas de coup { $move }
grid-repeats-move = la grille des numéros de coups contient deux fois le coup { $move }

open-quote = un guillemet (") à la ligne { NUMBER($line, useGrouping: 0) } n'est jamais refermé
extra-cells = la ligne a { NUMBER($count, useGrouping: 0) } cellules, mais l'en-tête en a { NUMBER($headings, useGrouping: 0) }
row-without-moves = la ligne n'a aucun coup sous { $text }
row-without-position = la ligne n'a pas de position

cut-short = l'enregistrement est incomplet
not-a-property = { $text }, à la ligne { NUMBER($line, useGrouping: 0) }, n'est pas une propriété
other-game-number = GM vaut { $text }, mais le Reversi est GM[2]
late-setup = { $property } modifie le plateau en cours de partie
setup-square = { $text }, dans la position de départ, n'est pas une case

empty-json = ce JSON ne contient ni coups ni plateau
egaroucid-board = le premier plateau de cette partie Egaroucid manque, ou n'est pas un nombre
egaroucid-discs =
    { $color ->
       *[black] black doit être un entier de 0 à 18446744073709551615, et non { $number }
        [white] white doit être un entier de 0 à 18446744073709551615, et non { $number }
    }
invalid-json = ce JSON n'est pas valide : { $cause } à la ligne { NUMBER($line, useGrouping: 0) }, colonne { NUMBER($column, useGrouping: 0) }
json-value = valeur attendue
json-name = nom de propriété entre guillemets doubles attendu
json-colon = séparateur « : » attendu
json-comma = séparateur « , » attendu
json-open-string = chaîne non terminée, qui commence
json-control = caractère de contrôle non valide
json-escape = échappement \ non valide
json-unicode-escape = échappement \uXXXX non valide
json-extra = données en trop
json-comma-ends-object = virgule interdite avant la fin de l'objet
json-comma-ends-array = virgule interdite avant la fin du tableau
