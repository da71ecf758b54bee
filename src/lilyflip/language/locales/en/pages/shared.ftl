### What several pages show. These notes hold for every file in this folder.
###
### Every message may select on $look. One about a $side may also select on $person: "hop", "you" (his opponent) or
### "player" (one of two people), or "named", with a $name.
### A pair such as { $link }…{ $end } marks words, and may go anywhere in its sentence.
### A message that a script shows can use no function and no term.

description = Reversi that teaches you. Play Hop the frog, or a friend.
no-script = The game needs JavaScript. Switch it on and load the page again.
old-browser = This browser is too old for Lilyflip
    .advice = Please ask a grown-up to update it, or try another device. An iPad or iPhone needs iOS 16.7 or newer.
    .comfort = Any games that you saved here are still safe.

## The masthead, and the names of the pages

pages = Pages
to-play = Play
to-learn = Learn
to-puzzles = Puzzles
to-games = My games
to-progress = Progress
to-players = All players
to-openings = Openings
to-strategy = Strategy guide
to-review = Review any game
to-report = What costs me most
to-explore = Analysis board
to-how-to-play = How to play
look = Classic look

menu = More
    .title = Around the pond
    .language = Language
    .sound = Sound
    .read-aloud = Read aloud
    .reading = I'll read my words to you. Tap me to hear them again.
    .no-voice = This device has no voice for English. A grown-up can add one in its settings.

## Players

players = Choose a player
    .unnamed = Player 1
    .current = Playing as { $name }. Change player
    .add = Add a player
    .rename = My name and animal
editor =
    .change = Name and animal
    .name = Name
    .animal = Pond animal
    .save = Save
    .no-name = Type a name first.
    .taken = There is a { $name } here already. Add a letter or a number.
    .cannot-save = This browser isn't saving right now, so it can't keep players.
animal =
    { $animal ->
       *[duck] Duck
        [fish] Fish
        [turtle] Turtle
        [otter] Otter
        [snail] Snail
        [dragonfly] Dragonfly
        [swan] Swan
        [newt] Newt
    }
keep-safe = Keep them safe
# What the browser may do by itself: clear the site after a "week" without a visit, or when it needs "room", or "none". With "server", a group's server has a copy.
risk =
    { $risk ->
        [week] This browser may erase your games after seven days without a visit. To stop that, export them, add Lilyflip to the home screen from the Share menu, open it there, and import the file.
        [none] This browser has promised to keep your games, unless someone clears its data.
        [server] The server keeps a copy, so they are safe even if this browser erases its own.
       *[room] This browser may erase your games if the device runs short of room, so export them now and then. Adding Lilyflip to the home screen helps too.
    }

## Buttons and links

close = Close
lets-play = Let's play
review = Review
cancel = Cancel

## Notices

dismiss = Dismiss
# The $place is where Hop thinks: on a "server", or on the player's own "device".
server =
    .away =
        { $place ->
           *[server] Can't reach the Lilyflip server. Your game is safe, and will go on when it's back.
            [device] Hop lost his train of thought, and is trying again. Your game is safe.
        }
    .slow =
        { $place ->
           *[server] Still waiting for the Lilyflip server. Your game is safe.
            [device] Hop is still thinking. Your game is safe.
        }
    .busy = Hop is busy with other players. He'll be with you in a moment.
    .refused = Lilyflip turned that down: { $cause }
network =
    .dropped = The connection has dropped. This page will load when it's back.
    .no-page = Can't reach that page right now. Check the network, and try again.
    .no-language = Can't fetch that language right now. Check the network, and try again.
summons = Your teacher has a game for you!
    .back = Back to your class game
    .called-off = Your teacher has stopped this game. Any new one will open by itself.
storage =
    .cannot-save = This browser isn't saving right now. You can play on, but a reload may lose moves.
    .no-archive = Older games can't be reached right now. They are not lost. Close the browser and open it again.
    .erased = This browser has erased some of what was saved here. If you have an export, Import, in My games, brings it back.
    .set-aside = Something saved here is damaged, or from a newer Lilyflip. It has been set aside, not deleted.

## The first visit to the static site

starting =
    .downloading = Hop is on his way. Next time will be quicker.
    .stalled = The download has stopped. It carries on when the network is back, or if you load the page again.
    .waking = Hop is here, and waking up…
    .meanwhile = Read how to play
# Whether the static site is "kept" on the device, is "coming", has "stalled" on the way, or "cannot" be kept.
kept =
    { $state ->
        [kept] Lilyflip is saved on this device, and plays with no network.
       *[coming] Saving Lilyflip on this device, to play with no network…
        [stalled] Lilyflip isn't saved for playing with no network yet. It will keep trying.
        [cannot] This browser can't save Lilyflip, so it needs the network to start.
    }

## Hop

hop-log = What Hop has said
hop-asleep = Zzz…
level =
    { $level ->
        [easy] { level-name.easy }
        [medium] { level-name.medium }
        [hard] { level-name.hard }
        [expert] { level-name.expert }
        [master] { level-name.master }
        [tadpole] { level-name.tadpole }
        [minnow] { level-name.minnow }
        [carp] { level-name.carp }
        [skater] { level-name.skater }
        [shrimp] { level-name.shrimp }
        [moorhen] { level-name.moorhen }
        [vole] { level-name.vole }
        [firefly] { level-name.firefly }
        [crayfish] { level-name.crayfish }
        [beaver] { level-name.beaver }
        [mayfly] { level-name.mayfly }
        [toad] { level-name.toad }
        [kingfisher] { level-name.kingfisher }
        [heron] { level-name.heron }
        [owl] { level-name.owl }
        [match] Match me
        [people] People
       *[unknown] { $level }
    }

## The game

score = Score
side-name = { side }
opening = Opening: { $name }
two-players = 2 players
scoring = Scoring
    .discs = Simple
    .tournament = Tournament
player =
    { $person ->
        [hop] Hop
        [you] You
        [named] { $name }
       *[player] { side }
    }
standing =
    .turn =
        { $person ->
            [hop] Hop's turn
            [you] Your turn
            [named] { $name }'s turn
           *[player] { side }'s turn
        }
    .win =
        { $person ->
            [hop] Hop wins!
            [you] You win!
            [named] { $name } wins!
           *[player] { side } wins!
        }
    .draw = A draw!

## The board, for a screen reader. A square is a list of these labels: "d3, empty, legal move, flips d4".

board = Board
    .keys = Move with the arrow keys and play with Enter, or type a square's name, such as d3.
diagram =
    { $side ->
       *[black] Dark discs on { ALL($squares) }.
        [white] Light discs on { ALL($squares) }.
    }
square =
    .disc =
        { $look ->
           *[pond]
                { $side ->
                   *[black] green pad
                    [white] pink flower
                }
            [classic] { own-disc }
        }
    .empty = empty
    .last = last move
    .legal = legal move
    .exact = worth exactly { $value }
    .estimated = worth about { $value }
    .top = best
    .flips = flips { $squares }
    .mark =
        { $mark ->
            [best] suggested
            [highlight] highlighted
            [praised] good move
            [dot] marked
            [pending] your move, waiting
           *[wrong] { "" }
        }

bad-work = This link to some work is damaged, or needs a newer Lilyflip. Please ask for it again.

## A household or a class, whose server keeps the players

group =
    .safe = Everything is saved on the server too.
    .unsafe = Your latest moves are saved on this device, and not yet on the server.
    .shut-out = Your games are now saved on this device only. Open the newest link to your home or class.
    .refused = Your games are now saved on this device only: { $cause }.
    .work = Your teacher has set you some work
    .whole-class = Everyone in my class
