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
    .drill = Drill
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

projector = Use on a projector
    .tools = Tools for a projector
    .show = Show scores
    .hide = Hide scores
    .draw = Draw
    .erase = Erase
    .close = Close
    .arrow = arrow from { $from } to { $to }
    .mark = mark on { $from }
    .begun = Drawing from { $from }
    .full = A study can hold { $most } arrows and marks. Erase some to make room.
    .damaged = That link doesn't say clearly whether to show the scores, so they are hidden.
    .damaged-drawing = Some arrows or marks in that link are damaged, so they were left out.

how-to-draw = Arrows and marks
    .pointer = With Draw on, drag for an arrow and tap for a mark. The right mouse button does both at any time. Draw the same again to remove it.
    .keys = On a keyboard, press Shift and Enter on a square, then Enter where the arrow ends, or on the same square for a mark.

file = PGN and SGF files
    .open = Open a file
    .pgn = Download PGN
    .sgf = Download SGF
    .opened =
        { $count ->
            [0] Its position is on the board. Press Save to keep it.
            [one] Its line is on the board. Press Save to keep it.
           *[other] Its { $count } lines are on the board. Press Save to keep them.
        }
    .refused = That can't be opened: { $cause }.
    .large = That can't be opened as a study: it is larger than { $kilobytes } KB.
