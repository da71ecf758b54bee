### Puzzles. Hop is always the opponent. Their goals are in goals.ftl.

shown = The move is { $move }.

taken = { $move } is taken.

no-trap = { $move } traps nothing.

passed = I have to pass.

replied =
    { $count ->
        [one] I answer { $move }.
       *[other] I get { $count } moves in a row.
    }

playing = You're { side }.

own = In one of your games you played { $move } here. Can you find the best move this time?
    .title = From your game

next =
    .corner = Now take your corner!
    .corner-given = I saw nothing better. Now take your corner!
    .ending = Again only one move wins, so count each to the end.
    .forced = You have just one move, so play it.

hint =
    .left = Look at the left half of the board, from a to d.
    .right = Look at the right half of the board, from e to h.
    .row = Look along row { $row }.
    .column = Look down column { $column }.
    .only = Look for the only dot.

ending =
    .only = No move but { $move } makes sure of the win.
    .over = The game is over, and you win { $high } to { $low }.
    .start = Starting with { $move } was the only sure way to win.

miss =
    .no-win = Playing { $move } lets the win slip away.
    .worse = I looked ahead after { $move }, and there's a better move hiding here.
