### What is wrong with a square, a position or a move. $text is what the user wrote, with its quotes.
### These call the sides Black and White however the board is drawn, as game records do.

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
       *[black] { $square } traps nothing: Black has no move and must pass
        [white] { $square } traps nothing: White has no move and must pass
    }
outside-the-centre = { $square } is not in the centre, which is filled first
out-of-turn =
    { $color ->
       *[black] { $square } is given to White, but it is Black's turn
        [white] { $square } is given to Black, but it is White's turn
    }
may-not-pass =
    { $color ->
       *[black] Black has a move, and so may not pass
        [white] White has a move, and so may not pass
    }
pass-after-the-end = nobody can pass: the game is over

## A move was asked for

game-over = there is no move to make: the game is over
no-move =
    { $color ->
       *[black] there is no move to make: Black must pass
        [white] there is no move to make: White must pass
    }
