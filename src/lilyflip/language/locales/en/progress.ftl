### A player's next step. Hop says the sentence, at the end of a game too, where it has two short lines at most.
### The label is a link.

first = Let's play a game, you and I! Then I can show you how you're doing.
    .label = Play with Hop
again = Shall we try that again?
    .label =
        { $kind ->
           *[level] Play Hop at { $level }
            [creature] Play { $level }
        }
harder = You're ready for your next game.
    .label =
        { $kind ->
           *[level] Play Hop at { $level }
            [creature] Play { $level }
        }
build-up = First, win one with little help from me.
    .label =
        { $kind ->
           *[level] Play Hop at { $level }
            [creature] Play { $level }
        }
gentler = Would you like a closer game?
    .label = Try Match me
review = Shall we see where the game turned?
    .label = Look at it with me
lesson = Are you ready for your next lesson?
    .label = Lesson: { $title }
needed = I know a lesson that will help in your games.
    .label = Lesson: { $title }
daily = Have you seen today's puzzle?
    .label = Today's puzzle
puzzles = Let's practise your new idea.
    .label = Solve a few puzzles
work = You have some work to do. Shall we start?

new-badge = New badge: { $badge }!
badge =
    .first-game = Finish a game
    .beat-easy = Beat Easy
    .beat-medium = Beat Medium
    .beat-hard = Beat Hard
    .beat-expert = Beat Expert
    .first-course = Finish the first course
    .all-courses = Finish every course
    .puzzles = Solve 50 puzzles
    .endgames = Win 10 endgames

# Given to an imported player who has no name.
numbered-player = Player { $number }
