### The lessons. Each has a title, a prompt for each of its tasks in lessons/courses/first.toml, and a moral to end on.
### The learner is "you" and Hop is "I". $target is the square to find.
### The lessons before `squares` point with marks, and name no square.

trapping =
    .title = Trapping a line
    .first = Hi, I'm Hop! You have the { own-discs }. Tap a dot, to trap my { other-disc } between two of yours.
    .slant = Lines can go across, down or slanting. No dots this time! Where can you trap my { other-discs }?
    .longest = A trapped line flips all at once, however long it is. Trap the longest line that you can.
    .moral = Every move must trap a line of mine between your new { own-disc } and an old one. The whole line flips!

directions =
    .title = Many directions
    .two = One move can trap more than one line. Find the move that traps in two directions at once.
    .three = Every line that you trap must flip. Can you trap in three directions?
    .star = No dots! One square traps in all eight directions. Can you find it?
    .moral = Look all round your square, in all eight directions. Every line that is trapped flips.

gaps =
    .title = Gaps break a line
    .unbroken = A line with an empty square in it traps nothing. No dots! Find the only move that you have.
    .edge = The edge of the board can't close a line. Only your { own-disc } can. Find your only move.
    .reach = Flip my marked { other-disc }. Mind the gap!
    .moral = A line must be unbroken, with your { own-disc } at each end. A gap or the edge won't do.

chains =
    .title = Flips don't chain
    .sandwich = Only the { own-disc } that you put down can trap. One that has just flipped can't. Flip my marked { other-disc }.
    .shield = A line stops at the first { own-disc } that it meets. Flip my marked { other-disc }, if you can!
    .domino = Flips don't spread like dominoes. Which move really flips my marked { other-disc }?
    .moral = Only straight lines from your new { own-disc } flip. The flips never start new flips.

passing =
    .title = Passing
    .stuck = You are far ahead of me. But can you trap anything? Play a move if you can, or press Pass.
    .must-move = And now? Play a move if you can, or press Pass.
    .force = This time I am ahead, but I can run out of moves too. Find the move that makes me pass!
    .moral = You pass only when you can't trap anything, and then the other side goes again. In a game, I press Pass for you.

ending =
    .title = How a game ends
    .full = When the board is full, whoever has more on it wins. Two squares are left. Which one wins for you?
    .wipeout = A game can end early, too. Flip every last one of my { other-discs }!
    .blocked = The game also ends when neither of us can move. Find the move that ends it now.
    .draw = You can't win this one, but you needn't lose. Find the move that makes it a draw.
    .moral = The game ends when neither side can move. Then we count: more wins, and equal is a draw.

squares =
    .title = Naming squares
    .near = From now on I'll call squares by name: the letter above, then the number at the side. Can you tap { $target }?
    .far = Letters go across and numbers go down. Where is { $target }?
    .corner = One more, right at the rim. Tap { $target }!
    .moral = Now you can find any square that I talk about: letter first, then number.

corners =
    .title = Corners
    .take = A { own-disc } in a corner can never be flipped, because nothing fits behind it. Take the corner!
    .late = One of your moves takes a corner, and the other two hand it to me. Get there first!
    .plan = You can't take a corner yet. Find the move that wins you one next turn, whatever I play.
    .moral = A corner is yours for the rest of the game. Before each move, check who can reach one.

beside-corners =
    .title = Beside a corner
    .edge = A square beside an empty corner is risky: I may hop over it into the corner. Find the move that gives me no corner.
    .again = Two of your three moves let me into a corner. Which one doesn't?
    .own = All three dots are beside a corner. But only an empty corner is a danger! Which move is safe?
    .moral = Think twice before you play beside an empty corner. Once the corner is yours, the danger is gone.

choices =
    .title = More choices
    .quiet = Flipping a lot often gives me a lot to trap. Find the move that leaves me the fewest moves.
    .again = I am far ahead, but don't be greedy! Which move leaves me the fewest moves?
    .yours = Keep choices for yourself, too. Which move leaves you the most moves next turn, whatever I play?
    .moral = Early on, moves matter more than the score. A player who runs short of moves may have to play a bad one.

