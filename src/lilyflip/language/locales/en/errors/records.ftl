### Why one game in a file or paste cannot be read. $text is what the user wrote, with its quotes.

other-game = this is a game of { $text }, not of Reversi
other-board = this is a { $size }x{ $size } game, and only 8x8 can be read
other-size = this is a size { $text } game, and only 8x8 can be read
never-closed = { $text } is never closed
empty-element = the element { $text } holds no moves and no board
number-for-square = 'number { $number }' is not a square: squares run from a1 to h8
byte-for-square = 'byte { $byte }' is not a square: squares run from a1 to h8

## Boards

board-length = a position is 64 squares, but this one has { NUMBER($count, useGrouping: 0) }
digit-for-disc = { $text } on { $square } is Black in some programs and White in others: use X, O and -
star-for-disc = '*' on { $square } may be a black disc or a mark: use X or -
no-side = a position is 64 squares and then X or O to move, but the side to move is missing
row-length = each row of { $text } must have 8 squares
grid-lacks-move = the grid of move numbers has no move { $move }
grid-repeats-move = the grid of move numbers has move { $move } twice

## Tables

open-quote = a quote (") on line { NUMBER($line, useGrouping: 0) } is never closed
extra-cells = the row has { NUMBER($count, useGrouping: 0) } cells, but the header has { NUMBER($headings, useGrouping: 0) }
row-without-moves = the row has no moves under { $text }
row-without-position = the row has no position

## GGF and SGF

cut-short = the record is cut short
not-a-property = { $text } on line { NUMBER($line, useGrouping: 0) } is not a property
other-game-number = GM is { $text }, but Reversi is GM[2]
late-setup = { $property } edits the board in the middle of the game
setup-square = { $text } in the start position is not a square

## JSON

empty-json = this JSON holds no moves and no board
egaroucid-board = the first board of this Egaroucid game is missing, or is not a number
egaroucid-discs =
    { $color ->
       *[black] black must be a whole number from 0 to 18446744073709551615, not { $number }
        [white] white must be a whole number from 0 to 18446744073709551615, not { $number }
    }
# $cause is one of the entries that follow.
invalid-json = this is not valid JSON: { $cause } at line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }
json-value = Expecting value
json-name = Expecting property name enclosed in double quotes
json-colon = Expecting ':' delimiter
json-comma = Expecting ',' delimiter
json-open-string = Unterminated string starting at
json-control = Invalid control character at
json-escape = Invalid \escape
json-unicode-escape = Invalid \uXXXX escape
json-extra = Extra data
json-comma-ends-object = Illegal trailing comma before end of object
json-comma-ends-array = Illegal trailing comma before end of array
