### The ideas that Hop teaches. `name` fits in a sentence of review.ftl. `term` gives the word that books and clubs use,
### at the end of Show why.

corner =
    .name = corners
    .term = A corner is the best square there is, and safe rows grow from it.

beside-corner =
    .name = the squares beside an empty corner
    .term = Players call the square diagonally next to a corner an X-square, and the two on the edge C-squares.

trade =
    .name = trading a corner
    .term = Players call this a corner sacrifice.

pass =
    .name = making the other side pass
    .term = Players call this forcing a pass.

mobility =
    .name = having more moves to choose from
    .term = Players call having moves to choose from mobility.

tempo =
    .name = waiting moves
    .term = Players call this gaining a tempo.

free-move =
    .name = saving spare moves
    .term = Players call a spare move a free move.

access =
    .name = the good squares that each side wants
    .term = Players call the way in to a square access.

poison =
    .name = poisoning a quiet move
    .term = Players call the one that does this a poisoned disc.

frontier =
    .name = staying on the inside
    .term = Players call everything on the outside the frontier.

wall =
    .name = walls
    .term = A wall is part of the frontier, which is what players call everything on the outside.

centre =
    .name = staying in the centre
    .term = Players call the middle squares the sweet sixteen.

safe-discs =
    .name = { own-discs } that can never be flipped
    .term = Players call safe { own-discs } stable.

edge =
    .name = the edges
    .term = Players call this edge play.

wedge =
    .name = wedges
    .term = Players call a move between two of the other colour a wedge.

unbalanced-edge =
    .name = unbalanced edges
    .term = Players call such a row of five an unbalanced edge.

diagonal =
    .name = the long diagonals
    .term = Players call this diagonal control.

stoner-trap =
    .name = the diagonal and edge trap
    .term = Players call this a Stoner trap.

parity =
    .name = the last move in each group of empty squares
    .term = Players call such a group a region, and who gets its last move parity.

swindle =
    .name = two moves running in a region
    .term = Players call two moves running in a region a swindle.

order =
    .name = the order of moves
    .term = Players call this move order.

counting =
    .name = counting the last moves
    .term = Players call this endgame counting.

wipeout =
    .name = losing every { own-disc }
    .term = Players call that a wipeout.
