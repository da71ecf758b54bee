### Why a tap is not a move. $first to $last is a line of enemy discs that starts next to $square.

over = This game is over. Start a new one, or undo a move.

occupied = There's already something on { $square }. Pick an empty square.

placing = The four centre squares come first. Pick one of them.

no_neighbour = There's no { other-disc } next to { $square }, so there's nothing to trap. Try beside one!

gap =
    { $count ->
        [one] Behind the { other-disc } on { $first } there's a gap at { $gap }.
       *[other] The line of { other-discs } from { $first } to { $last } ends in a gap at { $gap }.
    }

edge =
    { $count ->
        [one] Behind the { other-disc } on { $first } there's only the edge of the board.
       *[other] The line of { other-discs } from { $first } to { $last } runs into the edge.
    }

close_it = { you } need{ s } a { own-disc } at the far end to trap it.

no_other_line = No line from here has a { own-disc } at the far end, so nothing is trapped.
