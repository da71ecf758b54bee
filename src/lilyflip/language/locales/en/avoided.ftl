### Why a move is good: it avoids a fault that its rival, $move, has. The kinds, cases and arguments are those of
### fault.ftl, so $count is the rival's number and $instead the good move's. $told is as in hint.ftl.
### These may follow a colon. Keep each to 22 words.

wipeout =
    .given = no answer can flip all { your-discs }, as one can after { $move }.
    .missed = it flips every last { other-disc }.

gives-corner =
    .now = it keeps { them } out of { ANY($squares) } for now, and { $move } doesn't.
    .forced = it avoids a trap, because after { $move }, { they } could play { NTH($squares, 1) } and be sure of a corner.
    .later = it keeps { them } away from the corner { ALL($squares) }, which { they } could soon reach after { $move }.

x-square =
    .plain = it leaves the { other-disc } on { NTH($squares, 1) } alone, while { $move } flips it and helps { them } get { NTH($squares, 2) }.

drops-corner =
    .plain = it keeps the corner { ALL($squares) } ready for { to-you }, while { $move } throws it away.

loses-corner =
    .swapped = I expect it to win { to-you } the corner { ALL($squares) }, which goes to { them } after { $move }.
    .given = I expect it to keep { them } out of the corner { ALL($squares) }, which { they } would get after { $move }.
    .not_won = I expect it to win { to-you } the corner { ALL($squares) }, and { $move } doesn't.

beside-corner =
    .plain = it stays away from the empty corners, while { $move } is right beside { ALL($squares) }.
    .taken = it stays away from the empty corners, while { $move } helps { them } get { ALL($squares) }.

runs-out =
    .pass = { you } will still have a move next turn, while { $move } lets { them } make { to-you } pass.
    .few = it keeps at least { $instead } moves for { to-you } next turn, while { $move } may leave { to-you } just { $count }.

many-replies =
    .plain =
        { $instead ->
            [one] it leaves { them } just one move, while { $move } leaves { $count }.
           *[other]
                { $told ->
                    [again] it leaves { them } { $instead } moves, while { $move } leaves { $count }.
                   *[first] it leaves { them } { $instead } moves, while { $move } leaves { $count }, and fewer moves mean fewer good ones.
                }
        }

fewer-choices =
    .plain = it keeps at least { $instead } moves for { to-you } next turn, while { $move } may leave { to-you } just { $count }.

loses-mobility =
    .theirs = it keeps { them } short of risk-free moves, and I expect { $instead } soon, against { $count } after { $move }.
    .own = it keeps { your } choices open, and I expect { $instead } risk-free moves for { to-you } soon, against { $count } after { $move }.

tempo =
    .none =
        { $told ->
            [again] it's a waiting move, giving { them } no new risk-free move, unlike { $move }.
           *[first] it's a waiting move that, unlike { $move }, opens up no new risk-free move, so { they } must spend one instead.
        }
    .more =
        { $instead ->
            [one] it opens up just one new risk-free move for { them }, while { $move } opens { $count }.
           *[other] it opens up { $instead } new risk-free moves for { them }, while { $move } opens { $count }.
        }

squeeze =
    .now =
        { $instead ->
            [0] it leaves { them } no risk-free move, so { they } must risk a corner.
            [one] it squeezes { them } down to one risk-free move, while { $move } leaves { $count }.
           *[other] it squeezes { them } down to { $instead } risk-free moves, while { $move } leaves { $count }.
        }
    .missed = I expect it to run { them } out of risk-free moves soon, until { they } must risk a corner.
    .allowed = it keeps risk-free moves in hand, while after { $move } { you } would soon run out and have to risk a corner.

free-move =
    .plain =
        { $told ->
            [again] it saves { your } spare move, { $move }.
           *[first] it keeps { $move } in hand as a spare move, for when { you } need{ s } one.
        }

access =
    .shared =
        { $told ->
            [again] it takes a square that { they } would like too.
           *[first] it takes a square that both sides want, and after { $move } { they } would get there first.
        }
    .left = it keeps { them } out of { ALL($squares) }, a good quiet move that { they } could play after { $move }.
    .opened = it keeps { them } out of { ALL($squares) }, while { $move } opens up that good quiet move for { them }.
    .lost = it keeps { your } quiet move { ALL($squares) } ready for next turn, which { you } could lose after { $move }.
    .not_gained = it prepares { your } way in to { ALL($squares) }, a good quiet move for next turn.

