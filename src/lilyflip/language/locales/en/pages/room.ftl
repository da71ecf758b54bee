### A game with a friend on another device. $name is the friend's.

title = A game with a friend: Lilyflip
heading = A game with a friend

## Hop

greeting = You're { side }, with the { own-discs }.
against = You're playing { $name }.
nameless = To give your name, tap the animal at the top, then “My name and animal”.
alone = Your friend isn't here yet. Press Invite to send them the link.
your-turn = Your turn!
their-turn = Waiting for { $name } to move.
sending = Sending…
# Here $name is the loser's.
time =
    { $person ->
        [you] Your time has run out. Good game!
       *[other] { $name } has run out of time.
    }
resigned =
    { $person ->
        [you] You resigned. Good game!
       *[other] { $name } has resigned.
    }
watching = You're watching this game.
# Here $name is the player of this device who has a seat in the room.
theirs = This is { $name }'s game, and the other seat is waiting for their friend. Do you want to take it?
    .back = Back to { $name }
    .sit = Play against { $name }
asking =
    { $kind ->
        [rematch] I've asked { $name } for a rematch.
       *[take-back] I've asked { $name } if you may take your move back.
    }
asked =
    { $kind ->
        [rematch] { $name } would like a rematch, with the colours swapped. Would you?
       *[take-back] { $name } would like to take a move back. Is that all right?
    }
refused = { $name } said no.
gone = This game isn't here. Check the link. A game is removed after 30 days without a move, but yours stay in My games.
closed = Your teacher has written down the result of this game. Any new one will open by itself.
    .turn = Stopped
too-fast = Too many games have been started from this network. Try again in a while.

## Notices

away = Can't reach the Lilyflip server. The game is safe, and will go on when it's back.
unavailable = Games with a friend aren't working on this server just now. Trying again. Everything else still works.

## Buttons

resign = Resign
    .sure = Do you want to give up this game? Your friend will win.
    .yes = Yes, I resign
    .no = Keep playing
rematch = Rematch
accept = Yes
decline = No, thanks
withdraw = Never mind
play-hop = Play with Hop

invite = Invite
    .title = Invite a friend
    .player = Send this link to your friend. The first person to open it plays you.
    .watcher = Anyone who opens this link can watch the game.
    .code = The link as a QR code
    .copy = Copy link
    .unreachable =
        This link works only on this computer. To let other devices on your network in, ask a grown-up to stop Lilyflip
        and start it again like this, and then press Invite again: { $command }
