### Playing out an ending. Hop defends. $own is the player's count, and $other is his.

start = You're { side }, with { $count } squares left, and you can win this. I'll defend perfectly, so think before each move!
resumed = You can still win this one. Your move!

kept =
    { PICK($variety, 3) ->
        [1] Good, { $move } keeps the win.
        [2] Well played! With { $move } you're still winning.
       *[3] Yes, { $move } works.
    }
shown = The best move is { $move }.
won = The game is over, and you beat my best defence, { $own } to { $other }!

slipped =
    .loss = Oh! { $move } lets the win slip. I counted it out, and now I can win, { $other } to { $own }.
    .draw = Oh! { $move } lets the win slip. I counted it out, and now I can draw, { $other } to { $own }.
    .from-draw = Oh! { $move } lets a draw slip. I counted it out, and now I can win, { $other } to { $own }.
    .from-loss = There was no win or draw, but you could have lost by just { $count }. After { $move } I can win { $other } to { $own }.

count =
    .own = You play { $move } and flip { $count }: { $own } for you, { $other } for me.
    .other = I play { $move } and flip { $count }: { $own } for you, { $other } for me.
    .own-again = I have to pass.
    .other-again = You have to pass.
    .won = That's the end, and you win.
    .lost = That's the end, and I win.
    .drawn = That's the end, and it's a draw.

## An ending that may be won, drawn or lost. Hop does not say which until the player slips or the game ends.

mixed =
    .start = You're { side }, with { $count } squares left. Win if you can, or else draw, or else lose by as little as you can.
    .resumed = The best result is still in reach. Your move!
    .kept = Good, { $move } keeps the best result in reach.
held =
    .draw = It's a draw, { $own } to { $other }, and that was the best result there was. Well held!
    .loss = I win, { $other } to { $own }, but nobody could have done better against my best play. Well fought!

## The counting drill. $numbers are those of the moves that follow a pass.

drill =
    .ask =
        { $count ->
            [one] You're { side }. Play the numbered move in your head. How many { points } do you end with?
           *[other] You're { side }. Play the numbered moves in your head. How many { points } do you end with?
        }
    .i-pass =
        { $count ->
            [one] I pass before move { ALL($numbers) }.
           *[other] I pass before moves { ALL($numbers) }.
        }
    .you-pass =
        { $count ->
            [one] You pass before move { ALL($numbers) }.
           *[other] You pass before moves { ALL($numbers) }.
        }
    .right = Yes, you end with { $own }!
    .wrong = Not { $answer }: you end with { $own }. Step through it with me.
    .start = You start with { $own }.
    .gain = You play { $move } and flip { $count }. With the one you put down, that's +{ $change }, so you have { $own }.
    .loss = I play { $move } and flip { $count }. That's −{ $change }, so you have { $own }.