poison =
    .missed = it poisons { ALL($squares) }, the quiet move that { they } would like, by making it flip out in the open too.
    .cleared = it keeps { ALL($squares) } poisoned for { them }, while { $move } would turn it into a good quiet move.
    .own = it keeps { ALL($squares) } as a quiet move for { to-you }, which would be poisoned after { $move }.

opens-frontier =
    .plain =
        { $told ->
            [again] it leaves { $instead } of { your-discs } out in the open, while { $move } leaves { $count }.
           *[first] it leaves { $instead } of { your-discs } out in the open to give { them } moves, while { $move } leaves { $count }.
        }

flips-outside =
    .none =
        { $told ->
            [again] it flips only inside, unlike { $move }.
           *[first] it's quieter, flipping only inside, while { $move } flips out in the open and opens things up for { them }.
        }
    .more =
        { $told ->
            [again] it flips { $instead } out in the open, while { $move } flips { $count }.
           *[first] it's quieter, flipping { $instead } out in the open, while { $move } flips { $count }, giving { them } more to attack.
        }

wall =
    .broken =
        { $told ->
            [again] it leaves the wall of { other-discs } standing, unlike { $move }.
           *[first] it leaves the wall of { other-discs } standing, while { $move } breaks through and gives { them } new moves there.
        }
    .built =
        { $told ->
            [again] it avoids the long wall that { $move } would build.
           *[first] it avoids the wall of { $count } { own-discs } that { $move } builds, which { they } could play behind.
        }

centre =
    .plain =
        { $told ->
            [again] it stays in the centre, unlike { $move }.
           *[first] it stays compact, in the centre of the board, while { $move } wanders out early.
        }
    .uncut = it cuts through the { other-discs } in the centre, splitting them up more than { $move } does.
    .parallel = it cuts across the centre, while { $move } lines { your-discs } up on the outside, where { they } can cut in.

gives-safe-discs =
    .plain = it stops { them } winning { $count } safe { other-discs } with { ALL($squares) }, as { they } could after { $move }.

wedge =
    .allowed = it avoids a wedge, because after { $move }, { they } could get in between { your-discs } at { ALL($squares) }.
    .allowed_corner = it avoids a wedge, because after { $move }, { they } could get in at { NTH($squares, 1) } and reach the corner { NTH($squares, 2) }.

edge =
    .lost = it wins { to-you } { $instead } squares of the edge from { NTH($squares, 1) } to { NTH($squares, 2) }, while { $move } leaves { to-you } { $count }.
    .captured = it avoids { $move }, which { they } would capture with { ALL($squares) }, gaining a move on that edge.
    .taken = it stops { them } capturing on the edge with { ALL($squares) }, as { they } could after { $move }.

diagonal =
    .allowed_held = it heads off { NTH($squares, 1) }, which after { $move } would give { them } the long diagonal and keep { to-you } from { NTH($squares, 2) }.
    .allowed_cut = it looks after { your } long diagonal, which { they } could cut with { NTH($squares, 1) } after { $move }, reaching { NTH($squares, 2) }.

stoner-trap =
    .allowed_sprung = it avoids a trap, because after { $move }, { they } could attack { your } edge with { NTH($squares, 1) } and win a corner.

gives-last-move =
    .pair = it plays where the empty squares are odd, while { $move } starts a region of two and gives { them } the last one.
    .even = it plays where the empty squares are odd, while { $move } starts a region of four and gives { them } the last one.

last-move =
    .single = it gets { to-you } { ALL($squares) }, a region of one square, which would go to { them } after { $move }.
    .plain = it gets { to-you } the last move in the region around { ALL($squares) }, which would go to { them } after { $move }.

swindle =
    .allowed = it avoids a swindle, because after { $move }, { they } could play { NTH($squares, 1) } and get that region's last two moves.

order =
    .taken = it takes a square that would go to { them } next, while { $move } can wait.
    .barred = it takes a square that { they } could block after { $move }, which can wait.

counting =
    .exchange = counting it out, it flips { $instead } and gives back { $back_instead }, while { $move } flips { $count } and gives back { $back }.
    .to_the_end = in all, { you } flip{ s } { $instead } and give{ s } back { $back_instead }, while with { $move } { you } flip{ s } { $count } and give{ s } back { $back }.
