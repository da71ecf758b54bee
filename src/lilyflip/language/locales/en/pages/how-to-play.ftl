### The page How to play. The rules work out the squares and numbers in the captions.

title = How to play Reversi: Lilyflip
heading = How to play
welcome = Trap the other side's discs between two of yours, and they flip over to your colour. Whoever has more at the end wins!

rules = The rules
    .pieces =
        { $look ->
           *[pond]
                Each piece is a disc with two faces, one dark and one light. On the pond, the dark face is a green lily
                pad and the light face is a pink lotus flower. A letter and a number name each square: d3 is in column
                d, row 3.
            [classic]
                Each piece is a disc with two faces, one dark and one light. A letter and a number name each square: d3
                is in column d, row 3.
        }
placing = 1. Take turns placing one disc
    .text =
        The game starts with four discs in the middle, and { black } goes first. Your new disc must
        { $strong }trap{ $end } a straight line of the other side's discs between itself and another of yours. The line
        can run across, up and down, or diagonally.
    .before = The dots show where { black } can play: { ALL($squares) }.
    .after = { black } plays d3. That traps { ALL($squares) }, which flips.
flipping = 2. Every trapped disc flips
    .text =
        One move can trap lines in several directions, and they all flip. A line must have no gaps. Only the disc that
        you have just placed does any trapping, so one flip never sets off another.
    .before = { black } plays on the star, c6, and traps { ALL($squares) }.
    .after = They all flip. The discs on c4 and c5 stay, because of the gap on c3.
passing = 3. No move? You pass
    .text = If you can't trap anything, your turn is skipped and the other side goes again. If you can move, you must.
winning = 4. Most discs wins
    .text =
        The game ends when neither side can move. Usually the board is full, but it can end sooner: one side may have
        no discs left, or both may be stuck. Count the discs. If the counts are equal, it's a draw.

tips = Hop's three tips
corners = 1. Take corners
    .text =
        A disc in a corner can never be trapped, so it is yours for good. It also protects the discs that you line up
        beside it along the edges.
beside-corners = 2. Stay off the squares beside an empty corner
    .text = A disc there can be the stepping stone that gives the corner away. The diagonal square is the worst of the three.
    .marks = Go for the stars. Take care on the dashed squares, and most of all on the crosses.
    .gift = { white } went on b2. Now { black } can take the corner.
few-flips = 3. Don't flip all you can
    .text =
        An early lead means little, because discs flip back. The more discs you have on the outside, the more the other
        side has to trap. Keep their choices few, and sooner or later they will have only bad ones.
    .greedy = { black } plays { $move } and flips { $flips }. { white } has { $choices } choices.
    .quiet = { black } plays { $move } and flips { $flips } instead. { white } has only { $choices } choices.

further = Want to win more?
    .text = The { $link }strategy guide{ $end } shows how good players think, with boards that you can step through.

questions = Questions
illegal = Why can't I play where I want?
    .text = A move has to trap at least one disc. The dots show every square that does. Tap any other square, and Hop tells you what is missing.
choosing = Can I choose which discs to flip, or skip my turn?
    .text = No. Everything that you trap flips, and you may pass only when you have no move.
twice = Why did Hop move twice?
    .text = You had no move, so you passed. Hop says so when it happens.
between = I played between two of Hop's discs. Why didn't mine flip?
    .text = Only the disc that has just been placed traps anything. Stepping in between is safe, for now.
ahead = I was far ahead. How did I lose?
    .text = Only the last count matters, and the last few moves can flip half the board. Try the third tip, or press Teach me to see what Hop would do.
tournament = What is tournament scoring?
    .text = If the game ends with empty squares, they count for the winner, and a draw is 32 to 32. It changes the score, but never who wins.
victorian = What is the Victorian start?
    .text = The board starts empty. The players take turns filling the four centre squares, two discs each, and nothing flips until all four are full.
keyboard = Can I play with a keyboard?
    .text = Yes. Tab to the board, move with the arrow keys and play with Enter. Or just type a square's name, such as d3.
saving = Is my game saved?
    .text = Yes, after every move, in this browser. Close the page, and the game will be there when you come back.

history = Where it comes from
    .text =
        Reversi appeared in England in the 1880s. Two men, Lewis Waterman and John W. Mollett, each claimed to have
        invented it. Their game began on an empty board, as the Victorian start does here. The fixed start, with four
        discs in the middle, came with the Japanese version of the 1970s, sold as Othello.
