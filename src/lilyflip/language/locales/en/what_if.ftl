### "Why not here?" and "Warn me". A move is by Hop (hop), the reader (you) or someone who is named (player).

invitation = Wondering about another move? Tap it, and I'll tell you what I think. It won't be played.

offer = Take it back?

first =
    .you = Say you play { $square }, { effect }.
    .hop = Say I play { $square }, { effect }.
    .player = Say { side } plays { $square }, { effect }.

then =
    .you = Then you could play { $square }, { effect }.
    .hop = Then I could play { $square }, { effect }.
    .player = Then { side } could play { $square }, { effect }.

# Shorthand
effect =
    { $effect ->
       *[flips] flipping { $count } { other-counted }
        [corner] taking a corner and flipping { $count } { other-counted }
        [placed] flipping nothing yet
    }

passed =
    .you = You would have to pass.
    .hop = I would have to pass.
    .player = { side } would have to pass.

draw = That would end the game in a draw.

won =
    .you = You would win, { $high } to { $low }.
    .hop = I would win, { $high } to { $low }.
    .player = { side } would win, { $high } to { $low }.

# What has come of a line, for the side that it is about. ideas/parts/proof.py says what $squares are in each.
so =
    .corner = So the corner { ALL($squares) } is { yours }, for good.
    .beside = Now { your-disc } is a stepping stone to the corner { ALL($squares) }.
    .barred = Now { you } can't play { ANY($squares) }.
    .moves =
        { $count ->
            [0] So { they } can go again.
            [one] That leaves { to-you } just one move.
           *[other] That leaves { to-you } { $count } moves.
        }
    .safe-moves =
        { $count ->
            [0] Now every move of { yours } risks a corner.
            [one] That leaves { to-you } just one safe move.
           *[other] That leaves { to-you } { $count } safe moves.
        }
    .new-moves =
        { $count ->
            [0] That gives { to-you } no new place to play.
            [one] That gives { to-you } one new place to play.
           *[other] That gives { to-you } { $count } new places to play.
        }
    .quiet = That move opens up very little for { them }.
    .taken = So { ALL($squares) }, which both sides could play, is { yours }.
    .outside = That flips { $count } on the outside, next to empty squares.
    .inside = That flips only inside, away from the empty squares.
    .wall = That row of { $count } { own-discs } is a wall, and { you } can't play through it.
    .safe-discs =
        { $count ->
            [one] The marked { own-disc } can never be flipped.
           *[other] The { $count } marked { own-discs } can never be flipped.
        }
    .edge = That wins { to-you } { $count } more { own-counted } along the edge.
    .wedge = Now { they } can't flip that { own-disc }, because it sits between two { other-discs }.
    .diagonal = Now { they } can find nothing to flip from on the diagonal, { NTH($squares, 1) } to { NTH($squares, 2) }.
    .last = So the last move in the marked squares is { yours }.
    .count = That flips the { $count } marked { own-counted }.
    .unseen = That's as far as I'll show.
