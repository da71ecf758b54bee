### The game in a terminal, and the command `review`. What a player types stays as it is: hint, undo, level, save, new,
### help, quit, y, and the levels' names. A line must fit 80 columns, or be able to wrap.

hop-says = Hop: { $words }
sorry = Sorry, { $cause }.
unknown = { $text } is not a square from a1 to h8, or a command. Try help
pass = You may pass only when you have no move, and then it is done for you.

# Each follows its command.
help =
    .move = Play a square that has a dot. [ ] marks the last move.
    .hint = Hop puts a * on a good move, and says why.
    .undo = Take back your last move.
    .level = Choose from { $levels }.
    .save = Save the game, to carry on later.
    .new = Start again.
    .quit = Leave, and print the moves.

prompt =
    .first = { side }, type a square such as { $square }
    .over = Type new, undo, save or quit
seat =
    .hop = Hop ({ $level })
    .you = You

undone = Took back { $moves }.
    .nothing = you have no move to take back
level =
    .none = two people are playing, so there is no level
    .unknown = { $text } is not a level: choose from { $levels }
    .changed = The level is now { $level }.
    .current = The level is { $level }. Type level and one of { $levels }.
give-up = Give up this game?
save =
    .replace = { $file } already exists. Replace it?
    .kept = Not saved: { $file } is as it was.
    .failed = Could not save { $file }: { $cause }.
    .still-here = Your game is still here. Try save with another name.
    .no-file = it is not an ordinary file
    .read-only = it is read-only
    .no-folder = there is no such folder
    .forbidden = writing there is not allowed
    .full = the disk is full
    .done = Saved. To carry on later: { $command }
    .lost = The file cannot hold everything about the game, such as who played it.
transcript = Transcript: { $moves }
    .earlier = Earlier game: { $moves }
    .empty = Transcript: (no moves)

## A review

heading = { $place }: { $names }
players = { $black } against { $white }
to-move = { side } ({ $letter }) to move
verdict =
    { $verdict ->
        [forced] forced
        [best] best
       *[good] good
        [slip] slip
        [mistake] mistake
        [blunder] blunder
    }
turning-point = Move { $number }: { side } played { $move }, a { verdict }. * is better.
sequel = What could follow: { $moves }
better = { $move } is better by { $loss }
losses = { side } lost { $midgame } discs in the midgame and { $endgame } in the endgame.
accuracy = Accuracy: { $marks }
    .mark = { side } { $percent }%

## What `hint` and `review` were given to read

input =
    .line = { $name }, line { NUMBER($number, useGrouping: 0) }
    .game = { $name }, game { NUMBER($number, useGrouping: 0) }
    .empty = { $name } holds no position or game
    .too-few = there is no game { NUMBER($number, useGrouping: 0) }: the input holds fewer
    .standard-input = standard input
    .unknown = { $text } is not a file, a position or a game

## An install without its compiled kernel. It is said on one line.

slow-kernel =
    .unbuilt = Lilyflip's fast part could not be compiled when it was installed. { slow-kernel.remedy }
    .unloadable = Lilyflip's fast part is installed, but cannot be loaded ({ $cause }). { slow-kernel.remedy }
    .remedy = So Hop searches a hundredth as much, and his advice and his strongest levels are weaker. To mend it, install a C++20 compiler (GCC or Clang), and run "LILYFLIP_REQUIRE_NATIVE=1 pip install --force-reinstall --no-cache-dir ." in Lilyflip's source folder. To carry on without this message, set LILYFLIP_KERNEL=python.
