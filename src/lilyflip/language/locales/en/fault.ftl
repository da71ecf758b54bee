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
    .win_now = It ends the game, and { you } win{ s } by { $count }.
    .draw_now = It ends the game in a draw.
    .loss_now = It ends the game with { to-you } { $count } behind.
    .win_later = With perfect play from there, { you } win{ s } by { $count }.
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
    .win_to_win = With perfect play { you } still win{ s }, but by { $score } instead of { $best }.
    .win_to_draw = With perfect play, that turns a win by { $best } into a draw.
    .win_to_loss = With perfect play, that turns a win by { $best } into a loss by { $score }.
    .draw_to_loss = With perfect play, that turns a draw into a loss by { $score }.
    .loss_to_loss = With perfect play { you } lose{ s } either way, but by { $score } instead of { $best }.

wipeout =
    .given = After { $move }, { they } can play { ALL($squares) } and flip every one of { your-discs }, which ends the game.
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
    .later = After { $move }, { they } can work a way into the corner { ALL($squares) } within a few moves.

x-square =
    .plain = Playing { $move } flips { NTH($squares, 1) }, next to the empty corner { NTH($squares, 2) }, and I think { they } will get that corner through it.

drops-corner =
    .plain = Playing { $move } throws away { your } chance to take the corner { ALL($squares) }.

loses-corner =
    .swapped = After { $move }, I think { they } will get the corner { ALL($squares) }, which could have been { yours }.
    .given = After { $move }, I think { they } will get the corner { ALL($squares) }, which { you } could have kept { them } out of.
    .not_won = Playing { $move } misses a way to win the corner { ALL($squares) } later on.

trade =
    .missed_corner = Playing { $move } misses a good trade: giving up one corner to win another.
    .missed_wedge = Playing { $move } misses a good trade: giving up a corner to wedge in beside it.
    .missed_last_move = Playing { $move } misses a good trade: giving up a corner for the last move in its region.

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
            [1] Playing { $move } puts { your-disc } next to the empty corner { ALL($squares) }, which can help { them } get in there later.
           *[2] The square { $move } touches the empty corner { ALL($squares) }, so it may become a stepping stone for { them }.
        }
    .taken = Playing { $move } puts { your-disc } next to the empty corner { ALL($squares) }, and I think { they } will get that corner.

early-corner =
    .waits = Corners are usually great, but { $move } can wait: another move keeps it ready for { your } next turn.
    .costly = Corners are usually great, but I looked ahead, and this time something matters more than { $move }.

runs-out =
    .pass = After { $move }, { they } can play { ALL($squares) }, and then { you } { have } no move and must pass.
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

safe-beside =
    .missed = Playing { $move } misses a move beside a corner that could never be flipped.
    .missed_grows = Playing { $move } misses a chance to add to { your } safe row from a corner.
    .missed_beside_empty = Playing { $move } misses a move that looks risky, but joins { your } safe row from a corner.

wedge =
    .missed = Playing { $move } misses a wedge: a place on the edge between two { other-discs }.
    .missed_corner = Playing { $move } misses a wedge between two { other-discs } on the edge, which would win { to-you } a corner.
    .allowed = After { $move }, { they } can wedge in at { ALL($squares) }, between two of { your-discs } on the edge.
    .allowed_corner = After { $move }, { they } can wedge in at { NTH($squares, 1) }, between { your-discs }, and reach the corner { NTH($squares, 2) } from there.

unbalanced-edge =
    .missed = Playing { $move } misses an attack on an unbalanced edge, which offers one corner to win the other.

edge =
    .lost = Playing { $move } loses the fight for the edge from { NTH($squares, 1) } to { NTH($squares, 2) }: { you } keep{ s } { $count } of its squares, instead of { $instead }.
    .captured = After { $move }, { they } can capture it with { ALL($squares) }, gaining a move and the last word on that edge.
    .taken = After { $move }, { they } can play { ALL($squares) } and take { $count } of { your-discs } along the edge.

diagonal =
    .missed_held = Playing { $move } misses a chance to hold a long diagonal, which would keep { them } out of its corner.
    .missed_cut = Playing { $move } misses a chance to get onto the long diagonal, and from there to its corner.
    .allowed_held = After { $move }, { they } can play { NTH($squares, 1) } and hold the long diagonal, so that { you } can't reach the corner { NTH($squares, 2) }.
    .allowed_cut = After { $move }, { they } can get onto { your } long diagonal with { NTH($squares, 1) }, and then reach the corner { NTH($squares, 2) }.

stoner-trap =
    .missed_laid = Playing { $move } misses a trap: hold a long diagonal, then attack the edge to win a corner.
    .missed_sprung = Playing { $move } misses an attack on the edge that { they } can't stop without giving up a corner.
    .allowed_sprung = After { $move }, { they } can attack { your } edge with { NTH($squares, 1) }, and flipping that back loses the corner { NTH($squares, 3) }.

gives-last-move =
    .pair = Playing { $move } starts a region of two empty squares, so { they } can have the last one, { ALL($squares) }.
    .even = Playing { $move } starts a region of { $count } empty squares, an even number, so { they } can have its last move.