safe-discs =
    .title = Safe along an edge
    .row = A row of { own-discs } along the edge from your own corner can never be flipped. Make your safe row longer!
    .column = The sides of the board work in the same way. Grow a safe row from one of your corners.
    .lasting = All three dots are near a corner, but only one makes a safe row along the edge. Which?
    .moral = Start from your corner and grow along the edge, with no gaps. Those { own-discs } are yours for good.

last-move =
    .title = The last move
    .single = The empty squares make a region of one and a region of two. Play where you will get the last move in the region.
    .pairs = If you start a region of two, I can often finish it. Where should you play?
    .three = Here's a region of two and a region of three. You, me, you: which one gives you the last move?
    .moral = Near the end, count each region of empty squares. Starting an odd one often gives you its last move.

## The second course. `intro` is the prompt of a lesson's first task, and the others have their goals' own, from goals.ftl.
## $marked are the squares that the goal speaks of.

looking-ahead =
    .title = Looking ahead
    .intro = Before each move, picture the board after it and ask: what can Hop do then? Here, only one move keeps me out of the corners. Find it!
    .moral = Choose a move, picture its flips, and look at my answers. Only then play it.

centre =
    .title = The middle
    .intro = Early on, a small group in the middle has moves all round it. Find the move inside the marked middle that flips just one { other-disc }.
    .moral = In the opening, stay in the middle and flip little. Let me be the one on the outside.

quiet-moves =
    .title = Quiet moves
    .intro = I can only trap { own-discs } that touch an empty square. Find the quiet move, which leaves the fewest of yours out in the open like that.
    .moral = Flip on the inside, not the outside. The less you leave in the open, the less I have to trap.

squeezing =
    .title = The squeeze
    .intro = If I have few moves, I must soon play a bad one. Picture each of your moves and count my answers. Which leaves me the fewest?
    .moral = Count moves, not { own-discs }. Take away my choices, and I'll have to hand you something.

forcing-passes =
    .title = Forcing a pass
    .intro = When I'm short of moves, flip the { other-discs } that I need to close my lines. Find the move that leaves me nowhere to play.
    .moral = When I pass, you move twice running. Look for the chance whenever I have only a move or two.

x-squares =
    .title = Risky flips
    .intro = Flipping a { other-disc } beside an empty corner is as risky as playing there. Find the only move that neither lands nor flips beside one.
    .moral = If I sit beside an empty corner, leave me there! Flip me, and the danger is yours.

winning-corners =
    .title = Winning a corner
    .intro = To take a corner, you need a { own-disc } at the far end of a line to it. Find the move that gets you a corner next turn, whatever I do.
    .moral = Corners are won a move early. Prepare the line, and check that I can't spoil it.

safe-rows =
    .title = Safe rows
    .intro = A corner is worth most when you build on it. Find the move that makes an unbroken row longer, along the edge from your marked corner.
    .moral = Grow from your corner, with no gaps. Those { own-discs } still count at the very end.

edges =
    .title = Edge fights
    .intro = On an edge, only another edge move can flip you. Flip some of my { other-discs } along an edge, where I can't flip them straight back.
    .moral = Before you play on an edge, look at both ends of your row. Who gets the last word there?

walls =
    .title = Walls
    .intro = My marked { other-discs } are a wall, and I can't play behind it. Keep it that way! Find the move that flips none of it, and stays away from empty corners.
    .moral = Let me build the walls, and leave them standing. Break through only when you must.

waiting-moves =
    .title = Waiting moves
    .intro = The marked squares are the moves that I have. Find the waiting move, which opens no new square for me. Then I must use up one of those.
    .moral = A waiting move hands me the turn and nothing else. Whoever runs out of them first is in trouble.

wipeouts =
    .title = Wipeouts
    .intro = Having few { other-discs } is good for me, until I have too few! Find the move that flips every last one.
    .moral = When either of us is down to a handful, check whether one move could flip them all.

counting =
    .title = Counting
    .intro = With so few squares left, don't guess. Count each move to the end: what you flip, less what I flip back. Only one move wins.
    .moral = The biggest flip isn't always the best. What counts is what you keep.

## The third course

access =
    .title = The way in
    .intro = I want the quiet move { ALL($marked) }. To play there, I need a line of yours with one of mine at its end. Find the move that takes that line away.
    .moral = Ask which move I want next, and which { other-disc } I need for it. Then flip that one.

