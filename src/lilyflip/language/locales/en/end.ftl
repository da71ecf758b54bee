### The end of a game: how it came, then the result, seen from the winner's side.

full = The board is full.

wipeout = There are no { other-discs } left!

blocked = Neither side can move.

draw = It's a draw, { $high } to { $low }!

won =
    .you =
        { PICK($variety, 2) ->
            [1] You win, { $high } to { $low }. Well played!
           *[2] You win, { $high } to { $low }. Hooray!
        }
    .hop =
        { PICK($variety, 2) ->
            [1] I win, { $high } to { $low }. Thanks for playing with me!
           *[2] I win this one, { $high } to { $low }. Good game!
        }
    .player = { side } wins, { $high } to { $low }. Well played, both of you!
    .player-with-rival = { side } wins this one, { $high } to { $low }. Good game!

empties =
    .to_winner =
        { $count ->
            [one] The empty square counts for the winner.
           *[other] The { $count } empty squares count for the winner.
        }
    .shared = The { $count } empty squares are shared.

## A game that was lost off the board, seen from the loser's side

time =
    .you = Your time has run out, so I win this one.
    .hop = My time has run out, so you win!
    .player = { side }'s time has run out, so { other-side } wins.
    .you-with-rival = Your time has run out, so { other-side } wins this one.
resignation =
    .you = You resigned, so I win this one.
    .hop = I resigned, so you win!
    .player = { side } resigned, so { other-side } wins.
stopped = The game stopped here, and { other-side } won.
