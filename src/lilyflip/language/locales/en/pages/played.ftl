### The analysis board's panel of what was played here, in files of games that the player has added.
### $shown is $count with its thousands marked.

open = What do people play here?
title = What people play here
empty = Add files of games once, and see each move that was played here and how it turned out. They stay on this device.
count =
    { $count ->
        [0] No game went on from here, out of { $kept }.
        [one] { $shown } game went on from here, out of { $kept }.
       *[other] { $shown } games went on from here, out of { $kept }.
    }
games =
    { $count ->
        [one] { $shown } game
       *[other] { $shown } games
    }
worth = Hop: { $score }
results = won { $won }, drawn { $drawn }, lost { $lost }
twins = the same move as { $moves }
refused = That didn't work: { $cause }.
not-stored = This browser can't keep the games. It may be short of room, or in a private window.

filter = Choose a player or years
    .player = Player
    .color = That player's colour
    .either = Either
    .since = From the year
    .until = To the year

listing = List the games
    .more = More games

files = Files of games
    .add = Add files
    .where = Choose or drop them all at once, zipped or not. The tournament games of WTHOR are free at ffothello.org: take each year, with WTHOR.JOU and WTHOR.TRN for the names.
    .adding = Adding games: { $shown } so far
    .stop = Stop
    .stopped = It was stopped. Add the same files again to get the rest.
    .added =
        { $count ->
            [0] No games were added.
            [one] { $shown } game was added.
           *[other] { $shown } games were added.
        }
    .known =
        { $count ->
            [one] { $shown } was here already.
           *[other] { $shown } were here already.
        }
    .left-out =
        { $count ->
            [one] { $shown } game or file couldn't be read.
           *[other] { $shown } games or files couldn't be read.
        }
    .no-names = These games came without names. To have them, remove all the games and add them again with WTHOR.JOU and WTHOR.TRN.
    .large = { $name } is over { $megabytes } MB. Zip it, or split it.
    .unreadable = { $name } couldn't be opened. If it is a folder, choose the files inside it.
    .refused = { $name }: { $cause }
    .remove = Remove all
    .sure = Remove these games from this device? Your own saved games and your files stay.
    .really = Remove them
    .removed = The games were removed.
