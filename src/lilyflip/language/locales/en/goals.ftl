### The goals of the puzzles and of the later lessons. Hop is always the opponent. Each has a `title`, `ask` to set it,
### `met` for the answer, and a sentence for each way in which $move can miss it.
### $marked are the squares that the goal speaks of. A sentence is about $count $squares, and Hop's $reply.
### Keep `ask` to 26 words and `met` to 16, because a small phone must fit both.

corner =
    .title = Take the corner
    .ask = One move takes a corner, where nothing can ever be flipped. Can you find it?
    .met = { $move } is a corner, so it's yours for good.
    .elsewhere = That's { $move }, which isn't a corner. The corners are the four squares where two edges meet.

guards-corner =
    .title = Guard the corner
    .ask = I'm after a corner! Find the only move that stops me taking one next turn.
    .met = After { $move } I can't reach any corner.
    .given = After { $move }, I can take the corner { $reply }, and it's mine for good.

wins-corner =
    .title = Win a corner
    .ask = Find the move that gets you a corner on your next turn, whatever I do.
    .met =
        { $count ->
            [one] After { $move }, I can't keep you out of the corner { ALL($squares) }.
           *[other] After { $move } I can't guard every corner. One of them, { ANY($squares) }, will be yours.
        }
    .answered = After { $move }, I can answer { $reply }, and then there's no corner for you to take.
    .passed = After { $move } I have to pass, but there's still no corner for you to take.
    .over = Playing { $move } ends the game at once, and that's not what we're after.

keeps-clear =
    .title = Keep clear of corners
    .ask = Find the only move that neither lands beside an empty corner nor flips anything beside one.
    .met = { $move } isn't beside an empty corner, and flips nothing beside one.
    .beside = { $move } lands beside the empty corner { ALL($squares) }, where I may hop over it.
    .flips = { $move } flips { ALL($squares) }, beside an empty corner. That's as risky as playing there.

holds-diagonal =
    .title = Hold the diagonal
    .ask = Play diagonally next to an empty corner, safely! Find the move that leaves me nothing on that long diagonal.
    .met = I have nothing on that long diagonal, so I can't reach { ALL($squares) }.
    .elsewhere = { $move } isn't diagonally next to an empty corner.
    .given = After { $move } I'm still on that long diagonal, so I can take the corner { $reply }.

cuts-diagonal =
    .title = Cut the diagonal
    .ask = I hold the marked diagonal. Flip one of my { other-discs } on it, so that you're sure of { NTH($marked, 1) } next turn.
    .met = You flipped { ALL($squares) }, on the diagonal, so { NTH($marked, 1) } will be yours.
    .uncut = { $move } flips nothing on the marked diagonal.
    .taken = { $move } gets you onto the diagonal, but then I take { $reply } myself.
    .answered = { $move } gets you onto the diagonal, but after my { $reply } you still can't take { NTH($marked, 1) }.

stoner-trap =
    .title = The Stoner trap
    .ask = On an edge from { NTH($marked, 2) }, threaten the far corner. Choose so that if I flip your move, I must flip { NTH($marked, 1) } too!
    .met = You threaten the far corner. If I flip { $move }, I must flip { NTH($marked, 1) } too.
    .elsewhere = { $move } isn't on either of the edges that meet at { NTH($marked, 2) }.
    .harmless = { $move } doesn't threaten to take the corner at the other end of that edge.
    .defended = { $move } makes the threat, but I can flip it with { $reply }, and you still can't take { NTH($marked, 2) }.

forces-pass =
    .title = Force a pass
    .ask = Find the move that leaves me nowhere to play, so that I have to pass.
    .met = After { $move } I can't trap anything, so you get two turns in a row.
    .answered = After { $move }, I don't have to pass: I can still play { $reply }.
    .over = Playing { $move } ends the game at once, and that's not what we're after.

fewest-replies =
    .title = Squeeze Hop
    .ask = Squeeze me! Find the move that leaves me the fewest moves to choose from.
    .met =
        { $count ->
            [one] { $move } leaves me just one move, { ALL($squares) }, like it or not.
           *[other] { $move } leaves me only { $count } moves, and every other move leaves more.
        }
    .more = After { $move }, I have { $count } moves to choose from. Another move leaves me only { $instead }.

quiet =
    .title = The quiet move
    .ask = Find the quiet move: the one that leaves the fewest of your { own-discs } touching an empty square.
    .met = { $move } leaves only { $count } of your { own-discs } out in the open.
    .more = After { $move }, { $count } of your { own-discs } touch an empty square. Another move leaves only { $instead }.

centre =
    .title = Stay in the middle
    .ask = It's early, so stay small and central. Find the move inside the marked middle that flips just one { other-disc }.
    .met = { $move } stays in the middle, and flips only { ALL($squares) }.
    .outside = { $move } wanders out of the middle sixteen squares.
    .greedy = { $move } is in the middle, but it flips { $count }. Another move there flips just one.

wipeout =
    .title = Wipeout
    .ask = One move flips every last one of my { other-discs }, and wins at once. Which?
    .met = A wipeout! I have no { other-discs } left, so the game is yours.
    .survivors = After { $move } I still have { $count } { other-counted }. Can you trap them all at once?

wall =
    .title = Leave the wall
    .ask = My marked wall blocks me in, so leave it standing. Find the move that flips none of it, and stays away from empty corners.
    .met = { $move } leaves my wall standing, so I still can't play through it.
    .broken = { $move } breaks through my wall at { ALL($squares) }, which gives me something to trap there.
    .risky = { $move } leaves my wall alone, but it's beside the empty corner { ALL($squares) }.

