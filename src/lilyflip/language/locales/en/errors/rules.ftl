### What is wrong with a square, a position or a move. $text is what the user wrote, with its quotes.
### A program reads these in the classic look, with the sides as Black and White.

## Squares and positions

not-a-square = { $text } is not a square: squares run from a1 to h8
position-length = a position is 64 squares and then X or O to move, but this text has { NUMBER($count, useGrouping: 0) } characters
not-a-disc = { $text } on { $square } is not X, O or -
not-a-side = the side to move must be X or O, not { $text }
two-discs = { $square } holds both a black and a white disc

## Moves

after-the-end = { $square } comes after the end of the game
taken = { $square } is already taken
traps-nothing = { $square } traps nothing
must-pass =
    { $color ->
       *[black] { $square } traps nothing: { black } has no move and must pass
        [white] { $square } traps nothing: { white } has no move and must pass
    }
outside-the-centre = { $square } is not in the centre, which is filled first
out-of-turn =
    { $color ->
       *[black] { $square } is given to { white }, but it is { black }'s turn
        [white] { $square } is given to { black }, but it is { white }'s turn
    }
may-not-pass =
    { $color ->
       *[black] { black } has a move, and so may not pass
        [white] { white } has a move, and so may not pass
    }
pass-after-the-end = nobody can pass: the game is over

## A move was asked for

game-over = there is no move to make: the game is over
no-move =
    { $color ->
       *[black] there is no move to make: { black } must pass
        [white] there is no move to make: { white } must pass
    }