poison =
    .title = Poison
    .intro = I want the quiet move { ALL($marked) }, and you can't stop me. But you can poison it! Find the move that makes { ALL($marked) } flip more, out in the open.
    .moral = I must flip everything that I trap. One { own-disc } in the right place turns my quiet move into a loud one.

spare-moves =
    .title = Spare moves
    .intro = Only you can play { ALL($marked) }, so it's a spare move. Keep it that way! First take a square that I could play too, away from empty corners.
    .moral = Race me for the squares that we both want. Your spare moves will keep until you need them.

wedges =
    .title = Wedges
    .intro = A { own-disc } on the edge with one of mine on each side is a wedge. I have no room to trap it. Find the wedge!
    .moral = A wedge stays put, and gives you a line to the corners. Mind the gaps in your own edges, too.

diagonals =
    .title = The diagonals
    .intro = I can't hop into a corner along a diagonal where I have nothing. Play diagonally next to an empty corner, and leave me nothing on that long diagonal.
    .moral = Hold a long diagonal, and even a risky square is safe for now. When I hold one, cut it.

unbalanced-edges =
    .title = Unbalanced edges
    .intro = My five in a row leave a gap at { NTH($marked, 2) }. Offer me the corner { NTH($marked, 1) }, so that if I take it you can wedge in at { NTH($marked, 2) }.
    .moral = Five in a row, with both corners empty, is a weak edge. Offer one corner, wedge in, and take the other.

stoner-trap =
    .title = The Stoner trap
    .intro = Your { NTH($marked, 1) } is bait. Play on an edge that runs from { NTH($marked, 2) }, to threaten its far corner. If I flip your move, I flip { NTH($marked, 1) } too, and you get { NTH($marked, 2) }.
    .moral = Take the diagonal, then attack the edge. If I defend I lose one corner, and if I don't I lose the other.

parity =
    .title = Odd and even
    .intro = Empty squares that touch, even on a slant, make a region. Start an odd one, and its last move is usually yours. Only that wins here!
    .moral = Play in the odd regions, and leave the even ones for me to start.

trades =
    .title = Trading a corner
    .intro = A corner is worth only what it brings. Here the only winning move offers me one. Find the offer that gets you more in return.
    .moral = Give a corner when you can name its price: another corner, a wedge, or the last move.

move-order =
    .title = Move order
    .intro = You need both marked moves. One will still be there next turn, but I can spoil the other. Only one order wins. Which comes first?
    .moral = When two moves look good, ask which I could take away. Play that one first.

swindles =
    .title = Swindles
    .intro = Usually we take turns in a region. But if I can't trap anything there, you get two moves running: a swindle! Find it, because only that move wins.
    .moral = In each small region, check that both sides can really get in. If one can't, odd and even change places.

won-games =
    .title = Winning a won game
    .intro = You can win this, and I'll defend perfectly. Look at corners, regions and my answers, and play it to the end. I'll tell you if the win slips.
    .moral = A won game still has to be won. Slow down for the last ten moves, and count when you can.

# Once a task's goals are met, and the game is there to win.
finishing =
    .first = Now go on and win the game!
    .next = Which move keeps the win now?

## What Hop says of a try in the first course. $move is the learner's move, which flips $flipped, and $reply is his answer to it.
## $squares are the $count that lessons/evidence.py finds. $own and $other are the scores after the line.

