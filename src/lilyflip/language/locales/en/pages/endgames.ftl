### Endgame practice. What Hop says about a move is in ../endgames.ftl.

title = Endgame practice: Lilyflip
heading = Endgame practice
size = Empty squares at the start
    .option = { $count } empty squares
about =
    Every position here can be won, and Hop never makes a mistake. Choose how many squares are left, above the board.
    If you get stuck, try the { $lesson }lesson on counting{ $end } or read about { $guide }the last move{ $end }.
to-puzzles = Back to the puzzles
won =
    { $count ->
        [0] You haven't won one with { $empties } squares yet.
       *[other] You have won { $count } with { $empties } squares.
    }

your-move = Your move.

reveal = Show me
another = Another one
longer = One square more
take-back = Take it back
count = Count it out
    .next = Next move

bad-link = That link's ending can't be opened, so here is another.
refused = Hop can't set that ending: { $cause }.
