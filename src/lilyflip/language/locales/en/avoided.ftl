### Why the better move is better: it avoids a fault. The kinds, cases and arguments are those of fault.ftl.
### These follow a colon. Keep each to 16 words.

wipeout =
    .given = no answer can flip all { your } { own-discs }.
    .missed = it flips every last { other-disc }.

gives-corner =
    .now = it keeps { them } out of { ALL($squares) } for now.
    .forced = it doesn't let { them } spring that corner trap next turn.
    .later = looking ahead, it seems to keep the corners safe for longer.

misses-corner =
    .now =
        { PICK($variety, 2) ->
            [1] it's a corner, so nothing can ever flip { your } { own-disc } there.
           *[2] it takes the corner, safe for the whole game.
        }
    .forced = whatever the answer, { you } can take a corner next turn.

beside-corner =
    .plain = it stays away from the risky squares beside the empty corners.

runs-out =
    .pass = whatever the answer, { you } will still have a move.
    .few = whatever the answer, { you } will have at least { $instead } moves to choose from.

misses-pass =
    .plain = it leaves { them } no move at all, so { you } get to go again.

misses-safe-discs =
    .plain = it wins { $count } { own-counted } that are { yours } to keep.

many-replies =
    .plain = it leaves { them } fewer moves, just { $instead }, and fewer choices make the game harder.

opens-frontier =
    .plain = it keeps fewer of { your } { own-discs } out in the open, where they're easier to flip.

fewer-choices =
    .plain = whatever the answer, { you } will have at least { $instead } moves to choose from.

opens-square =
    .plain = it keeps { them } from playing { ALL($squares) } next turn.
    .wanted = it takes that square before { they } can.
