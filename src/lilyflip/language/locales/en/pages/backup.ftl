### Export and Import, in My games and All players.

export = Export
    .nothing = There is nothing to export yet.
    .last = Last exported on { $date }.
    .done = Look for { $file } in your downloads.
    .partial = This is not a whole backup: the browser has erased older games. The file in your downloads holds only what is left. Keep your earlier exports.
import = Import
    .checking = Bringing in { $number } of { $all }…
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
    .added = Brought in progress and settings.
    .aside =
        { $count ->
            [one] Set aside { $count } record that is damaged, or from a newer Lilyflip.
           *[other] Set aside { $count } records that are damaged, or from a newer Lilyflip.
        }
    .failed = Some of it could not be saved: storage is full or switched off. Keep the file.
    .went =
        { $count ->
            [0] { $name }: no new games
            [one] { $name }: { $count } game
           *[other] { $name }: { $count } games
        }
    .stayed =
        { $count ->
            [0] You: no new games
            [one] You: { $count } game
           *[other] You: { $count } games
        }
    .open = See games
    .open-label = See games: { $name }
    .undo = Undo this import
    .removed =
        { $count ->
            [one] { $count } game had been deleted on the other device, and is now deleted here.
           *[other] { $count } games had been deleted on the other device, and are now deleted here.
        }
    .too-late = This import can no longer be undone.
    .undone = The import has been undone.

whose = Whose games are these?
    .note = Merging joins the file to a player's games and progress. You can undo it afterwards.
    .mine = These are mine
    .add = Add as a new player
    .merge = Merge with { $name }
    .go = Bring them in
