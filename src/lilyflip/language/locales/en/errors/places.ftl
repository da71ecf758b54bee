### Where an error is. $cause is another error, which is whole in itself.
### No error has a capital or a full stop of its own, since most follow a colon.

move = move { NUMBER($move, useGrouping: 0) }: { $cause }
game = game { NUMBER($game, useGrouping: 0) }: { $cause }
game-and-move = game { NUMBER($game, useGrouping: 0) }, move { NUMBER($move, useGrouping: 0) }: { $cause }
# $name is a file in an archive.
member = { $name }: { $cause }
mirrored = { $cause } (the first move belongs to the mirrored start)

# An error that is meant for a programmer, and has no entry.
untranslated = { $text }
