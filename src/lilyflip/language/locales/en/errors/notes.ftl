### What a reader had to do to read a game, or left unread. $text is what the user wrote, with its quotes.

## Moves

turned = The game began from the mirrored start, so it was turned: each row r became row 9 - r.
joined = Each line is also a game on its own. They were read as one game; end a line with ';' to end its game.
mention = A sentence after the moves mentions { $square }, which was not read as a move.
moves-in-comment = Moves in a comment were not read.
stray-moves = A line of moves outside the records was not read: give it on its own.
analysis = An engine's analysis was skipped, with the moves that it suggests.
variation = Moves in a variation or in brackets were not played.
moves-in-remark = Moves in a remark beside the game were not read.
padding = The passes or blanks after the last move were taken for padding.
taken-for-pass = { $text } stands where a pass is forced, and was read as one.

## Boards

side-inferred =
    { $color ->
       *[black] No side to move was given, and only { black } can play the moves.
        [white] No side to move was given, and only { white } can play the moves.
    }
unused-board = A board beside the moves was not read, since they neither start from it nor lead to it.
board-in-comment = A board in a comment was not read.
several-boards = Of several boards in comments, only the first was read.
grid-beside-board = The move numbers beside the board were not read.

## Names and results

unsided-names = Names beside the moves were not read, since nothing says who had Black: write 'Black: Ann'.
unsided-heading = { $text } does not say who had { black }, so its name was kept as a tag.
second-name =
    { $color ->
       *[black] { black } has a second name, { $text }, which was not read.
        [white] { white } has a second name, { $text }, which was not read.
    }
old-names = The name files are older than this game, so a name is missing.
# The words to use are those that the reader knows, in any language.
unknown-winner = The winner { $text } was not read: use 1, -1, 0, black, white or draw.
# $result is from results.ftl.
other-result = The Result tag was kept, though the moves end with another result: { $result }.
unknown-result = The result { $text } was not read: use 1-0, 0-1, 1/2-1/2 or a score such as 40-24.
names-outside = Names outside this game's own record were not read.

## Encodings

assumed-encoding = This file is not Unicode, so it was read as { $encoding }. If a name looks wrong, save the file as UTF-8 or name its encoding.
lost-letters = Some letters could not be read as { $encoding }, and were replaced.

## A file that is read as a study

study-full = A study can hold { $most } lines, so the later ones were left out.
other-start = A study has one start, so games from another were left out.
line-cut = A line stops after { $moves } ({ $cause }).
line-left-out = A line was left out ({ $cause }).
