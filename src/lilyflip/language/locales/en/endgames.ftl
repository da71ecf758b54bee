### Playing out a won ending. Hop defends. $own is the player's count, and $other is his.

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

count =
    .own = You play { $move } and flip { $count }: { $own } for you, { $other } for me.
    .other = I play { $move } and flip { $count }: { $own } for you, { $other } for me.
    .own-again = I have to pass.
    .other-again = You have to pass.
    .won = That's the end, and you win.
    .lost = That's the end, and I win.
    .drawn = That's the end, and it's a draw.