right =
    .found = Yes! Column { $column } and row { $row } meet at { $target }.
    .flips =
        { $count ->
            [one] Yes! You trapped my { other-disc }, so it flips and becomes yours.
           *[other] Yes! You trapped my { other-discs }, so they flip and become yours.
        }
    .longest = Yes! You trapped { $count } { other-counted }, and they all flip.
    .most-directions = Yes! That traps in { $count } directions at once, and flips { $flipped } { other-discs }.
    .target = Yes! It's on an unbroken line from your new { own-disc } to an old one, so it flips.
    .no-move = Right! You can't trap anything, so you must pass, however far ahead you are.
    .forces-pass = Yes! I lead { $other } to { $own }, but I can't trap anything. I have to pass, and you go again!
    .wipeout = A wipeout! I have no { other-discs } left, so nobody can move. You win, { $own } to { $other }.
    .blocked = Yes! There are { $count } empty squares, but neither of us can trap anything. You win, { $own } to { $other }.
    .wins = Yes! The board is full, so we count. You win, { $own } to { $other }.
    .draws = Yes! It ends { $own } to { $other }. Nobody has more, so it's a draw.
    .corner = Yes! { $move } is a corner, so that { own-disc } is yours for the rest of the game.
    .wins-corner = Yes! After { $move }, my only move is { $reply }. That hands you the corner { ALL($squares) }!
    .keeps-corners = Yes! After { $move }, I can't reach any corner.
    .own-corner = Yes! The corner { ALL($squares) } is already yours, so your { own-disc } on { $move } can never be flipped.
    .fewest-replies =
        { $count ->
            [one] Yes! { $move } flips the fewest, just { $flipped }, and leaves me only one move: { ALL($squares) }.
           *[other] Yes! { $move } flips the fewest, just { $flipped }, and leaves me only { $count } moves: { ALL($squares) }.
        }
    .more-choices = Yes! After { $move }, you have at least { $count } moves to choose from, whatever I play.
    .safe-edge = Yes! { ALL($squares) } now join your corner along the edge. They can never be flipped.
    .odd-region =
        { $count ->
            [one] Yes! { $move } is a region of one, so its last move is yours. You win, { $own } to { $other }.
           *[other] Yes! You started the region of { $count }, and its last move was yours too. You win, { $own } to { $other }.
        }

wrong =
    .found-row = That's { $square }: the right column, but you need row { $row }. Where do the marked lines cross?
    .found-column = That's { $square }: the right row, but you need column { $column }. Where do the marked lines cross?
    .found-both = That's { $square }. For { $target }, go down column { $column } until you reach row { $row }.
    .occupied = There's already something there. A move goes on an empty square.
    .no-neighbour = There's no { other-disc } next to that square, so there's nothing to trap.
    .open-gap = From there, my line ends in the marked gap.
    .open-edge = From there, my line runs into the edge of the board.
    .shorter = That flips only { $count } { other-counted }. There's a longer line to trap.
    .fewer-directions =
        { $count ->
            [one] That traps in only one direction. Another square traps in more.
           *[other] That traps in only { $count } directions. Another square traps in more.
        }
    .elsewhere = That traps a different line. My marked { other-disc } isn't in it.
    .gap = That's in line with my marked { other-disc }, but the marked gap breaks the line. So it stays mine.
    .shielded = The line from there stops at your own marked { own-disc }. It never reaches my marked { other-disc }.
    .chain = Now my marked { other-disc } sits between two of yours, but it stays mine! A flip never sets off more flips.
    .has-move = Not so fast! You may pass only when you have no move, and you do have one.
    .can-reply = After that I still had a move, so I played it.
    .survivors =
        { $count ->
            [one] I still have the marked { other-disc }. Can you trap them all at once?
           *[other] I still have the { $count } marked { other-counted }. Can you trap them all at once?
        }
    .loses = Then I get the last square, and I win, { $other } to { $own }. Try the other one.
    .corner-lost = You could have had the corner { ALL($squares) }, but after { $move } I took it myself. Now it's mine for good.
    .no-corner = After { $move } I can play { $reply }, and then you can't reach any corner.
    .beside-corner = { $move } is beside the empty corner { ALL($squares) }. I hopped right over your { own-disc } and took the corner!
    .more-replies = { $move } flips { $flipped } and leaves me { $count } moves, on the marked squares. Another move leaves me fewer.
    .few-choices =
        { $count ->
            [one] After { $move } and my { $reply }, you have only one move: { ALL($squares) }. You can keep more than that.
           *[other] After { $move } and my { $reply }, you have only { $count } moves: { ALL($squares) }. You can keep more than that.
        }
    .flipped-back = { $move } wasn't joined to a corner of yours. I played { $reply } and flipped it straight back.
    .spot-taken = { $move } doesn't grow your safe row, and I took { ALL($squares) }, the very square that would.
    .even-region = You started a region of { $count } with { $move }, so its last move was mine. I win, { $other } to { $own }.
