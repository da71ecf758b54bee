### The page on which a game is played.

title = Lilyflip: Reversi that teaches you
heading = Play Reversi
level = Level
first-lesson = New? Start lesson 1
no-such-game = The game at that address isn't saved in this browser. Look in My games, or play on here.

## Buttons

teach = Teach me
nudge = Nudge
    .tip = Hop says what to look for, but not where
show-why = Show why
why-not = Why not here?
warn-me = Warn me
    .tip = Hop offers to take back a serious mistake
undo = Undo
new-game = New game
step-back = Step back
next-step = Next
my-board = Back to my game
take-back = Take it back
keep = Keep my move

## In place of whose turn it is

warning = Are you sure?
what-if = What if…
step = Step { $step }{ "\u00a0" }of{ "\u00a0" }{ $steps }

## New game

setup = Start a new game
    .unfinished = This game isn't finished. It will be kept in { $link }My games{ $end }.
    .start = Start
players = Who is playing?
    .hop = Me and Hop
your-side = Your side
    .first = go first
    .second = go second
start = The start
    .diagonal = Usual
    .diagonal-detail = four in the middle
    .victorian = Victorian
    .victorian-detail = an empty board
scoring-detail =
    .discs = count the board
    .tournament = winner gets empties
