### The page on which a game is played.

title = Lilyflip: Reversi that teaches you
heading = Play Reversi
level = Level
first-lesson = New? Start lesson 1
no-such-game = The game at that address isn't saved in this browser. Look in My games, or play on here.
in-room = Your game with a friend is still going.
    .link = Back to it

at-risk = This browser may erase your games after a week away. See “Keep them safe” in My games.
# Hop says this as a game at Match me begins.
match-me =
    { $change ->
       *[first] At Match me, I get stronger when you win and gentler when you lose, so our games stay close.
        [stronger] You won last time, so I've got a little stronger. Let's play!
        [gentler] I'll play a little more gently than last time, to keep our game close.
        [same] I'm just as strong as last time. Let's play!
    }
# Before the first move.
conditions =
    .dealt = I've dealt the first eight moves.
    .centre = Tap a free square of the four in the centre. Nothing flips yet.
    .no-dots = There are no dots: tap a square that traps something.
    .clock = The clock starts once you've moved.
unchecked = Hop couldn't check your move, { $square }. If you're not sure of it, press Undo.
untimed = Press Undo to play on without the clock.

## Buttons

teach = Teach me
nudge = Nudge
    .tip = Hop says what to look for, but not where
    .lit =
        { $count ->
            [one] It's the one that is lit.
           *[other] Try one of those that are lit.
        }
learn = Learn this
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
    .more = More choices
    .start = Start
    .aids = Show Nudge and Warn me
players = Who is playing?
    .hop = Me and Hop
    .hop-detail = play the frog
    .two-detail = share this screen
    .friend = A friend
    .friend-detail = on another device
teaching =
    .offered = For both of us
    .hidden = For nobody
strength = How strong is Hop?
    .easy = for first games
    .medium = likes corners
    .hard = plans ahead
    .expert = for club players
    .master = his very best
    .match = follows your results
    .creature = from the path
    .more = More opponents
partner = Who is the other player?
    .guest = A guest
your-side = Your side
    .first = go first
    .second = go second
start = The start
    .diagonal = Usual
    .diagonal-detail = four in the middle
    .victorian = Victorian
    .victorian-detail = an empty board
    .dealt = Dealt
    .dealt-detail = 8 balanced moves
dots = Legal moves
    .shown = Show dots
    .hidden = No dots
clock = Clock
    .minutes =
        { $count ->
            [0] No clock
            [one] { $count } minute each
           *[other] { $count } minutes each
        }
scoring-detail =
    .discs = count the board
    .tournament = winner gets empties
