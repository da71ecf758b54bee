### What the review, the analysis board, lessons and puzzles share.

waiting = One moment…
play-on = Play on with Hop

stepper = Step through the moves
    .start = To the start
    .back = One move back
    .on = One move on
    .end = To the end

share = Share link
copy = Text to copy
    .done =
        { $kind ->
            [line] Line copied.
           *[link] Link copied.
        }
    .by-hand =
        { $kind ->
            [line] Line selected, ready for you to copy.
           *[link] Link selected, ready for you to copy.
        }

bad-link =
    .empty = That link has no game in it.
    .newer = That link was made by a newer Lilyflip.
    .at = That link points to a move that isn't in its game.
    .scoring = That game can't be opened: its scoring must be “{ $simple }” or “{ $tournament }”.
    .start = That game can't be opened: its start is too long to be a position.
    .length = That game can't be opened: it has more moves than the board has squares.
    .square = That game can't be opened: move { $number }, “{ $move }”, is not a square.
    .refused = That game can't be opened: { $cause }.

view = Board view
    .turn = Turn
    .mirror = Mirror
    .usual = As usual
    .lie =
        { $mirrored ->
            [yes] Mirrored, with
           *[no] Shown with
        } a1 at the { $corner ->
           *[top-left] top left
            [top-right] top right
            [bottom-left] bottom left
            [bottom-right] bottom right
        }. Every square keeps its name.
    .numbers = Move numbers
    .number = move { $number }
    .rename = Rewrite to start with f5
    .rename-note = The same game as books write it. The moves get new names.
    .renamed = The game now starts with f5. Back restores the old names.

unreadable = That can't be opened: the browser could not read it.
