### The opening trainer. $name and $other are from openings.ftl.

start = Let's practise the { $name }. You're { side }.
returning = You missed this one before.
played = I played { $move }.
shown = The move is { $move }.

follow = Which move leads to the { $name }?
arrived = That's the { $name }! Now find a good way on.
go-on = Find a good move.

right =
    { PICK($variety, 3) ->
        [1] Yes, { $move }!
        [2] That's right, { $move }.
       *[3] Good, { $move }.
    }
transposes = Yes, { $move } gets there too, in another order.
playable = { $move } will do, though my book prefers { $best }.
another = { $move } makes the { $other }, but the { $name } goes another way. Try again!
elsewhere = { $move } is a sound move, but the { $name } goes another way. Try again!

finished = That's the end of this line, which is called the { $name }.
standing =
    .level = The game is about level.
    .ahead = You're about { $count } ahead.
    .behind = You're about { $count } behind.

# For one of the player's own studies.
study =
    .start = Let's practise your study. You're { side }.
    .follow = What does your study play here?
    .elsewhere = { $move } is a sound move, but your study goes another way. Try again!
    .finished = That's the end of this line of your study.
