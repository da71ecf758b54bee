### Endgame practice. What Hop says about a move is in ../endgames.ftl.

title = Endgame practice: Lilyflip
heading = Endgame practice
size = Empty squares at the start
    .option = { $count } empty squares
about =
    Hop never makes a mistake. Choose how many squares are left, above the board.
    If you get stuck, try the { $lesson }lesson on counting{ $end } or read about { $guide }the last move{ $end }.
    .won = Every position here can be won.
    .mixed = A position may be won, drawn or lost, and Hop doesn't say which. These don't count as endgames won.
mixed = Include drawn and lost positions
best =
    { $count ->
        [0] You haven't got the best result with { $empties } squares yet.
       *[other] You have got the best result in { $count } with { $empties } squares.
    }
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

drill = Counting drill
    .length =
        { $count ->
            [one] { $count } move
           *[other] { $count } moves
        }
    .move =
        { $side ->
           *[black] move { $number }, yours
            [white] move { $number }, Hop's
        }
    .answer = Your count at the end
    .erase = Erase a digit
    .check = Check
    .how = How to count
    .about =
        Follow only your own side. Count what you have now. For each of your moves, add what it flips, and one more. For
        each of Hop's, take away what it flips. Squares that stay empty count for nobody. The lines grow longer as you get them right.
    .so-far = Right so far: { $right } of { $count }.
    .back = Back to endgame practice
