### A report on many games, for its page and for `lilyflip review`. These are labels and figures, and not Hop's words.

measure =
    { $look ->
       *[pond] Points lost a game
        [classic] Discs lost a game
    }
figure = { NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
whole =
    { $games ->
        [one] Over { $games } game
       *[other] Over { $games } games
    }, you lost { NUMBER($per_game, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $look ->
       *[pond] points
        [classic] discs
    } a game against the best moves, or { NUMBER($per_move, minimumFractionDigits: 1, maximumFractionDigits: 1) } a move.
    .thin = With fewer than { $enough } games, the order may be chance.

by =
    .idea = By idea
    .stage = By stage
    .color = By colour
    .opening = By opening
note =
    .idea = Only clear mistakes count here, and not small slips.
    .opening = Each figure is for the whole game. Openings with few games come last.
# In idea.ftl these two names give the discs a colour, and a report covers both.
idea =
    .safe-discs = Pieces that can never be flipped
    .wipeout = Losing every piece
stage =
    .first = The first 20 moves
    .middle = The middle 20 moves
    .last = The last 20 moves
color = As { side }
none =
    .idea = No single idea
    .opening = Dealt or unnamed

# The value goes between the others.
detail = { " · " }
    .games =
        { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
    .few-games =
        { $count ->
            [one] Only { $count } game
           *[other] Only { $count } games
        }
    .mistakes =
        { $count ->
            [one] { $count } mistake
           *[other] { $count } mistakes
        }
    .per-move = { figure } a move

## Only in the terminal

left-out = Games left out: { ALL($causes) }.
    .others = { $count } of other players
    .other_colour = { $count } with the other colour
    .repeats = { $count } repeated
    .unfinished = { $count } unfinished
    .unreadable = { $count } unreadable
command =
    .heading = The games of { $name }
    .ranking = { $title }. { $unit }:
    .nameless = these games name no players: give your colour with --player
    .whose = say whose games these are with --name: { ANY($names) }
    .unknown = nobody in these games is called { $name }: try { ANY($names) }
    .no-games = none of that player's games is finished
    .no-games-with-colour = that player has no finished game with that colour
    .no-moves = --moves is for a review of each game, and cannot go with a report
