### The ideas that Hop teaches. `name` fits in a sentence of review.ftl, `nudge` says what to look for without naming a
### square, and `term` gives the word that books and clubs use, the second time that an idea comes up.

corner =
    .name = corners
    .nudge = Think about the corners. Who can get one, now or soon?
    .term = A corner is the best square there is, and safe rows grow from it.

beside-corner =
    .name = the squares beside an empty corner
    .nudge = Mind the squares beside the empty corners.
    .term = Players call the square diagonally next to a corner an X-square, and the two on the edge C-squares.

trade =
    .name = trading a corner
    .nudge = Could { you } give up a corner, and get more in return?
    .term = Players call this a corner sacrifice.

pass =
    .name = making the other side pass
    .nudge = Can { you } leave { them } with no move at all?
    .term = Players call this forcing a pass.

mobility =
    .name = having more moves to choose from
    .nudge = Count the moves. Which one leaves { them } few good choices, and { to-you } plenty?
    .term = Players call having moves to choose from mobility.

tempo =
    .name = waiting moves
    .nudge = Look for a waiting move, one that opens up as little as it can for { them }.
    .term = Players call this gaining a tempo.

free-move =
    .name = saving spare moves
    .nudge = One of { your } moves will keep for later. What could { you } play first?
    .term = Players call a spare move a free move.

access =
    .name = the way in to a quiet move
    .nudge = Find the quiet move that each side wants next. Can { you } open the way in, or block it?
    .term = Players call the way in to a square access.

poison =
    .name = poisoning a quiet move
    .nudge = Find the quiet move that each side wants next. Could one flip poison it?
    .term = Players call the one that does this a poisoned disc.

frontier =
    .name = keeping out of the open
    .nudge = Look for a quiet move, one that flips little out in the open.
    .term = Players call everything out in the open the frontier.

wall =
    .name = walls
    .nudge = Think about walls. Try not to build one, or to break through one.
    .term = A wall is part of the frontier, which is what players call everything out in the open.

centre =
    .name = staying in the centre
    .nudge = It's early, so stay near the centre.
    .term = Players call the middle squares the sweet sixteen.

safe-discs =
    .name = { own-discs } that can never be flipped
    .nudge = Think about { own-discs } that can never be flipped back.
    .term = Players call safe { own-discs } stable.

edge =
    .name = the edges
    .nudge = Look along the edges. Who will end up with them?
    .term = Players call this edge play.

wedge =
    .name = wedges
    .nudge = Look along the edges for a gap that someone could wedge into.
    .term = Players call a move between two of the other colour a wedge.

unbalanced-edge =
    .name = unbalanced edges
    .nudge = Look for five in a row on an edge, with both corners empty.
    .term = Players call such a row of five an unbalanced edge.

diagonal =
    .name = the long diagonals
    .nudge = Look along the long diagonals, from corner to corner.
    .term = Players call this diagonal control.

stoner-trap =
    .name = the diagonal and edge trap
    .nudge = There's a trap here, which uses a long diagonal and an edge together.
    .term = Players call this a Stoner trap.

parity =
    .name = the last move in each region
    .nudge = Count the empty squares in each region. Who gets the last move there?
    .term = Players call this parity.

swindle =
    .name = two moves running in a region
    .nudge = Look for a region where one side can't get in.
    .term = Players call two moves running in a region a swindle.

order =
    .name = the order of moves
    .nudge = { you } want{ s } to play two moves here. Which one can't wait?
    .term = Players call this move order.

counting =
    .name = counting the last moves
    .nudge = Count it out: how many { do } { you } flip, and how many can { they } flip back?
    .term = Players call this endgame counting.

wipeout =
    .name = losing every { own-disc }
    .nudge = Could one colour be flipped right off the board here?
    .term = Players call that a wipeout.

# Nudges for a move that no idea explains.
none =
    .plain = No simple rule settles this one. Try each move in { your } head, and think how { they } would answer.
    .only-move = There's only one move here. Can { you } find it?
    .placing = Any of the empty centre squares will do.
    .first-move = All four first moves are equally good, so pick any.
    .equal = All { your } moves are about as good here, so pick the one { you } like{ s }.
