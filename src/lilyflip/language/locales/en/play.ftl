### Turns, moves and passes, each about Hop himself (hop), his opponent (you) or one of two people (player).

greeting =
    .you = Hi, I'm Hop! Pick a dot to trap my { other-discs } between your { own-discs }. Have the most at the end, and you win!
    .hop = Hi, I'm Hop! You have the { other-discs }, and I go first.
    .player = Hi, I'm Hop! { side } goes first. Pick a dot to trap { other-discs } between two { own-discs }.
    .you-with-rival = You have the { own-discs }, and you go first. I'll be here if you need me.
    .player-with-rival = You have the { other-discs }, and { side } goes first.

first_placing =
    .you = Hi, I'm Hop! First we take turns filling the four centre squares. Put a { own-disc } on any of them.
    .hop = Hi, I'm Hop! First we take turns filling the four centre squares. I'll start.
    .player = Hi, I'm Hop! First take turns filling the four centre squares. { side } starts.

placing =
    .you = Put a { own-disc } on a free centre square. Nothing flips yet.
    .hop = My turn to fill a centre square.
    .player = { side }, put a { own-disc } on a free centre square. Nothing flips yet.
    .player-with-rival = It's { side }'s turn to fill a centre square.

# The dots may be hidden.
first_flip =
    .you = Now the flipping starts! Pick a square that traps one of my { other-discs }.
    .hop = Now the flipping starts! My turn.
    .player = Now the flipping starts! { side }, pick a square that traps a { other-disc }.
    .you-with-rival = Now the flipping starts! Pick a square that traps a { other-disc }.
    .player-with-rival = Now the flipping starts! It's { side }'s turn.

turn =
    .you =
        { PICK($variety, 4) ->
            [1] Your turn!
            [2] Your move. What can you see?
            [3] Over to you!
           *[4] Your turn. Where will you go?
        }
    .hop =
        { PICK($variety, 3) ->
            [1] My turn. Let me think…
            [2] Hmm, where shall I hop?
           *[3] My move. Let me see…
        }
    .player =
        { PICK($variety, 3) ->
            [1] { side }'s turn.
            [2] Your move, { side }!
           *[3] Over to you, { side }.
        }
    .player-with-rival = { side } is thinking…

placed =
    .you = You put a { own-disc } on { $square }.
    .hop = I put a { own-disc } on { $square }.
    .player = { side } put a { own-disc } on { $square }.

moved =
    .you = You played { $square } and flipped { $count } { other-counted }: { ALL($flips) }.
    .hop = I played { $square } and flipped { $count } { other-counted }: { ALL($flips) }.
    .player = { side } played { $square } and flipped { $count } { other-counted }: { ALL($flips) }.

passed =
    .you = You have no move that traps anything, so you pass and I go again.
    .hop = I can't trap anything, so I have to pass. Go again!
    .player = { side } can't trap anything and has to pass. { they } goes again!
    .you-with-rival = You have no move that traps anything, so you pass and { other-side } goes again.
    .player-with-rival = { side } can't trap anything and has to pass. Go again!
