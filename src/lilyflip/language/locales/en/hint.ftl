### Teach me. A hint is an opener that ends in a colon, one reason, and perhaps a warning. Each is under its fact's kind
### and case. $squares are drawn on the board, and $count is how many they are.
### A reason says what the move does, and then why that helps.
### It begins in lower case, because it may follow a colon. Keep it to 18 words, and a warning to 10. Use no word that a
### child of nine would not know, and no term of the game.
### `nudge` says what to look for, and names no square.
### The opener names the move, because a screen reader cannot see the star.

first =
    { PICK($variety, 2) ->
        [1] Try { $move }:
       *[2] Play { $move }:
    }

corner_now = Take the corner { $move }:

instead =
    .because = Try { $move } instead:
    .corner = Take the corner { $move } instead:
    .plain = I'd play { $move } instead.

# A reason's `clause` says what the move does, without the why.
clauses =
    .one = it { $first }.
    .two = it { $first } and { $second }.

## Corners

corner =
    .plain = { your-disc } there can never be flipped.
    .with_more = it can never be flipped, and nor can the marked { own-discs }.
    .nudge = Look at the corners. Can { you } take one?

guards-corner =
    .stops = it stops { them } from taking the corner { ANY($squares) }.
    .only = it's { your } only move that doesn't give away a corner.
    .plain = it keeps { them } out of the corner { ANY($squares) }, and some moves don't.
    .nudge = Look at the corners. Which moves keep { them } out?

wins-corner =
    .after_reply = whatever the answer, { you } can take the corner { ANY($squares) } next turn.
    .after_pass = { they } must pass, and then { you } can take the corner { ANY($squares) }.
    .nudge = Can { you } make sure of a corner for { your } next turn?

way-to-corner =
    .plain = it opens { your } way to the corner { ALL($squares) }, and { you } can get it soon.
    .nudge = Which flip would open { your } way to a corner?

keeps-clear =
    .only = it's { your } only move away from the empty corners, so it won't help { them } get one.
    .plain = it keeps away from the empty corners, while each marked square could help { them } get one.
    .nudge = Keep away from the squares beside the empty corners.

wedge =
    .plain = it squeezes between two { other-discs }, and from there { you } can reach the corner { ALL($squares) }.
    .nudge = Look along the edges for a gap between two { other-discs }.

diagonal =
    .held = it leaves no { other-disc } on the marked diagonal, so { they } can't take { ALL($squares) } yet.
    .cut = it flips a { other-disc } on the marked diagonal, which opens { your } way to the corner { ALL($squares) }.
    .nudge = Look along the long diagonals, from corner to corner.

## Moves

fewest-replies =
    .few =
        { $count ->
            [one] it leaves { them } just one move, like it or not.
           *[other] it leaves { them } only { $count } moves, and fewer choices mean fewer good ones.
        }
    .many = it leaves { them } the fewest moves to choose from, and so fewer good ones.
    .clause =
        { $count ->
            [one] leaves { them } just one move
           *[other] leaves { them } only { $count } moves
        }
    .nudge = Which move leaves { them } the fewest moves to choose from?

few-replies =
    .few =
        { $count ->
            [one] it leaves { them } just one move, like it or not.
           *[other] it leaves { them } only { $count } moves, and fewer choices mean fewer good ones.
        }
    .many = it leaves { them } fewer choices than most moves do, and so fewer good ones.
    .clause =
        { $count ->
            [one] leaves { them } just one move
           *[other] leaves { them } only { $count } moves
        }
    .nudge = Look for a move that leaves { them } few moves to choose from.

squeeze =
    .plain =
        { $count ->
            [0] it leaves { them } only risky moves, which could give { to-you } a corner.
            [one] it leaves { them } just one safe move, and the rest are risky.
           *[other] it leaves { them } only { $count } safe moves, and the rest are risky.
        }
    .nudge = Can { you } leave { them } hardly any move that doesn't risk a corner?

small-flip =
    .plain = it flips just { $count } { other-counted }, so it opens up few new moves for { them }.
    .clause = flips just { $count } { other-counted }
    .nudge = Look for a move that flips only one or two.

most-choices =
    .plain = it keeps the most moves open for { your } next turn.
    .nudge = Which move keeps the most choices for { your } next turn?

forces-pass =
    .plain = it leaves { them } no move at all, so { you } get{ s } to go again.
    .nudge = Can { you } leave { them } with no move at all?

tempo =
    .plain =
        { $count ->
            [0] it gives { them } no new places to play, only the marked ones from before.
            [one] it gives { them } only one new place to play.
           *[other] it gives { them } only { $count } new places to play.
        }
    .clause =
        { $count ->
            [0] gives { them } no new places to play
            [one] gives { them } only one new place to play
           *[other] gives { them } only { $count } new places to play
        }
    .nudge = Look for a move that gives { them } hardly any new places to play.

opens-only-risks =
    .plain = it gives { them } no good new move, only risky ones that could cost a corner.
    .clause = gives { them } no good new move
    .nudge = Look for a move that gives { them } no good new place to play.

inside =
    .plain = it flips only inside the group, so it gives { them } hardly anything new to trap.
    .clause = flips only inside the group
    .nudge = Look for a move that flips inside the group, away from empty squares.

mostly-inside =
    .plain = it flips mostly inside the group, so it gives { them } little new to trap.
    .clause = flips mostly inside the group
    .nudge = Look for a move that flips inside the group, away from empty squares.

fills-gap =
    .plain = it tucks into a gap inside the group, so it opens up very little for { them }.
    .clause = tucks into a gap
    .nudge = Look for a gap inside the group that { you } can tuck into.

