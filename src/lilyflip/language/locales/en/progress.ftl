### A player's next step. Hop says the sentence, at the end of a game too, where it has two short lines at most.
### The label is a link.

first = Let's play a game, you and I! Then I can show you how you're doing.
    .label = Play with Hop
again = Shall we have another game?
    .label = Play with Hop
harder = You're ready for a harder game.
    .label = Try { $level }
between = The next level is a big jump, but I can meet you halfway.
    .label = Try Match me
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
puzzles = I've picked some puzzles that will help in your games.
    .label = Try them

# Before the next step, if the game that has just ended earned a badge.
new-badge = You've earned a new badge!

# Given to an imported player who has no name.
numbered-player = Player { $number }
