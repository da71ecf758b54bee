### Why a page's request is refused. "start", "diagonal", "victorian", "content", "hop" and "moves" are the API's words.

bad-start = start is not "diagonal", "victorian" or a position: { $cause }
too-large = the content is larger than { NUMBER($most, useGrouping: 0) } bytes
not-base-64 = content is not base 64: { $cause }
shutting-down = the server is shutting down

## Lessons

no-lesson = there is no lesson { $text }: the lessons are { $lessons }
no-task = the lesson { $lesson } has tasks 1 to { $count }, not { $text }
no-pass = this task does not offer a pass

## Puzzles

no-puzzle = this version of Lilyflip has no puzzle { $id }
not-the-solution = moves must be the start of the solution, and end where the player has a move to find
whose-mistakes = hop must be black or white, so that it is clear whose mistakes to find

## Endgame practice

too-many-empties = without its compiled kernel, Lilyflip plays endings of up to { $most } empty squares
not-winning = moves must end where the player has a move to make, and can still win
not-best = moves must end where the player has a move to make, and can still get the best result

## The opening trainer

no-opening = there is no opening { $text }
off-the-line = moves must begin with those of the opening
line-finished = moves must end where the player has a move to find

## Set work

no-work = this version of Lilyflip knows no work { $text }
