### The page Learn, which shows the path.

title = Learn: Lilyflip
heading = Your path
place = Played before? Find your place
work = Set for you
level =
    .easy = Learn the rules, then play Hop at his gentlest.
    .medium = Hop knows about corners now, but he still slips.
    .hard = Hop plans ahead, and plays the ending well.
    .expert = Hop plays like a strong club player.
    .master = Hop at his very best.
with-hop = Hop: { $level }
step =
    .lesson = Lesson: { $title }
    .puzzles = Puzzles
    .play = Play { $name }
    .play-hop = Play Hop
    .count = { $done } of { $all }
    .done = (done)
    .next = Next
stop =
    .beaten = Beaten
    .helped = Beaten with help
more = More to learn
    .lessons = All the lessons
