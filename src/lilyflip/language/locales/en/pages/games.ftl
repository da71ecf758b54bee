### The page My games.

title = My games: Lilyflip
heading = My games
none = No games yet! Play one, and I'll keep it here for you.
unfinished = Unfinished
finished = Finished
deleted = Deleted lately
    .note = A deleted game can be put back for 30 days.
    .remove = Remove them for good
erasing =
    { $count ->
        [one] Remove { $count } game for good?
       *[other] Remove { $count } games for good?
    }
    .warning = The moves and names will be erased, and cannot be put back. Your results stay as they are.
lost = The browser has erased some of your games.
    .import = Import a file
    .forget = I have no export
more = Show more

card =
    .with-hop = With Hop ({ $levels })
    .between = { $black } and { $white }
    .label = { $title }, { $when }
    .score = { $standing } · { $first }{ "\u00a0" }to{ "\u00a0" }{ $second }
    .stopped =
        { $ending ->
            [time] { $standing } · on time
            [resignation] { $standing } · by resignation
           *[other] { $standing } · unfinished
        }
    .in-room = On two devices. Resume to see the latest move.
    .other-line = Another way it went
    .gone = Deleted
    .back = It is back in your games.
    .resume = Resume
    .delete = Delete
    .put-back = Put it back
    .with-creature = With { $levels }

backup = Export puts all your games and progress in one file. Import adds such a file to what is here.
teacher-only = Only the teacher, or the computer that runs Lilyflip, can remove games for good.
