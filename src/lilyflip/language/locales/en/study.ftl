### What Hop says around a review and at the analysis board.

page =
    .welcome = Show me a game, and I'll find the moments that mattered.
    .waiting = One moment…
    .working = Let me look at every move…
    .whose = Whose moves shall we look at?
    .start = This is how the game began.
    .retry = Let's turn back time! Can you find a better move? Tap a dot.
    .editing = Pick a piece, then tap squares to put it there. Tap again to take it off.

attempt =
    .right =
        { PICK($variety, 3) ->
            [1] Yes!
            [2] You found it!
           *[3] That's it!
        }
    .wrong = Not { $move }: there's a better move hiding here.
    .again =
        { PICK($variety, 2) ->
            [1] Have another go!
           *[2] Try once more!
        }

values =
    .estimated = The numbers are my guesses at how many { own-discs } ahead (+) or behind (−) { side } would finish. Yellow is best.
    .win = I can see to the end! With perfect play, { $move } wins by { $count } for { side }.
    .draw = I can see to the end! With perfect play, { $move } makes it a draw.
    .loss = I can see to the end! With perfect play { side } loses by { $count }, even after the best move, { $move }.
