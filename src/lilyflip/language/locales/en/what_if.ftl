### "Why not here?" and "Warn me". A move is by Hop (hop), his opponent (you) or one of two people (player).

invitation = Wondering about another move? Tap its dot and I'll tell you what I think. It won't be played.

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
