### Teach me. A hint is one of the openers that end in a colon, and then one or two reasons, each under its fact's kind and case.
### A reason has $squares, and $count: the fact's number if it has one, or else how many squares it has.
### $told is `again` if the player has heard the idea in this game, so that it need not be spelled out.
### A reason begins in lower case, because it may follow a colon. Keep it to 22 words.
### The opening words name the move, because a screen reader cannot see the star.

first =
    { PICK($variety, 3) ->
        [1] Try { $move }:
        [2] Go for { $move }:
       *[3] Play { $move }:
    }

one_of = Try { $move }, one of the good moves here:

corner_now = Take the corner { $move } now:

instead =
    { PICK($variety, 2) ->
        [1] I like { $move } better:
       *[2] I'd pick { $move }:
    }

sooner = The order matters, so I'd play { $move } first and { $played } after it:

only-move =
    .plain =
        { PICK($variety, 2) ->
            [1] it's { your } only move.
           *[2] it's the only move { you } { have }.
        }

placing =
    .plain = the four centre squares are filled first, and nothing flips yet.

first-move =
    .plain = it traps the { other-disc } on { ALL($squares) }, and all four first moves are equally good.

equal =
    .plain = it's as good as any other move here.

corner =
    .plain =
        { $told ->
            [again] it's a corner.
           *[first]
                { PICK($variety, 2) ->
                    [1] it takes a corner, which stays { yours } for the whole game.
                   *[2] it's a corner, so nothing can ever flip { your-disc } there.
                }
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
            [1] it leaves { them } no move at all, so { you } get{ s } to go again.
           *[2] { they } will have to pass, so { you } get{ s } two turns in a row.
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
                    [1] it wins { to-you } { ALL($squares) }, and { your-disc } there can never be flipped back.
                   *[2] it wins { to-you } a { own-disc } on { ALL($squares) } that's { yours } to keep.
                }
           *[other]
                { PICK($variety, 2) ->
                    [1] it wins { to-you } { ALL($squares) }, and they can never be flipped back.
                   *[2] it wins { $count } { own-counted } that are { yours } to keep, on { ALL($squares) }.
                }
        }
    .counted = it wins { to-you } { $count } { own-counted } that can never be flipped back.

safe-beside =
    .grows =
        { $told ->
            [again] it adds to { your } safe row from { ALL($squares) }.
           *[first] it adds to { your } row from the corner { ALL($squares) }, so it can never be flipped.
        }
    .beside_empty = it joins { your } row from the corner { ALL($squares) }, so it can never be flipped, even beside an empty corner.
    .plain = it's beside the corner { ALL($squares) }, but it can never be flipped there.

fewest-replies =
    .few =
        { $count ->
            [0] it leaves { them } no move at all.
            [one] it leaves { them } just one move, { ALL($squares) }, like it or not.
           *[other]
                { $told ->
                    [again] it leaves { them } only { $count } moves.
                   *[first] it leaves { them } only { $count } moves, and with few choices { they } may have to pick a bad one.
                }
        }
    .many =
        { $told ->
            [again] it keeps { them } to { $count } moves.
           *[first] it keeps { them } to { $count } moves, the fewest possible, and fewer moves mean fewer good ones.
        }

parity =
    .plain =
        { $count ->
            [one] it fills a region of just one empty square, so { you } get{ s } the last move there.
           *[other]
                { $told ->
                    [again] it starts an odd region, of { $count } squares.
                   *[first] it starts a region of { $count } empty squares, an odd number, so { you } can get the last move there.
                }
        }

swindle =
    .plain = { you } can play both { ALL($squares) }, because { they } can't get in between, so that region's last two moves are { yours }.

quiet =
    .plain =
        { $told ->
            [again] it leaves the fewest of { your-discs } out in the open.
           *[first] it leaves the fewest of { your-discs } out in the open, where they would give { them } moves.
        }
    .inside =
        { $told ->
            [again] it flips only inside.
           *[first] it flips only inside, away from empty squares, so it opens up little for { them }.
        }

