### What is wrong with $move, under the fault's kind and case, and then what that costs.
### These are said before a move is played and after, so they keep to the present tense. They name the better move only
### where that square is the point. $squares and $count are as in hint.ftl, and $instead is the better move's $count.
### Keep a fault to 22 words.

none =
    .forced = There's no choice here: { $move } is the only move.
    .opening = Playing { $move } is fine: at the very start, one square is about as good as another.
    .dealt = Nobody chose { $move }: this game's opening was picked at random.
    .best_exact = Playing { $move } is perfect: no move does better.
    .good_exact = Playing { $move } is fine, and very nearly perfect.
    .best_guess =
        { PICK($variety, 2) ->
            [1] I like { $move }, and I can't find anything better.
           *[2] I can't find a better move than { $move }!
        }
    .good_guess =
        { PICK($variety, 2) ->
            [1] Playing { $move } looks fine to me.
           *[2] I see nothing wrong with { $move }.
        }

ending =
    .win_now = It ends the game, and { you } win by { $count }.
    .draw_now = It ends the game in a draw.
    .loss_now = It ends the game with { to-you } { $count } behind.
    .win_later = With perfect play from there, { you } win by { $count }.
    .draw_later = With perfect play from there, it's a draw.
    .loss_later = With perfect play, { they } can still win by { $count }.

cost =
    .guess =
        { PICK($variety, 3) ->
            [1] I think another move is about { $count } { points } better.
            [2] My guess is that it costs { to-you } about { $count } { points }.
           *[3] It looks about { $count } { points } worse than the best move.
        }
    .huge = I think another move is much, much better.
    .win_to_win = With perfect play { you } still win, but by { $score } instead of { $best }.
    .win_to_draw = With perfect play, that turns a win by { $best } into a draw.
    .win_to_loss = With perfect play, that turns a win by { $best } into a loss by { $score }.
    .draw_to_loss = With perfect play, that turns a draw into a loss by { $score }.
    .loss_to_loss = With perfect play { you } lose either way, but by { $score } instead of { $best }.

wipeout =
    .given = After { $move }, { they } can play { ALL($squares) } and flip every one of { your } { own-discs }, which ends the game.
    .missed = Playing { $move } misses a chance to flip every last { other-disc } and win at once.

gives-corner =
    .now =
        { $count ->
            [one]
                { PICK($variety, 2) ->
                    [1] After { $move }, { they } can take the corner { ALL($squares) }, and a corner can never be flipped back.
                   *[2] Playing { $move } lets { them } take the corner { ALL($squares) } and keep it for good.
                }
           *[other] After { $move }, { they } can take a corner, { ANY($squares) }, and keep it for good.
        }
    .forced = After { $move }, { they } can play { NTH($squares, 1) }, and then { you } can't stop { them } taking the corner { ANY($squares, start: 2) }.
    .later = After { $move }, I looked ahead and saw how { they } might soon get the corner { ALL($squares) }.

misses-corner =
    .now =
        { PICK($variety, 2) ->
            [1] Playing { $move } passes up the corner { ALL($squares) }, which could never be flipped back.
           *[2] Playing { $move } skips the corner { ALL($squares) }, which would be { yours } for good.
        }
    .forced = Playing { $move } misses a way to make sure of a corner on { your } next turn.

beside-corner =
    .plain =
        { PICK($variety, 2) ->
            [1] Playing { $move } puts { your } { own-disc } next to the empty corner { ALL($squares) }, which can help { them } get in there later.
           *[2] The square { $move } touches the empty corner { ALL($squares) }, so it may become a stepping stone for { them }.
        }

early-corner =
    .waits = Corners are usually great, but { $move } can wait: another move keeps it ready for { your } next turn.
    .costly = Corners are usually great, but I looked ahead, and this time something matters more than { $move }.

runs-out =
    .pass = After { $move }, { they } can play { ALL($squares) }, and then { you } have no move and must pass.
    .few =
        { $count ->
            [one] After { $move }, { they } can play { ALL($squares) }, leaving { to-you } just one move, like it or not.
           *[other] After { $move }, { they } can play { ALL($squares) }, leaving { to-you } only { $count } moves to choose from.
        }

misses-pass =
    .plain = Playing { $move } misses a chance to make { them } pass, which would give { to-you } two turns in a row.

gives-safe-discs =
    .plain = After { $move }, { they } can play { ALL($squares) } and win { $count } { other-counted } that can never be flipped back.

misses-safe-discs =
    .plain = Playing { $move } misses a chance to win { $count } { own-counted } that can never be flipped back.

gives-last-move =
    .pair = Playing { $move } leaves a lone gap at { ALL($squares) }, so { they } can have the last move in that pocket.
    .even = Playing { $move } goes first into a pocket of { $count } empty squares, so { they } may get the last one.

many-replies =
    .plain =
        { PICK($variety, 2) ->
            [1] Playing { $move } gives { them } { $count } moves to choose from, when { you } could keep { them } to { $instead }.
           *[2] After { $move }, { they } can pick from { $count } moves, while a better move allows only { $instead }.
        }

opens-frontier =
    .plain = Playing { $move } leaves { $count } of { your } { own-discs } beside empty squares instead of { $instead }, and those are easier to flip.

fewer-choices =
    .plain = After { $move }, { they } can play { ALL($squares) }, leaving { to-you } { $count } moves, while a better move keeps at least { $instead }.

opens-square =
    .plain =
        { PICK($variety, 2) ->
            [1] Playing { $move } lets { them } play { ALL($squares) }, which looks like a strong answer, and { you } could prevent it.
           *[2] After { $move }, { they } can play { ALL($squares) }, which looks strong, and a better move doesn't allow it.
        }
    .wanted = Playing { $move } leaves { ALL($squares) } for { them }, and that square looks good for whoever gets there first.

exact-loss =
    .over = Playing { $move } ends the game too soon.
    .alone = I followed { $move } to the very end, and another move does better.
    .reply = After { $move }, { they } can answer { NTH($squares, 1) }, and then the last moves go worse for { to-you }.

lookahead =
    .over = Playing { $move } ends the game, and playing on looks better.
    .alone = The trouble with { $move } is hard to see, but it shows up when I look ahead.
    .reply =
        { PICK($variety, 2) ->
            [1] The trouble with { $move } is hard to see, but looking ahead, the answer { NTH($squares, 1) } seems strong.
           *[2] After { $move } I expect the answer { NTH($squares, 1) }, and that looks harder for { to-you } later on.
        }