last-move =
    .single = After { $move }, I think { they } will get { ALL($squares) }, a region of one square, which could have been { yours }.
    .plain = After { $move }, I think { they } will get { ALL($squares) }, the last move in its region, instead of { to-you }.

swindle =
    .missed = Playing { $move } misses a chance to get both of the last two moves in a region.
    .allowed = After { $move }, { they } can play { NTH($squares, 1) } and get both of that region's last two moves, because { you } can't get in between.

order =
    .taken = Playing { $move } is a good idea, but too soon: { they } can take { ALL($squares) }, which { you } needed first.
    .barred = Playing { $move } is a good idea, but too soon: after the answer { you } can't play { ALL($squares) } any more.

counting =
    .exchange = Count it out: { $move } flips { $count } and gives back { $back }, when { you } could flip { $instead } and give back { $back_instead }.
    .to_the_end = Count to the end: { $move } flips { $count } and gives back { $back }, when { you } could flip { $instead } and give back { $back_instead }.

tempo =
    .none =
        { $count ->
            [one] Playing { $move } opens up a new risk-free move for { them }, { ALL($squares) }, when { you } could give { them } none.
           *[other] Playing { $move } opens up { $count } new risk-free moves for { them }, when { you } could give { them } none.
        }
    .more = Playing { $move } opens up { $count } new risk-free moves for { them }, when { you } could give { them } just { $instead }.

squeeze =
    .now =
        { $instead ->
            [0] Playing { $move } lets { them } play on safely, when { you } could leave { them } only moves that risk a corner.
           *[other] Playing { $move } leaves { them } { $count } risk-free moves, when { you } could squeeze { them } down to { $instead }.
        }
    .missed = Playing { $move } misses a way to run { them } out of risk-free moves, until { they } must risk a corner.
    .allowed = After { $move }, { they } can soon run { to-you } out of risk-free moves, until { you } must risk a corner.

loses-mobility =
    .theirs = Soon after { $move }, I think { they } will have { $count } risk-free moves to pick from, instead of { $instead }.
    .own =
        { $count ->
            [0] Soon after { $move }, I think { you } will have no risk-free moves left, instead of { $instead }.
            [one] Soon after { $move }, I think { you } will be down to one risk-free move, instead of { $instead }.
           *[other] Soon after { $move }, I think { you } will be down to { $count } risk-free moves, instead of { $instead }.
        }

free-move =
    .plain = Playing { $move } uses up a spare move, which { you } could save until { you } need{ s } it.

access =
    .shared = Both sides want { ALL($squares) }, and after { $move } { they } can get there first.
    .left = Playing { $move } leaves { them } the quiet move { ALL($squares) }, when { you } could keep { them } out of it.
    .opened = Playing { $move } opens a way in for { them } to { ALL($squares) }, a good quiet move.
    .lost = After { $move } and the answer, { you } { have } no way in to { ALL($squares) }, a good quiet move.
    .not_gained = Playing { $move } misses a chance to open { your } way in to { ALL($squares) }, a good quiet move.

poison =
    .missed = Playing { $move } leaves { them } the quiet move { ALL($squares) }, when { you } could poison it, making it flip out in the open.
    .cleared = Playing { $move } takes the poison out of { ALL($squares) }, which becomes a good quiet move for { them }.
    .own = After { $move } and the answer, { your } quiet move { ALL($squares) } is poisoned: it would flip out in the open too.

flips-outside =
    .none = Playing { $move } flips { $count } { other-counted } out in the open, which opens up moves for { them }, when { you } could flip only inside.
    .more = Playing { $move } flips { $count } { other-counted } out in the open instead of { $instead }, which opens up moves for { them }.

wall =
    .broken = Playing { $move } breaks through the wall of { other-discs }, which opens up new moves for { them } on that side.
    .built = Playing { $move } builds a wall of { $count } { own-discs } in a row, which gives { them } moves behind it and { to-you } none.

centre =
    .plain = Playing { $move } leaves the middle early, when { you } could stay compact in the centre.
    .uncut = Playing { $move } misses a chance to cut through the { other-discs } in the centre and split them up.
    .parallel = Playing { $move } lines { your-discs } up on the outside, where { they } can cut in and take the centre.

many-replies =
    .plain =
        { PICK($variety, 2) ->
            [1] Playing { $move } gives { them } { $count } moves to choose from, when { you } could keep { them } to { $instead }.
           *[2] After { $move }, { they } can pick from { $count } moves, while a better move allows only { $instead }.
        }

opens-frontier =
    .plain = Playing { $move } leaves { $count } of { your-discs } out in the open instead of { $instead }, and those give { them } moves.

fewer-choices =
    .plain =
        { $count ->
            [one] After { $move }, { they } can play { ALL($squares) }, leaving { to-you } one move, while a better move keeps at least { $instead }.
           *[other] After { $move }, { they } can play { ALL($squares) }, leaving { to-you } { $count } moves, while a better move keeps at least { $instead }.
        }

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
