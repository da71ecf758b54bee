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
    .warning = Their games, progress and settings will be erased from this device. Only an export can bring them back.
    .export = Export them first
    .confirm = Remove for good
backup = Players are saved in this browser only. To gather a class, have each child press Export in My games, and import all their files here at once.
    .export = Export everyone