tempo =
    .title = The waiting move
    .ask = If it were my turn, I could play on the marked squares. Find the waiting move, which opens no new square for me.
    .met = { $move } opens nothing new, so I must use up one of my old moves.
    .opens =
        { $count ->
            [one] { $move } opens a new square for me, { ALL($squares) }. Another move opens none.
           *[other] { $move } opens { $count } new squares for me. Another move opens none.
        }

access =
    .title = Shut Hop out
    .ask = I'd love to play the quiet move { ALL($marked) } next. Find the move that takes away my way in.
    .met = After { $move }, I can't trap anything from { ALL($marked) }.
    .open = After { $move }, I can still play { $reply }. Which of my { other-discs } closes that line?

poison =
    .title = Poison a move
    .ask = I'd love to play the quiet move { ALL($marked) }. Poison it: find the move that makes { ALL($marked) } flip more, out in the open.
    .met = Now my { ALL($marked) } would also flip { ALL($squares) }, out in the open.
    .harmless = After { $move }, I can play { $reply } and flip nothing extra. Look along the lines from { $reply }.

free-move =
    .title = Save a spare move
    .ask = Only you can play { ALL($marked) }, so keep it that way for later. Take a square that I could play too, away from empty corners.
    .met = We both wanted { $move }, and your spare move { ALL($marked) } is still there.
    .spent = That uses up { $move }, and it could have waited. Save it for when you need it.
    .risky = { $move } is beside the empty corner { ALL($squares) }, so it's no bargain.
    .unwanted = I couldn't have played { $move } just now, so there's no race for it.
    .lost = { $move } opens my way in to { $reply }, and there goes your spare move.

safe-row =
    .title = Grow a safe row
    .ask = An unbroken row along the edge from your corner can never be flipped. Find the move that makes one longer.
    .met = Your row from the corner is now { $count } long, and yours for good.
    .elsewhere = { $move } isn't on an edge that runs from a corner of yours.
    .apart = { $move } is on your corner's edge, but no unbroken row of yours joins it to the corner.

edge =
    .title = Win the edge
    .ask = Flip some of my { other-discs } along an edge, so that I can't flip them straight back.
    .met = { $move } flips along the edge, and I can't flip it back.
    .inland = { $move } isn't on an edge, and only a move on an edge can flip along it.
    .nothing = { $move } is on an edge, but it flips nothing along that edge.
    .recaptured = { $move } flips along the edge, but I flip it straight back with { $reply }.

wedge =
    .title = The wedge
    .ask = Find the wedge: a move on an edge, with one of my { other-discs } on each side of it.
    .met = { $move } sits between { ALL($squares) }, so I can never flip it.
    .inland = { $move } isn't on an edge, so it's no wedge.
    .open = { $move } is on an edge, but it hasn't got my { other-discs } on both sides.

unbalanced-edge =
    .title = The unbalanced edge
    .ask = My marked edge is unbalanced. Offer me the corner { NTH($marked, 1) }, so that if I take it you can play { NTH($marked, 2) }.
    .met = If I take { NTH($marked, 1) }, you wedge in and win { NTH($marked, 8) }.
    .unoffered = After { $move } I can't take { NTH($marked, 1) }, so there's no bait in the trap.
    .barred = After { $move } I take { $reply }, and you can't trap anything from { ALL($squares) }. That corner was a gift!

## Endings. The goal is always to win, and `met` is said once the whole solution is played. $own and $other
## are the final counts, and $urgent is the move that could not wait.

ending =
    .title = Win the ending
    .ask = The game is nearly over. Only one move makes sure that you win. Which one?

counting =
    .title = Count it out
    .ask = Only one move wins. Count each one to the end: how many do you flip, and how many do I flip back?
    .met = You flipped { $count } in all, against my { $back }, and that was enough.
    .lost = After { $move }, you flip { $count } in all and I flip { $back }. That's not enough: I win, { $other } to { $own }.
    .drawn = After { $move }, you flip { $count } in all and I flip { $back }. That's only a draw, { $own } to { $other }.

parity =
    .title = The last move
    .ask = Only one move wins, and it starts an odd region. If several moves do that, count each one to the end.
    .met =
        { $count ->
            [one] { $move } was a region of one, so its last move was yours.
           *[other] { $move } started an odd region, of { $count } squares. That usually wins its last move.
        }
    .even = { $move } starts the marked region of { $count }. That is even, and it lets the win slip away.

trade =
    .title = Trade a corner
    .ask = Only one move wins, and it offers me a corner! Find the one that gets you more in return.
    .corner = You gave me { NTH($squares, 1) }, and got the corner { NTH($squares, 2) } for it.
    .wedge = You gave me { NTH($squares, 1) }, and got the wedge at { NTH($squares, 2) } for it.
    .last_move = You gave me { NTH($squares, 1) }, and got that region's last move, { NTH($squares, 2) }, for it.

order =
    .title = Which comes first?
    .ask = You need both marked moves, and only one order wins. Which of them can't wait?
    .met = { $second } could wait a turn, but { $move } had to come first.
    .taken = { $move } could have waited. Now I take { $urgent } myself, and your win is gone.
    .barred = { $move } could have waited. After my { $reply } you can't play { $urgent }, and your win is gone.
    .spoilt = { $move } could have waited. In this order the flips come out differently, and your win is gone.

swindle =
    .title = The swindle
    .ask = Only one move wins. Look for a region where I can't get in between, so that its last two moves are both yours.
    .met = You got both { ALL($squares) }, because I couldn't get in between.
