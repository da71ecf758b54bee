### Teach me. A hint is `first`, `tough` or `instead`, and then one or two reasons, each under its fact's kind and case.
### A reason has $squares, and $count: the fact's number if it has one, or else how many squares it has.
### It begins in lower case, because it may follow a colon. Keep it to 16 words.
### The opening words name the move, because a screen reader cannot see the star.

first =
    { PICK($variety, 3) ->
        [1] Try { $move }:
        [2] Go for { $move }:
       *[3] Play { $move }:
    }

tough = It looks tough, but try { $move }:

instead =
    { PICK($variety, 2) ->
        [1] I like { $move } better:
       *[2] I'd pick { $move }:
    }

only-move =
    .plain =
        { PICK($variety, 2) ->
            [1] it's { your } only move.
           *[2] it's the only move { you } have.
        }

placing =
    .plain = the four centre squares are filled first, and nothing flips yet.

first-move =
    .plain = it traps the { other-disc } on { ALL($squares) }, and all four first moves are equally good.

corner =
    .plain =
        { PICK($variety, 3) ->
            [1] it's a corner, and a corner can never be flipped.
            [2] it takes a corner, which stays { yours } for the whole game.
           *[3] it's a corner, so nothing can ever flip { your } { own-disc } there.
        }

wins-corner =
    .after_reply =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] whatever the answer, { you } can take the corner { ALL($squares) } next turn.
                   *[2] it sets up the corner { ALL($squares) } for { your } next turn, and { they } can't stop that.
                }
           *[other] whatever the answer, { you } can take a corner next turn, { ANY($squares) }.
        }
    .after_pass = it lets { to-you } take a corner, { ANY($squares) }, on { your } very next move.

forces-pass =
    .plain =
        { PICK($variety, 2) ->
            [1] it leaves { them } no move at all, so { you } get to go again.
           *[2] { they } will have to pass, so { you } get two turns in a row.
        }

guards-corner =
    .plain =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] it keeps { them } out of the corner { ALL($squares) } for now, and not every move does.
                   *[2] { they } can't answer with a corner, while another move would give away { ALL($squares) }.
                }
           *[other] { they } can't answer with a corner, while other moves could give away { ANY($squares) }.
        }

stable =
    .named =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] it wins { to-you } { ALL($squares) }, and { your } { own-disc } there can never be flipped back.
                   *[2] it wins { to-you } a { own-disc } on { ALL($squares) } that's { yours } to keep.
                }
           *[other]
                { PICK($variety, 2) ->
                    [1] it wins { to-you } { ALL($squares) }, and they can never be flipped back.
                   *[2] it wins { $count } { own-counted } that are { yours } to keep: { ALL($squares) }.
                }
        }
    .counted = it wins { to-you } { $count } { own-counted } that can never be flipped back.

fewest-replies =
    .few =
        { $count ->
            [one] it leaves { them } just one move, { ALL($squares) }, so { you } know what's coming.
           *[other]
                { PICK($variety, 2) ->
                    [1] it leaves { them } only { $count } moves to choose from.
                   *[2] { they } will have just { $count } moves to pick from, which makes things harder for { them }.
                }
        }
    .many =
        { PICK($variety, 2) ->
            [1] it keeps { them } to { $count } moves, the fewest possible, and fewer choices make things harder.
           *[2] { they } will have { $count } moves to pick from, and that's as few as possible.
        }

parity =
    .plain =
        { $count ->
            [one] it fills a lone gap, so { they } can't play right next to it.
           *[other] it's in a pocket of { $count } empty squares, so { you } may get the last one too.
        }

quiet =
    .plain =
        { PICK($variety, 2) ->
            [1] it leaves the fewest { own-discs } out in the open, where they're easier to flip.
           *[2] no move leaves fewer of { your } { own-discs } beside empty squares, where they're easier to flip.
        }
    .inside =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] it flips only { ALL($squares) }, tucked inside, and inside flips usually give { them } few new moves.
                   *[2] it flips just { ALL($squares) } on the inside, keeping { your } { own-discs } out of the open.
                }
           *[other] it flips only { other-discs } tucked inside, which usually gives { them } few new moves.
        }