wall =
    .plain = it leaves the marked row of { other-discs } alone, since flipping it would give { them } new moves.
    .clause = leaves the long row of { other-discs } alone
    .nudge = Look for a long row of { other-discs } on the outside. Can { you } leave it alone?

one-flip =
    .plain = it stays in the middle and flips just one, a good habit this early.
    .clause = takes just one { other-disc } in the middle
    .nudge = It's early, so stay in the middle and flip little.

centre =
    .plain = it stays in the middle, a good place to be this early.
    .clause = stays in the middle
    .nudge = It's early, so stay in the middle.

shared =
    .plain = that square is good for { them } too, so get there first.
    .clause = takes a square that is good for { them } too
    .nudge = Is there a good square that both sides could play?

free-move =
    .plain = it saves { ALL($squares) } for later, a good move that only { you } can play.
    .nudge = One of { your } moves will keep for later. What could { you } play first?

access =
    .plain = it stops { them } from playing { ALL($squares) }, which would be a good move for { them }.
    .nudge = Which good move could { they } play next? Try to stop it.

## Edges, and discs that can never be flipped

safe-beside =
    .plain = it joins { your } row from the corner, so it can never be flipped.
    .clause = adds to { your } safe row from the corner
    .nudge = Can { you } add to { your } row from a corner?

stable =
    .plain = it wins { to-you } { $count } { own-counted } that can never be flipped back.
    .nudge = Look for a move that wins { own-discs } that can never be flipped back.

edge =
    .plain = it takes { $count } { other-counted } along the edge, and { they } can't flip back straight away.
    .nudge = Look along the edges. Can { you } flip something there, and keep it?

guards-edge =
    .plain = it stops { them } from taking { your } marked { own-counted } along the edge.
    .nudge = Look along the edges. Could { they } take some of { your-discs } there?

## Endings

parity =
    .plain =
        { $count ->
            [one] it fills a hole of just one square, so { you } get{ s } the last move there.
           *[other] it starts a group of { $count } empty squares, and { you } can have its last square too.
        }
    .nudge = Count the empty squares in each group. Where would { you } get the last move?

lone-hole =
    .plain = it fills a hole of just one square, before { they } can.
    .clause = fills a lone hole before { they } can
    .nudge = Look for a hole of just one empty square.

swindle =
    .plain = { they } can't answer next to it, so { you } can have { NTH($squares, 2) } as well.
    .nudge = Look for two empty squares together, where { they } can't get in.

order =
    .plain = { they } could take that square too, while { ALL($squares) } will still be there for { to-you } later.
    .nudge = Which of { your } moves can't wait?

counting =
    .most = it flips the most, and this near the end, that's what counts.
    .plain = it keeps the most, once { you } count{ s } what { they } can flip back.
    .unanswered = it flips { $count }, and { they } can't flip any back next.
    .nudge = Count it out: how many { do } { you } flip, and how many can { they } flip back?

wipeout =
    .plain = it flips every last { other-disc }, so { you } win{ s } at once.
    .nudge = Could one move flip every last { other-disc }?

## No idea

only-move =
    .plain = it's { your } only move.
    .nudge = There's only one move here. Can { you } find it?

placing =
    .plain = the four centre squares are filled first, and nothing flips yet.
    .nudge = Any of the empty centre squares will do.

first-move =
    .plain = it traps one { other-disc }, and all four first moves are equally good.
    .nudge = All four first moves are equally good, so pick any.

equal =
    .plain = all { your } moves are about as good here.
    .nudge = All { your } moves are about as good here, so pick the one { you } like{ s }.

close =
    .plain = it's a close choice, and the marked { $count ->
        [one] move is
       *[other] moves are
    } about as good.
    .nudge = More than one move is good here. Just mind the corners.

later =
    .wins_corner = looking ahead, it wins { to-you } the corner { ALL($squares) } a few moves later.
    .keeps_corner = looking ahead, it keeps { them } out of the corner { ALL($squares) }.
    .saves_move = it saves { your } move at { ALL($squares) } for later, when it works better.
    .nudge = No simple rule settles this one. Try to look a few moves ahead.

solved =
    .win = I counted to the very end, and it lets { to-you } win.
    .draw = I counted to the very end, and it holds the draw.
    .loss = I counted to the very end, and it makes the best of a hard game.
    .nudge = No simple rule settles this one. Try counting each move to the end.

lookahead =
    .plain = no simple rule picks it, but it works out best when I look ahead.
    .nudge = No simple rule settles this one. Try each move in { your } head, and think how { they } would answer.

## Warnings

sacrifice =
    .worth = It gives { them } the corner { ANY($squares) }, but it's worth it.
    .already = { they } can still take the corner { ANY($squares) }.
    .forced = Every move gives away a corner, here { ANY($squares) }.
    .plain = Careful: { they } can then take the corner { ANY($squares) }.

trade =
    .corner = { they } can have { NTH($squares, 1) }, but then { you } get{ s } { NTH($squares, 2) }.
    .wedge = { they } can have { NTH($squares, 1) }, but { you } then slip{ s } into { NTH($squares, 2) }.
    .last_move = { they } can have { NTH($squares, 1) }, but { you } end{ s } at { NTH($squares, 2) }.

exception =
    .corner_waits = The corner { ALL($squares) } can wait a turn.
    .corner_is_worse = Here { $move } beats taking the corner { ANY($squares) }.
    .beside_safely = It touches an empty corner, but that's OK here.
    .beside_held = The marked diagonal is { yours }, so { ALL($squares) } stays shut.
    .beside_lost = It may cost { to-you } the corner { ALL($squares) } later.
