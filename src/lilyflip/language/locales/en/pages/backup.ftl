### Export and Import, in My games and All players.

export = Export
    .nothing = There is nothing to export yet.
    .last = Last exported on { $date }.
    .done = Look for { $file } in your downloads.
import = Import
    .checking = Checking the file…
    .foreign = “{ $file }” is damaged, or wasn't made by Export. Nothing was taken from it. For a game from another program, use Review any game.
    .newer = “{ $file }” is from a newer Lilyflip. Update this one to import it. Nothing was taken from it.
    .damaged = “{ $file }” is damaged. Nothing was taken from it.
    .large = “{ $file }” is larger than { $megabytes } MB, so it can't be an export. Nothing was taken from it.
    .players =
        { $count ->
            [one] Added { $count } player.
           *[other] Added { $count } players.
        }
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

whose = Whose games are these?
    .note = Merging adds to a player's games and progress, and takes nothing away.
    .contents =
        { $count ->
            [one] { $count } game in { $file }
           *[other] { $count } games in { $file }
        }
    .add = Add as a new player
    .merge = Merge with { $name }
    .go = Bring them in
    .numbered = Player { $number }
