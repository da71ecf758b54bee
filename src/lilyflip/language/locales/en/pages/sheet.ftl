### The score sheet. $fault and $outcome are sentences of errors/, with no full stop.

title = Score sheet: Lilyflip
heading = Score sheet
link = Enter a paper score sheet
about = Copy the paper as it is, mistakes and all. If its numbers make no legal game, you can choose a repair. The sheet is kept in this page's address.
way = How to enter the numbers
    .tap = Tap in order
    .type = Type numbers
undo = Undo
clear = New sheet
next = Next number: { $number }
lower = One lower
higher = One higher
keypad = Keypad
rub-out = Rub out
onward = Next square

begin =
    .tap = Tap the square of each move, in order.
    .type = Type each square's number, row by row, or tap a square first.
taken = { $square } has { $number } already. To change it, choose Type numbers.
fault = { $fault }.
legal = All legal. { $outcome }.
review = Review it
repair = Find repairs
legal-part =
    { $count ->
        [one] Review only the first move
       *[other] Review only the first { $count } moves
    }
bad-link = That link's score sheet is damaged.

repairs = Repairs
    .found =
        { $count ->
            [one] One reading is a legal game. Choose it to review it.
           *[other] { $count } readings are legal games. Choose the one that was played: the score may tell.
        }
    .unsure = There may be others.
    .none = No repair was found. Check the numbers against the paper.
