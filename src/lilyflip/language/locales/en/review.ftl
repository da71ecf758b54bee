### The review of a game. Hop opens with the result and then what he found, in anyone's moves or in one player's.

empty = There are no moves to look at yet. Play a few, and we'll go through them together!

result =
    .unfinished = This game stopped before the end.
    .draw = A draw, and you can't get closer than that!
    .won =
        { $person ->
            [hop] I won this one.
           *[you]
                { PICK($variety, 2) ->
                    [1] You won, well done!
                   *[2] You won this one. Hooray!
                }
        }
    .lost =
        { $person ->
            [hop] { other-side } won this game.
           *[you]
                { PICK($variety, 2) ->
                    [1] You lost this one, and that's how everyone learns.
                   *[2] This one got away, but every game teaches you something.
                }
        }
    .side_won =
        { $person ->
            [hop] I won this one.
           *[player] { side } won this game.
        }

turning =
    .player =
        { $count ->
            [one] Let's look at one moment where { you } had a better move.
           *[other] Let's look at { $count } moments where { you } had a better move.
        }
    .anyone =
        { $count ->
            [one] Let's look at one moment where there was a better move.
           *[other] Let's look at { $count } moments where there was a better move.
        }

slips =
    .player =
        { $count ->
            [one] I saw no move that changed { your } chances much, but here's one to learn from.
           *[other] I saw no move that changed { your } chances much, but here are { $count } to learn from.
        }
    .anyone =
        { $count ->
            [one] I saw no move that changed the game much, but here's one to learn from.
           *[other] I saw no move that changed the game much, but here are { $count } to learn from.
        }

tiny =
    .player = I found only tiny slips in { your } moves.
    .anyone = I found only tiny slips on either side.

flawless =
    .player = I couldn't find anything wrong with { your } moves!
    .anyone = I couldn't find anything wrong with any move!

no_choice =
    .player = There were no real choices for { to-you } to make.
    .anyone = There were no real choices to make.

# Shorthand. Of two people, the mover is named unless the review is of their moves alone.
who =
    { $whose ->
        [player] { you }
       *[anyone]
            { $person ->
                [player] { side }
               *[you] { you }
            }
    }

# Under the kind of the move's merit, with that fact's $count.
praise =
    .best = On move { $number } { who } found { $move }, the move I like best there. Well spotted!
    .good = On move { $number } { who } picked { $move }, one of the good moves there. Nicely done!
    .corner = On move { $number } { who } took the corner { $move } at a good moment. A corner can never be flipped!
    .wins-corner = On move { $number } { who } played { $move }, which set up a corner for the very next turn. Clever!
    .forces-pass = On move { $number } { who } played { $move }, which made { them } pass. Two turns in a row!
    .guards-corner = On move { $number } { who } played { $move }, which kept { them } out of the corners that turn. Well spotted!
    .stable = On move { $number } { who } played { $move }, winning { $count } { own-counted } that could never be flipped back.
    .fewest-replies =
        { $count ->
            [one] On move { $number } { who } played { $move }, which left { them } just one move. Nicely done!
           *[other] On move { $number } { who } played { $move }, which left { them } as few moves as possible. Nicely done!
        }
    .parity =
        { $count ->
            [one] On move { $number } { who } filled the lone gap at { $move }, leaving { them } no answer beside it.
           *[other] On move { $number } { who } went first into a pocket of { $count } empty squares, at { $move }. Good timing!
        }
    .quiet = On move { $number } { who } played { $move }, keeping as few { own-discs } as possible out in the open. Nicely done!
    .keeps-clear = On move { $number } { who } played { $move }, and stayed away from the risky squares beside an empty corner.
    .few-flips = On move { $number } { who } played { $move } and flipped just { $count } { other-counted }. A small flip can be a strong move!
    .most-choices = On move { $number } { who } played { $move }, making sure of at least { $count } moves for the next turn.
    .safe-edge = On move { $number } { who } played { $move }, a spot on the edge that { they } couldn't flip straight back.
