### The lessons page. The lessons themselves are in ../lessons.ftl.

title = Lessons: Lilyflip
    .lesson = { $title }: Lilyflip
heading = Lessons
name = Learn to play
    .lesson = { $number }. { $title }
no-such-lesson = There is no lesson at that address, so here is your next one.

task = Task { $number } of { $count }
    .solved = Task { $number } of { $count }, solved
    .none = No task yet
course = The course
    .progress = { $done } of { $count } done
    .done = (done)

## Hop

answer = Try the square with the star.
    .spoken = The star is on { $square }.
    .pass = You can't trap anything here, so press Pass.
finished = That's every lesson done! Shall we play a game?

## Buttons

reveal = Show me
again = Try again
pass = Pass
next = Next
once-more = Once more
next-lesson = Next lesson
to-play = Play a game
to-puzzles = Solve puzzles
way-back = Back to the review
    .move = Back to move { $number }
