### The page My games.

title = My games: Lilyflip
heading = My games
to-review = Review any game
none = No games yet! Play one, and I'll keep it here for you.
unfinished = Unfinished
finished = Finished
deleted = Deleted lately
    .note = A deleted game can be put back for 30 days.
    .remove = Remove them for good
more = Show more

card =
    .with-hop = With Hop, { $levels }
    .label = { $title }, { $when }
    .score = { $standing } · { $first }{ "\u00a0" }to{ "\u00a0" }{ $second }
    .gone = Deleted
    .back = It is back in your games.
    .resume = Resume
    .delete = Delete
    .put-back = Put it back

backup = Keep them safe
    .note =
        Your games and progress are saved in this browser only. Export puts them all in one file. Import adds such a
        file to what is here.
export = Export
    .nothing = There is nothing to export yet.
    .done = Look for { $file } in your downloads.
import = Import
    .checking = Checking the file…
    .foreign = “{ $file }” is damaged, or wasn't made by Export. For a game from another program, use Review any game. Nothing was changed.
    .newer = “{ $file }” is from a newer Lilyflip. Update this one to import it. Nothing was changed.
    .damaged = “{ $file }” is damaged. Nothing was changed.
    .known = Everything in that file is here already.
    .games =
        { $count ->
            [one] Brought in { $count } game.
           *[other] Brought in { $count } games.
        }
    .added =
        { $count ->
            [one] Brought in { $count } other record, such as settings or progress.
           *[other] Brought in { $count } other records, such as settings or progress.
        }
    .aside =
        { $count ->
            [one] Set aside { $count } record: damaged, newer, or at odds with what is here.
           *[other] Set aside { $count } records: damaged, newer, or at odds with what is here.
        }
    .failed =
        { $count ->
            [one] Could not save { $count } record: storage is full or switched off. Keep the file.
           *[other] Could not save { $count } records: storage is full or switched off. Keep the file.
        }
