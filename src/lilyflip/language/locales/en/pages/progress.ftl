### The page Progress.

title = Progress: Lilyflip
heading = My progress
    .named = { $name }'s progress
to-export = Go to Export

strength = Strength
    .near = Nearest level: { $level }
    .none = Finish a game with little help, and your strength will show here.
    .note = A win never lowers it. A game counts if you used Teach me and Undo no more than five times.
    .mark = { $level } { $mark }
    .graph =
        { $count ->
            [one] After one game, your strength is { $last }.
           *[other] Over { $count } games, your strength went from { $first } to { $last }.
        }
    .early = It takes three games to tell. Show Hop's first guess

results = Results
    .level = Against
    .won = Won
    .drawn = Drawn
    .lost = Lost
    .mixed = Other games
    .uncounted =
        { $count ->
            [one] { $count } game with Hop does not count towards your strength. A game counts if you play all of it at one level, with little help, and don't lose on time.
           *[other] { $count } games with Hop do not count towards your strength. A game counts if you play all of it at one level, with little help, and don't lose on time.
        }

done = Lessons and puzzles
    .lessons = { $done } of { $all } lessons done
    .puzzles =
        { $count ->
            [one] { $count } puzzle solved
           *[other] { $count } puzzles solved
        }
    .endgames =
        { $count ->
            [one] { $count } endgame won
           *[other] { $count } endgames won
        }

ideas = Ideas in your games
    .strong = You're good at
    .weak = Worth practising
    .tally = Found: { $found }. Missed: { $missed }.
    .lesson = Lesson
    .puzzles = Practise
    .none = After a few more games, Hop will show what you're good at, and what to practise.
    .looking =
        { $count ->
            [one] Hop is looking through { $count } game…
           *[other] Hop is looking through { $count } games…
        }

badges = Badges
    .earned = (earned)
    .ahead = (not yet)
