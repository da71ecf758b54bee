### What Hop says around a review and at the analysis board.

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
    .book = My opening book guesses how many { own-discs } ahead (+) or behind (−) { side } would finish. Yellow is best.
    .win = I can see to the end! With perfect play, { $move } wins by { $count } for { side }.
    .draw = I can see to the end! With perfect play, { $move } makes it a draw.
    .loss = I can see to the end! With perfect play { side } loses by { $count }, even after the best move, { $move }.
