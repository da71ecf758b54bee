### The strategy guide, in Hop's voice. site/guide.toml lists its chapters and their sections. Each section has a
### `text` that explains its idea, and `advice` on using it. Most captions are the sentences of ../goals.ftl.

title = Reversi strategy: Lilyflip
heading = How to win
welcome = Here is my big secret: until the very end, having moves counts for more than having discs. Everything else grows from that.
contents = In this guide
    .pictures = In every picture, your discs are the { own-discs } and mine are the { other-discs }. Press the arrow under it to see what happens next.
glossary = Words that players use

to-lesson = Lesson: { $title }
to-puzzles = Puzzles: { $title }
to-endgames = Practise whole endings

## Diagrams

back = Step back
on = Step on
place = { $number } of { $count }
think = Think, then press the arrow.
tempting = First, a try that misses.
suppose = Suppose that you play { $move }.
instead = So go back, and try { $move } instead.
score = You have { $own } and I have { $other }, with { $count } squares left. It's your move.

## Chapter 1

moves = Moves before discs
    .text =
        You can't pass when you have a move. So if I have only bad moves, I must play one. Most good play is a way of
        leaving the other side with nothing good to do.

discs = The score means little
    .text =
        A disc is yours only until someone flips it, and most discs flip many times. The more I have, the more you can
        trap. The fewer you have, the less there is for me to trap.
    .advice = Don't be frightened of being behind, or proud of being ahead. Only the last count matters.

mobility = Count the moves
    .text =
        With ten moves to choose from, one of them is probably good. With two, you may have to hand over a corner.
        Players call having choices mobility.
    .advice = Before you play, picture the board after your move, and count my answers. Fewer is better.

frontier = Play quiet moves
    .text =
        I can only play next to one of your discs. So your discs that touch an empty square are the ones that give me
        moves. They are your frontier. A quiet move flips on the inside, and adds little to it.
    .advice = Look for a move that flips discs with no empty square round them. That matters more than how many it flips.

centre = Start in the middle
    .text =
        A small, joined-up group in the middle has my discs all round it, so it has moves in every direction. Discs
        that wander outwards soon end up in the open.
    .advice = For your first few moves, stay in the middle squares, the sweet sixteen, and flip only one or two.

wall = Leave my walls standing
    .text =
        A long row of my discs out in the open is a wall. I can't play behind it, because there's nothing of yours
        there to trap. You can, whenever you like.
    .advice = Play somewhere else for as long as you safely can. And try not to build a wall of your own.

tempo = Find a waiting move
    .text =
        Often neither of us wants to move, because every move opens something up. A waiting move opens nothing, and
        hands the trouble back. Players call that gaining a tempo.
    .advice = Count the waiting moves that each of us has left. Whoever runs out first must give something away.

pass = Make me pass
    .text =
        A squeeze can go so far that I have no move at all. Then you play twice running, and I can't answer your first
        move before you make the second.
    .advice = When I have only a move or two, find the discs that I need for them, and flip those.

wipeout = But keep a few
    .text = Having few discs is good, but having none loses at once. That is a wipeout. In the picture, I have let myself run too low.
    .advice = When either side is down to a handful, check whether one move could flip them all.

## Chapter 2

quiet-fight = The fight for quiet moves
    .text =
        Once both players know about quiet moves, there are never enough to go round. Before each move, ask which one
        I want next. Then spoil it, or get there first.

access = Take away the way in
    .text =
        To play on a square, I need a line of your discs with one of mine at its far end. Often there is just one such
        line. Players call it my access to the square.
    .advice = Follow the line from the square that I want, and flip the disc at its end. Check that you open no new line.

poison = Poison my move
    .text =
        I have to flip everything that I trap. So one more of your discs, in the right place, can turn my quiet move
        into one that flips all over the frontier.
    .advice = If you can't stop my quiet move, give it something more to flip.