one-flip =
    .plain =
        { $told ->
            [again] it flips just { ALL($squares) }, in the centre.
           *[first] it flips just one { other-disc }, { ALL($squares) }, and a small flip in the centre keeps { to-you } compact.
        }

opens-little =
    .plain =
        { $told ->
            [again] it flips just { ALL($squares) }, and opens up little.
           *[first] it flips just { ALL($squares) }, so it opens up less for { them } than most moves here.
        }
    .inside =
        { $told ->
            [again] it flips mostly inside, and opens up little.
           *[first] it flips mostly inside, away from empty squares, so it opens up less for { them } than most moves here.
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
            [1] whatever the answer, { you } will have at least { $count } moves, and no other move is sure of more.
           *[2] it keeps the most choices open, at least { $count } moves for { to-you } next turn.
        }

safe-edge =
    .plain =
        { PICK($variety, 2) ->
            [1] it gets { to-you } a spot on the edge that { they } can't flip next turn.
           *[2] it sits on the edge, where { they } can't flip it straight back.
        }

wedge =
    .corner = it wedges in between { other-discs } on the edge, and from there { you } can reach the corner { ALL($squares) }.
    .plain = it wedges in on the edge, with { other-discs } at both ends, so { they } can't flip it along that edge.

unbalanced-edge =
    .plain = that edge is unbalanced, so if { they } should take { NTH($squares, 1) }, { you } wedge{ s } in at { NTH($squares, 2) } and win{ s } the corner { NTH($squares, 3) }.

diagonal =
    .held = it leaves { them } nothing on the long diagonal, so { you } gain{ s } a move and { they } can't reach the corner { ALL($squares) } yet.
    .cut = it gets { to-you } onto the long diagonal, and that opens { your } way to the corner { ALL($squares) }.

stoner-trap =
    .sprung = it attacks the edge, and if { they } should flip it back, { NTH($squares, 2) } flips too and gives { to-you } { NTH($squares, 3) }.
    .laid = it holds the long diagonal, so { you } can attack the edge at { NTH($squares, 1) }, and defending that gives { to-you } { NTH($squares, 3) }.

trade =
    .corner = it's a trade, where { they } can have the corner { NTH($squares, 1) }, and then { you } get{ s } the corner { NTH($squares, 2) }.
    .wedge = it offers a trade, because if { they } should take the corner { NTH($squares, 1) }, { you } can wedge in safely at { NTH($squares, 2) }.
    .last_move = it's a trade, where { they } can have the corner { NTH($squares, 1) }, but that region's last move, { NTH($squares, 2) }, is { yours }.

solved =
    .win_later =
        { PICK($variety, 2) ->
            [1] I've looked to the very end, and with perfect play { you } win{ s } by { $count }.
           *[2] by finding the best moves, { you } can win by { $count }.
        }
    .draw_later = if both sides play perfectly from here, it's a draw.
    .loss_later = with perfect play { they } can still win by { $count }, and this is { your } best try.
    .loss_soon = { they } can win this one by { $count }, and this move loses by the least.
    .win_now = it ends the game, and { you } win{ s } by { $count }.
    .draw_now = it ends the game in a draw.
    .loss_now = it ends the game with { to-you } { $count } behind.

behind =
    .plain =
        { PICK($variety, 3) ->
            [1] this game looks hard for { to-you } now, but anyone can slip, so keep going.
            [2] I think this will be hard to win, but it's great practice, so keep trying.
           *[3] things look tough for { to-you }, but games can turn around.
        }

lookahead =
    .alone = I have no simple reason, but it works out best.
    .reply = I have no simple reason, but it works out best, even after the answer { NTH($squares, 2) }.
    .reply_and_answer = I have no simple reason, but if { they } should answer { NTH($squares, 2) }, { you } { have } { NTH($squares, 3) }.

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
    .corner_later = the corner { ALL($squares) } can wait, because I think { you } will get it in a few moves anyway.
    .corner_is_worse = taking the corner { ANY($squares) } is tempting, but I looked ahead and this works out better.
    .both = it skips a corner and sits beside an empty one, but looking ahead, nothing's better.

sacrifice =
    .plain = { they } can then take the corner { ANY($squares) }, but I looked ahead and found nothing better.
