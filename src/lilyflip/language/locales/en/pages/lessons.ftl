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
course = Lessons
    .progress = { $done } of { $count } done
    .done = (done)
    .skipped = (skipped)
    .next = (next)
courses =
    .first = First steps
    .second = Outplay Hop
    .third = Club strength
to-path = Your path
skip = I know the rules
    .whole = Skip the lessons on the rules

## Hop

answer = Try the square with the star.
    .spoken = The star is on { $square }.
    .pass = You can't trap anything here, so press Pass.
lesson-done = Lesson done!
read-more = Read more
finished = That's every lesson done! Shall we play a game?

## Buttons

reveal = Show me
again = Try again
pass = Pass
next = Next
once-more = Once more
next-lesson = Next lesson
to-play = Play a game
practise = Practise this
play-on = Win it from here
way-back = Back to the review
    .move = Back to move { $number }
