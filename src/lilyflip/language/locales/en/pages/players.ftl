### The page All players, for a parent or a teacher.

title = All players: Lilyflip
heading = All players
column =
    .name = Player
    .games = Games
    .won = Won
    .strength = Strength
    .beaten = Has beaten
    .lessons = Lessons
    .puzzles = Puzzles
    .weak = Needs practice in
    .latest = Last played
lost = { $count } (some erased by the browser)
lessons-done = { $done } of { $all }
note =
    Only finished games are counted. Strength and “Has beaten” count games with Hop, unless Teach me and Undo were used
    more than five times. “Needs practice in” fills in once a player has opened Progress or Puzzles.
print = Print
change = Rename
remove = Remove
removal = Remove { $name }?
    .warning =
        { $role ->
           *[none] Their games, progress and settings will be erased from this device. Only an export can bring them back.
            [teacher] Their games, progress and settings will be erased from the server and from every device. Only an export or a backup can bring them back.
            [member] They will be erased from this device. The server keeps what has reached it.
        }
    .away = Can't reach the server, so nobody was removed. Try again when it's back.
    .export = Export them first
    .confirm = Remove for good
backup = Export everyone puts all the players in one file. Import takes several files at once, and asks whose each is.
    .export = Export everyone
device = Add a device
    .help = Scan this with a phone or tablet on the same network. Everyone's games will be there too.
    .code = QR code of the link
    .replace = Shut out the other devices
    .link = Link
    .unreachable = Other devices can't reach this Lilyflip. Stop it, start it like this, and come back here: { $command }
    .replaced = Other devices must now scan this new code.
