### What is wrong with $move, under the fault's kind and case, and then whether that changes the result.
### These are said before a move is played and after, so they keep to the present tense. They name the better move only
### where that square is the point. $squares and $count are as in hint.ftl. Keep a fault to 20 words, in a child's words.

none =
    .forced = There's no choice here: { $move } is the only move.
    .opening = Playing { $move } is fine: at the very start, one square is about as good as another.
    .dealt = Nobody chose { $move }: this game's opening was picked at random.
    .habit = Taking a corner is a good habit, though looking far ahead I found something even better than { $move }.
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
    .win_to_draw = That turns a win into a draw.
    .win_to_loss = That turns a win into a loss.
    .draw_to_loss = That turns a draw into a loss.

## Corners

gives-corner =
    .plain = Playing { $move } lets { them } take the corner { ALL($squares) }, and keep it for good.

misses-corner =
    .plain = Playing { $move } skips the corner { ALL($squares) }, which would be { yours } for good.
    .lost = Playing { $move } skips the corner { ALL($squares) }, and then { they } can get it instead.
    .put_off = Playing { $move } puts off the corner { ALL($squares) }, and here it is better to take it first.
    .next_turn = Playing { $move } misses a way to get a corner soon.

loses-corner =
    .plain = After { $move }, { they } can get the corner { ALL($squares) } in a few moves.
    .not_won = Playing { $move } misses a way to win the corner { ALL($squares) } in a few moves.

beside-corner =
    .lost = Playing { $move } puts { your-disc } next to the empty corner { ALL($squares) }, which helps { them } get it.
    .plain = Playing { $move } puts { your-disc } next to the empty corner { ALL($squares) }, which is risky.

x-square =
    .plain = Playing { $move } flips { NTH($squares, 1) }, next to the empty corner { NTH($squares, 2) }, which helps { them } get it.

wedge =
    .missed = Playing { $move } misses a gap between two { other-discs } on the edge, which leads to a corner.
    .allowed = After { $move }, { they } can squeeze in at { ALL($squares) }, between two of { your-discs }, and stay there.
    .allowed_corner = After { $move }, { they } can soon squeeze in at { NTH($squares, 1) } on the edge, and reach the corner { NTH($squares, 2) }.

diagonal =
    .missed_held = Playing { $move } misses a chance to own a whole long diagonal, which keeps { them } out of its corner.
    .missed_cut = Playing { $move } misses a flip on the marked diagonal, which would open { your } way to the corner { ALL($squares) }.

## Moves

many-replies =
    .plain = Playing { $move } gives { them } more moves to choose from: { $count } of them.

squeeze =
    .plain =
        { $count ->
            [one] Playing { $move } leaves { them } a safe move, when { you } could leave none.
           *[other] Playing { $move } leaves { them } { $count } safe moves, when { you } could leave fewer.
        }

big-flip =
    .plain = Playing { $move } flips { $count } { other-discs }, which opens up new moves for { them }.

runs-out =
    .plain = After { $move }, { they } can play { ALL($squares) } and leave { to-you } short of moves.
    .pass = After { $move }, { they } can play { ALL($squares) }, and then { you } { have } no move and must pass.

loses-mobility =
    .own = Soon after { $move }, { you } run{ s } short of safe moves.
    .theirs = After { $move }, { they } can keep finding safe moves, when { you } could make { them } run short.

misses-pass =
    .plain = Playing { $move } misses a chance to make { them } pass, and to go again.

tempo =
    .plain =
        { $count ->
            [one] Playing { $move } gives { them } a new place to play.
           *[other] Playing { $move } gives { them } { $count } new places to play.
        }

flips-outside =
    .plain = Playing { $move } flips { $count } { other-counted } on the outside of the group, which gives { them } new moves.

wall =
    .plain = Playing { $move } breaks through the marked row of { other-discs }, which gives { them } new moves on that side.

centre =
    .plain = Playing { $move } leaves the middle too early.

free-move =
    .plain = Playing { $move } uses up a move that only { you } can play, which is better saved for later.

access =
    .shared = Both sides want { ALL($squares) }, and after { $move } { they } can get there first.
    .left = Playing { $move } leaves { them } the good move { ALL($squares) }, which { you } could stop.
    .opened = Playing { $move } gives { them } a good new move, { ALL($squares) }.

## Edges, and discs that can never be flipped

gives-safe-discs =
    .plain = After { $move }, { they } can play { ALL($squares) } and keep the marked squares for good.

misses-safe-discs =
    .plain = Playing { $move } misses a chance to win more { own-discs } that can never be flipped.

edge =
    .missed = Playing { $move } misses a chance to take the marked edge.
    .taken = After { $move }, { they } can play { ALL($squares) } and flip { your-discs } along the edge.

## Endings

gives-last-move =
    .plain = Playing { $move } starts a group of { $count } empty squares, so { they } can have the last move there.

last-move =
    .single = Playing { $move } leaves the lone empty square { ALL($squares) } for { them } to fill.
    .plain = After { $move }, { they } can get the last move in the marked empty { $count ->
        [one] square
       *[other] squares
    }, instead of { to-you }.

swindle =
    .plain = Playing { $move } misses a chance to get both of the marked squares.

order =
    .plain = Playing { $move } could wait, and now { they } can take { ALL($squares) } first.

counting =
    .plain = Playing { $move } flips only { $count }, and this near the end, every one counts.
    .flipped_back = After { $move }, { they } can play { ALL($squares) } and flip a lot back, just when every one counts.

wipeout =
    .given = After { $move }, { they } can play { ALL($squares) } and flip every one of { your-discs }, which ends the game.
    .missed = Playing { $move } misses a chance to flip every last { other-disc } and win at once.

## No idea

early-corner =
    .plain = Corners are usually great, but this time something matters more than { $move }.

opens-square =
    .plain = Playing { $move } lets { them } play { ALL($squares) }, a strong answer that { you } could prevent.
    .wanted = Playing { $move } leaves { ALL($squares) } for { them }, and that square is good for whoever gets there first.

exact-loss =
    .over = Playing { $move } ends the game too soon.
    .plain = I counted { $move } to the very end, and another move does better.

lookahead =
    .over = Playing { $move } ends the game, and playing on looks better.
    .plain = The trouble with { $move } is hard to see, but it shows when I look ahead.
