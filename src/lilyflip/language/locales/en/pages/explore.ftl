### The analysis board.

title = Analysis board: Lilyflip
heading = Analysis board
turn = { side } to play
win = { side } wins
draw = A draw

line = The line
    .none = No moves yet. You play for both sides: tap a number.
    .copy = Copy line

tree = Variations
    .move = { $number }. { $move }
    .prune = Delete this move
    .damaged = The variations in that link are damaged, so only its line was opened.
    .full = A study can hold { $most } lines. Delete one to make room.

think = Think longer
    .stop = Stop thinking
depth =
    { $thought ->
       *[idle] Depth { $depth }
        [thinking] Depth { $depth }, and going deeper…
        [limit] Depth { $depth }, which is as far as two minutes go
        [solved] Solved to the end
    }

studies = My studies
    .name = Name of this study
    .unnamed = A study
    .save = Save
    .saved = Saved, with its variations.
    .delete = Delete
    .put-back = Put it back

values = What each move is worth
    .exact = exactly { $score }
    .estimated = about { $score }
    .next = then { $moves }

set-up = Set up
    .advice = Pick a piece, then tap squares to put it there. Tap again to take it off.
    .brush = What to put on the board
    .empty = Empty
    .turn = Who plays next?
    .clear = Clear
    .usual = Usual start
    .done = Done
    .put-back = Put my position back
    .damaged = The position that was being set up in that link is damaged.
