### The puzzles page. What Hop says about a puzzle is in ../puzzles.ftl.

title = Puzzles: Lilyflip
heading = Puzzles
puzzle = Puzzle
difficulty = Difficulty { $stars } of { $most }

hint = Hint
reveal = Show me
again = Try again
explore = Explore
skip = Skip
next = Next puzzle

choice = Choose what to solve
    .theme = Theme
    .any-theme = All themes
    .difficulty = Stars
    .own-level = My level
    .stars =
        { $count ->
            [one] 1 star
           *[other] { $count } stars
        }
    .go = Solve these
    .learned = From your lessons
    .others = Other themes

purpose =
    .to-review = Back to the review
    .to-report = Back to the report
    .report = Your mistakes: { $number } of { $all }
    .to-path = Back to the path
    .solved = { $done } of { $all } solved
    .work = Set for you: { $number } of { $all }
    .placing = Find your place: puzzle { $number }

returned = Back for another go
returning =
    { $count ->
        [one] One that you missed is due back today.
       *[other] { $count } that you missed are due back today.
    }

more = More to solve
endgames = Endgame practice
    .note = Win a won game
daily = Today's puzzle
    .solved = Solved! More tomorrow
own = From my games
    .waiting = { $count } to put right
    .unseen = Let Hop look
    .none = None waiting
    .looking = Let me look through your games…
    .spotless = I have no mistakes of yours to show you. Play a game with me, then look again!

progress = Your progress
    .solved = Solved
    .days = Daily puzzles
    .level = Your level
trail = Your latest puzzles
    .result =
        { $result ->
            [clean] Solved at the first try
            [solved] Solved
           *[unsolved] Not solved yet
        }

refused = Hop can't set a puzzle: { $cause }.
bad-link =
    .unknown = That link's puzzle isn't in this Lilyflip, so here is another.
    .unsaved = That puzzle is from a game that isn't saved in this browser, so here is another.
    .choice = That link asks for a theme or stars that I don't have, so here is another puzzle.
    .empty = That link names no puzzle, so here is another.
