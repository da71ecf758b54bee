### Set work and how a pupil stands. These are short labels, for the path and for a teacher's table.
### $level is a creature's name, or one of Hop's levels, as $kind says.

lesson = Lesson: { $title }
game =
    { $kind ->
       *[level] Play Hop at { $level }
        [creature] Play { $level }
    }
puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
    .themed = { puzzles }: { $theme }

standing =
    .none = Not yet
    .part = { $done } of { $all }
    .done = Done
    .won = Won
    .played = Played

stop =
    { $kind ->
       *[level] { $number } of { $all }: Hop at { $level }
        [creature] { $number } of { $all }: { $level }
    }
    .top = The top of the path

stuck =
    .task = Lesson: { $title }, task { $number }
    .puzzle = Puzzle: { $theme }
    .opponent =
        { $kind ->
           *[level] Lost to Hop at { $level } { $count } times running
            [creature] Lost to { $level } { $count } times running
        }