free-move = Save your spare moves
    .text =
        A quiet move that only you can play is a spare move. I can't take it, so you can often leave it for later.
        Players call it a free move.
    .advice = First take the good squares that we both want. Spend the spare move when you have nothing else.

## Chapter 3

rim = Corners and edges
    .text =
        A disc on an edge can only be flipped along that edge, and a disc in a corner can't be flipped at all. This is
        where extra moves turn into discs that last.

corner = Win corners a move early
    .text =
        A careful player never just gives you a corner. You get one by preparing a line to it that I can't spoil, or
        by leaving me no other move.
    .advice = Check two things every turn: can I reach a corner after your move, and could you reach one after mine?

beside-corner = Keep clear of empty corners
    .text =
        I can only hop into a corner over one of the three squares beside it. The diagonal one, the X-square, is the
        most dangerous. The two on the edges are the C-squares.
    .advice = Flipping a disc there is as risky as playing there. If I sit beside an empty corner, leave me sitting.

safe-discs = Grow safe rows
    .text =
        An unbroken row along the edge from your corner can never be flipped. Players call such discs stable. They
        still count at the end, and they are what a corner is for.
    .advice = Build outwards from your corner with no gaps. These moves often give me nothing new, too.

edge = Have the last word on an edge
    .text =
        A fight on an edge goes back and forth until one side can't flip any more. If you start the fight and finish
        it, you gain a move as well as the edge.
    .advice = Before you play on an edge, look at both ends of the row that you will have. Can I flip it back?

wedge = Wedge into gaps
    .text =
        A disc that lands on an edge between two of mine is a wedge. I have no room to trap it, and it gives you a
        line towards the corners.
    .advice = Look for a gap of one square in my edge, and don't leave one in yours.

unbalanced-edge = Attack an unbalanced edge
    .text =
        Five in a row on an edge, with both corners empty, leaves a gap next to one corner. If I take that corner, you
        wedge into the gap, and then the far corner and the rest of the edge are yours.
    .advice = Offer me the corner by the gap. First make sure that you will really be able to play in the gap.

diagonal = Hold the long diagonal
    .text =
        To hop over your X-square, I need a disc further along the same diagonal. If you own every disc on it, your
        X-square is safe for now, and you have gained a move.
    .advice = Check whether I can flip my way back onto the diagonal. When I hold one, look for the flip that cuts it.

stoner-trap = The Stoner trap
    .text =
        This trap is named after the player John Stoner. First you take an X-square, holding the diagonal. Then you threaten the far corner of an edge beside it. If I
        flip your threat, I flip your X-square too, and you take the near corner over it.
    .advice = Either way you get a corner. Check each of my answers on that edge, because one safe answer spoils the trap.

## Chapter 4

ending = The ending
    .text =
        At last the discs count. The empty squares break up into regions, whose squares touch at a side or a
        corner. Whoever moves last in a region usually keeps what they flip.

counting = Count it out
    .text =
        With only a few squares left, there's no need to guess. Add what you flip, and take away what I flip back.
        The biggest flip often loses.
    .advice = Start with two or three empty squares. Picture each flip before you count the next move.

parity = Odd and even
    .text =
        In a region of three, it usually goes you, me, you. In a region of two, it goes you, me. So whoever starts an
        odd region tends to finish it. Players call this parity.
    .advice = Count the squares in each region. Play in the odd ones, and leave the even ones for me.

order = Get the order right
    .text = Two good moves can win in one order and lose in the other, because each flip changes what can be played next.
    .advice = Ask which of the two I could take or spoil. Play that one first.

swindle = Swindles
    .text =
        Odd and even only work if we can both get in. If your first move in a pair leaves me nothing to trap from the
        other square, you get both. That is a swindle.
    .advice = In every small region, check that the answer is really a legal move, for me and for you.

trade = Trade a corner
    .text =
        A corner is worth only the discs and moves that it brings. Late in the game, giving one up is often the only
        way to win. Players call it a sacrifice.
    .advice = Know what you will get before you offer it: another corner, a wedge, or the last move in the region.
