### The review of a game. Hop opens with the result and then what he found, in anyone's moves or in one player's.

empty = There are no moves to look at yet. Play a few, and we'll go through them together!

result =
    .unfinished = This game stopped before the end.
    .draw = A draw, and no game is closer than that!
    .won =
        { $person ->
            [hop] I won this one.
            [you]
                { PICK($variety, 2) ->
                    [1] You won, well done!
                   *[2] You won this one. Hooray!
                }
           *[player] { side } won this game.
        }
    .lost =
        { $person ->
            [you]
                { PICK($variety, 2) ->
                    [1] You lost this one, and that's how everyone learns.
                   *[2] This one got away, but every game teaches you something.
                }
           *[other] { other-side } won this game.
        }

# A game that was lost off the board, seen from the loser's side.
stopped =
    .time = { you } ran out of time, so { they } won.
    .resignation = { you } resigned, so { they } won.
    .forfeit = { you } forfeited the game, so { they } won.
    .disconnection = { you } lost the connection, so { they } won.
    .other = This game stopped before the end, and { they } won.

turning =
    .player =
        { $count ->
            [one] Let's look at one moment where { you } had a better move.
           *[other] Let's look at { $count } moments where { you } had a better move.
        }
    .anyone =
        { $count ->
            [one] Let's look at one moment where there was a better move.
           *[other] Let's look at { $count } moments where there was a better move.
        }

slips =
    .player =
        { $count ->
            [one] I saw no move that changed { your } chances much, but here's one to learn from.
           *[other] I saw no move that changed { your } chances much, but here are { $count } to learn from.
        }
    .anyone =
        { $count ->
            [one] I saw no move that changed the game much, but here's one to learn from.
           *[other] I saw no move that changed the game much, but here are { $count } to learn from.
        }

tiny =
    .player = I found only tiny slips in { your } moves.
    .anyone = I found only tiny slips on either side.

flawless =
    .player = I couldn't find anything wrong with { your } moves!
    .anyone = I couldn't find anything wrong with any move!

no_choice =
    .player = There were no real choices for { to-you } to make.
    .anyone = There were no real choices to make.

# `because` is followed by the move's reason, from hint.ftl.
praise =
    .because = On move { $number } { you } found { $move }, just when it mattered:
    .plain = On move { $number } { you } found { $move }, just when it mattered. Well spotted!

# $idea is a name from idea.ftl.
costliest = The idea to work on most is { $idea }.

# In a game, after a move that used the idea of a recent lesson.
noticed = Well played at { $move }! That was just like the lesson on { $idea }.

# $name is from openings.ftl.
opening = The opening was the { $name }.
left-book = The game left my opening book on move { $number }, with { $move }.
