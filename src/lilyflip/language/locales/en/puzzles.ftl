### Puzzles. Hop is always the opponent.

shown = The move is { $move }.

taken = { $move } is taken.

no-trap = { $move } traps nothing.

passed = I have to pass.

replied =
    { $count ->
        [one] I answer { $move }.
       *[other] I get { $count } moves in a row.
    }

title =
    .corner = Take the corner
    .guards-corner = Guard the corner
    .ending = Win the ending
    .forces-pass = Force a pass
    .wins-corner = Win a corner
    .fewest-replies = Squeeze Hop
    .quiet = The quiet move
    .own = From your game

goal =
    .corner = You're { side }. One move takes a corner, where nothing can ever be flipped. Can you find it?
    .guards-corner = You're { side }, and I'm after a corner! Find the only move that stops me taking one next turn.
    .ending = You're { side }, and the game is nearly over. Only one move makes sure that you win. Which one?
    .forces-pass = You're { side }. Find the move that leaves me nowhere to play, so that I have to pass.
    .wins-corner = You're { side }. Find the move that gets you a corner on your next turn, whatever I do.
    .fewest-replies = You're { side }. Squeeze me! Find the move that leaves me the fewest moves to choose from.
    .quiet = You're { side }. Find the quiet move: the one that leaves the fewest of your { own-discs } touching an empty square.
    .own = You're { side }. In one of your games you played { $move } here. Can you find the best move this time?

next =
    .corner = Now take your corner!
    .ending = Which move makes sure of the win now?
    .forced = You have just one move, so play it.

hint =
    .left = Look at the left half of the board, from a to d.
    .right = Look at the right half of the board, from e to h.
    .row = Look along row { $row }.
    .column = Look down column { $column }.
    .only = Look for the only dot.

ending =
    .only = No move but { $move } makes sure of the win.
    .over = The game is over, and you win { $high } to { $low }. Starting with { $move } was the only sure way to win.

miss =
    .corner = That's { $move }, which isn't a corner. The corners are the four squares where two edges meet.
    .guards-corner = After { $move }, I can take the corner { $reply }, and it's mine for good.
    .forces-pass = After { $move }, I don't have to pass: I can still play { $reply }.
    .wins-corner = After { $move }, I can answer { $reply }, and then there's no corner for you to take.
    .no-corner-after-pass = After { $move } I have to pass, but there's still no corner for you to take.
    .fewest-replies = After { $move }, I have { $count } moves to choose from. Another move leaves me only { $instead }.
    .quiet = After { $move }, { $count } of your { own-discs } touch an empty square. Another move leaves only { $instead }.
    .over = Playing { $move } ends the game at once, and that's not what we're after.
    .no-win = Playing { $move } lets the win slip away.
    .worse = I looked ahead after { $move }, and there's a better move hiding here.