keeps-clear =
    .plain =
        { $count ->
            [one] it avoids { ALL($squares) }, a risky square next to an empty corner.
           *[other] it avoids the { $count } risky moves next to an empty corner.
        }

few-flips =
    .plain =
        { PICK($variety, 2) ->
            [1] it flips just { $count } { other-counted }, leaving { them } fewer moves than the biggest flip would.
           *[2] flipping only { $count } { other-counted } gives { them } fewer choices than flipping the most.
        }

most-choices =
    .plain =
        { PICK($variety, 2) ->
            [1] whatever the answer, { you }'ll still have at least { $count } moves to choose from.
           *[2] { your } choices stay open, with at least { $count } moves for { to-you } next turn.
        }

safe-edge =
    .plain =
        { PICK($variety, 2) ->
            [1] it gets { to-you } a spot on the edge that { they } can't flip next turn.
           *[2] it sits on the edge, where { they } can't flip it straight back.
        }

solved =
    .win_later =
        { PICK($variety, 2) ->
            [1] I've looked to the very end, and with perfect play { you } win by { $count }.
           *[2] by finding the best moves, { you } can win by { $count }.
        }
    .draw_later = if both sides play perfectly from here, it's a draw.
    .loss_later =
        { PICK($variety, 2) ->
            [1] { they } can win by { $count } with perfect play, but anyone can slip, so keep going.
           *[2] { they } can still win by { $count }, but every move is good practice, so keep trying.
        }
    .loss_soon = { they } can win this one by { $count }, but no move of { yours } keeps it closer.
    .win_now = it ends the game, and { you } win by { $count }.
    .draw_now = it ends the game in a draw.
    .loss_now = it ends the game with { to-you } { $count } behind, but every game makes { to-you } stronger.

behind =
    .plain =
        { PICK($variety, 3) ->
            [1] this game looks hard for { to-you } now, but anyone can slip, so keep going.
            [2] I think this will be hard to win, but it's great practice, so keep trying.
           *[3] things look tough for { to-you }, but games can turn around.
        }

lookahead =
    .alone = I looked ahead, and I like it.
    .reply = I looked ahead, expecting the answer { NTH($squares, 2) }, and I still like it.
    .reply_and_answer =
        { PICK($variety, 2) ->
            [1] looking ahead, { they } might answer { NTH($squares, 2) }, and then { you } have { NTH($squares, 3) } ready.
           *[2] I looked ahead and liked it, expecting { NTH($squares, 2) } from { them } and then { NTH($squares, 3) } from { to-you }.
        }

exception =
    .beside_safely =
        { PICK($variety, 2) ->
            [1] squares beside an empty corner are usually risky, but { they } can't take { ALL($squares) } next turn.
           *[2] it's next to the empty corner { ALL($squares) }, but { they } can't get in there yet.
        }
    .beside_given = it's beside { ALL($squares) }, and { they } can take that corner, but I found nothing better.
    .beside_like_all = it's next to the empty corner { ALL($squares) }, but all { your } moves are beside empty corners.
    .beside_forced = it's next to the empty corner { ALL($squares) }, but that can't be helped.
    .corner_waits =
        { PICK($variety, 2) ->
            [1] the corner { ALL($squares) } can wait, because { you } can still take it next turn.
           *[2] there's no rush for the corner { ALL($squares) }, as it's still { yours } to take next turn.
        }
    .corner_is_worse = taking the corner { ANY($squares) } is tempting, but I looked ahead and this works out better.
    .both = it skips a corner and sits beside an empty one, but looking ahead, nothing's better.

sacrifice =
    .plain = { they } can then take the corner { ANY($squares) }, but I looked ahead and found nothing better.
