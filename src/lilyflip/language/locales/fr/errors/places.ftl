### Where an error is.

move = coup { NUMBER($move, useGrouping: 0) } : { $cause }
game = partie { NUMBER($game, useGrouping: 0) } : { $cause }
game-and-move = partie { NUMBER($game, useGrouping: 0) }, coup { NUMBER($move, useGrouping: 0) } : { $cause }
member = { $name } : { $cause }
mirrored = { $cause } (le premier coup correspond au départ en miroir)

untranslated = { $text }
