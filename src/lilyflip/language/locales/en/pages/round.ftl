### Pair everyone, on the teacher's page. A $name is a pupil's, unless a comment says otherwise.

title = Class games
who = Who plays: { $count } of { $all }
    .help = Those who have Lilyflip open are ticked for you. Tick anyone who will play on a real board.
    .all = Tick everyone
    .here = Only those here
by = How to pair
    .strength = By strength
    .swiss = By points (Swiss)
teach = Allow Teach me
pair = Pair everyone
too-few = Tick at least two pupils first.
early =
    { $count ->
        [one] One game has no result yet
       *[other] { $count } games have no result yet
    }
    .warning = If you pair now, those who are ticked go straight to their new games. You can still enter the missing results later.
    .yes = Pair anyway
unanswered = The Lilyflip server didn't answer. Please try again.
refused = That didn't work: { $cause }.

## The boards

which = Round
    .one = Round { $number }, { $date }
progress = Finished: { $done } of { $all }
cancel = Remove round
    .sure = Remove round { $number }?
    .warning = Its games stop, and its results leave the standings.
    .yes = Yes, remove it
board = Board { $number }
# Here $name is a level's.
hop = Hop ({ $name })
removed = (removed)
fresh = No moves yet
won = { $name } won
draw = A draw
helped = the pupil had help
enter = Enter a result
    .counts = Save the score
    .withdraw = Take my result back

## The standings. $name is the class's.

standings = Standings
    .title = { $name }: standings at round { $number }
    .place = Place
    .name = Name
    .points = Points
    .games = Games
    .tie-break = Tie-break
    .rule = A win is one point, and a draw is a half. The tie-break adds up the points of each pupil's opponents. Hop or a creature counts as having the pupil's own.
    .print = Print
afresh = Begin afresh
    .sure = Begin the standings afresh?
    .warning = Every round and every point is erased, and games in progress stop. Pupils keep their finished games in My games.
    .yes = Yes, erase the standings
