### The review page. Here $person can also be "named": a player whose $name is in the game's file.

title = Review a game: Lilyflip
heading = Review a game

## Hop

welcome = Show me a game, and I'll find the moments that mattered.
working = Let me look at every move…
whose = Whose moves shall we look at?
beginning = This is how the game began.
retry = Let's turn back time! Can you find a better move? Tap a dot.

## Opening a game

paste = Paste a game
    .submit = Review it
    .choose = Choose a file
    .formats =
        Or drop files on this page: a list of moves, PGN, GGF, SGF, WTHOR, Othello Quest or CSV, up to
        { $megabytes }{ "\u00a0" }MB.
mine = These are all mine
    .name = Which name is yours?
    .option = { $name } ({ $games })
    .keep = Keep my games
    .limit = The latest { $most } finished games with this name go into My games. They do not change your strength.
    .nameless = These games name no players. Open one, and keep it from its review.
    .kept =
        { $count ->
            [0] No new game was kept.
            [one] { $count } game was kept.
           *[other] { $count } games were kept.
        }
    .known = Already there: { $count }.
    .others = Not yours: { $count }.
    .unfinished = Unfinished, so left out: { $count }.
    .older = Older, and over the limit: { $count }.
    .unreadable = Could not be read: { $count }.
several = Which game?
    .search = A player's name, or a game's number
    .placeholder = Name or number
    .find = Find
    .none = No game has that name or number.
    .more = More games
# A row of the list ends with these labels, and the result that the file gives.
found =
    .number = Game { $number }
    .length =
        { $count ->
            [one] { $count } move
           *[other] { $count } moves
        }
    .problem = has a problem
    .separator = { " · " }
    .position = A position
bad-file =
    .refused = That can't be opened: { $cause }.
    .large = That can't be opened: it is larger than { $megabytes } MB. A large base of games can be added to the analysis board.
    .many = Those can't be opened together: there are more than { $most } files.
bad-game = This game has a problem ({ $cause }).
    .offer =
        { $count ->
            [one] Review the first move
           *[other] Review the first { $count } moves
        }
    .note = Only the legal part is here ({ $cause }).
bad-link =
    .unsaved = That game is not among the games saved in this browser.
    .unplayed = That game has no moves to review yet.
    .field = The “{ $field }” in that link isn't one that Lilyflip knows, so it was left out.

## Above and below the board

progress = Looking at each move
stops = Moments that mattered
    .summary = Summary
    .praise = Well done
move = Move { $number }
start = Start
step = Step { $step } of { $steps }
score = { $black }–{ $white }
verdict =
    { $verdict ->
        [forced] No choice
        [best] Best
       *[good] Good
        [slip] Slip
        [mistake] Mistake
        [blunder] Blunder
    }
# A small screen leaves out the words between $optional and $end.
lesson = Lesson{ $optional }: { $title }{ $end }
    .label = Lesson: { $title }
practise = Practise
    .label = Practise: { $title }
## Buttons

show-me = Show me
another = Another game
why = Show why
again = Try again
better = Better move
next-step = Next step
step-back = Step back
done = Done
back = Back
answer = Show the answer
next-move = Next move
next = Next
explore = Explore here
new-game = New game
what-next = What next?
change-sides = Review the other side

## The report

fold = The game in detail
graph = Who was winning?
    .label = Winning chances, move by move
    .estimated = Hop's guess
    .solved = Solved to the end
    .good-for =
        { $person ->
            [hop] Good for Hop
            [you] Good for you
            [named] Good for { $name }
           *[player] Good for { side }
        }
# The graph at one move, in words. The side is the one under review, or in .solved the one that wins.
reading =
    .start = The start
    .unjudged = Move { $number }, { $move }
    .estimated =
        { $person ->
            [hop] { judged-move }, about { $chance }% for Hop
            [you] { judged-move }, about { $chance }% for you
            [named] { judged-move }, about { $chance }% for { $name }
           *[player] { judged-move }, about { $chance }% for { side }
        }
    .draw = { judged-move }, solved as a draw
    .solved =
        { $person ->
            [hop] { judged-move }, solved: +{ $margin } for Hop
            [you] { judged-move }, solved: +{ $margin } for you
            [named] { judged-move }, solved: +{ $margin } for { $name }
           *[player] { judged-move }, solved: +{ $margin } for { side }
        }
# Shorthand for the entry above. Another language need not have it.
judged-move =
    Move { $number }, { $move }: { $verdict ->
        [forced] no choice
        [best] best
       *[good] good
        [slip] slip
        [mistake] mistake
        [blunder] blunder
    }
accuracy = Accuracy
    .value = { $percent }%
    .note = Choose whose moves to review.
record = About this game
    .result = The record says: { $result }.
    .more = There is more under “The game in detail”.
keep = Keep in My games
    .as = It will be kept with you as { $name }, and will count in your progress.
    .done = This game is in My games.
opening = The opening
    .practise = Practise this opening
moves = Every move
deep = Deep review
    .note = Slower, and exact for more of the ending
dealt = The first eight moves were dealt
    .note = Nobody is blamed for them
was-dealt = Dealt
losses =
    .lost = Score lost
    .midgame = Midgame
    .endgame = Endgame

# $name is a study's, and $moves are the one or more that it has in place of $move.
repertoire = Your repertoire
    .player = You left “{ $name }” at move { $number }, with { $move }. It has { $moves } there.
    .opponent = Your opponent left “{ $name }” at move { $number }, with { $move }. It only has { $moves } there.
    .ended = This game followed “{ $name }” to the end of a line, at move { $number }.
    .stayed = This game never left “{ $name }”.
    .from-there = Drill it from there
    .drill = Drill it
