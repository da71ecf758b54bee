### The teacher's page. Its reader is a grown-up who is no programmer.

title = My class: Lilyflip

heading = My class

which = Class

closed =
    .none = This is the teacher's page, where you see how each pupil is getting on, set work and pair everyone.
    .member = This page is for the teacher.
    .play = Go and play
    .wrong = This link no longer opens the class.
    .erased = This class has been erased.
    .how = To open your class, or to start one, type this in a terminal on the teacher's computer: { $command }

away = Can't reach Lilyflip, so this page may be out of date. Is it still running on the teacher's computer?

failed = Can't reach Lilyflip. Please try again.

refused = That didn't work: { $cause }.

save = Save

join = Let pupils in
    .about = Each pupil scans the code and taps their name, on any device.
    .show = Show on the projector
    .board = Board for the projector
    .code = The pupils' link as a QR code
    .scan = Scan this, then tap your name
    .no-camera = No camera? Go to
    .type = and type
    .unreachable = Pupils cannot reach this computer, so there is no code to scan. Connect it to the same Wi-Fi as their devices, stop Lilyflip, and start it again like this: { $command }

names = Add names
    .label = Type or paste your pupils' first names, one on each line.
    .add = Add to the class
    .none = There are no names in the box yet.
    .too-much = That is too long to be a list of names. Paste only the first names.
    .which = This looks like a table. Which column has the first names?
    .column = { $names }…
    .all = They are all first names
    .added = Added { $count }: { $names }.
    .known = Already in the class, so not added again: { $names }.
    .heading = Left out as a heading: { $names }.
    .repeated = Listed more than once, and added once: { $names }.
    .alike = If two children share a name, add a letter to one, as in “Sam B”.
    .long = Longer than { $most } letters, so still in the box for you to shorten: { $names }.
    .full = The class is full, so these are still in the box: { $names }.

table = Pupils
    .count = { $here } of { $all } here
    .presence = Here?
    .here = Here
    .never = Not yet
    .change = Rename or remove { $name }
    .print = Print
    .show = Show the table
    .covered = It is hidden in case the projector is still on.
    .csv = Save for Excel (CSV)

pupil = Rename or remove
    .remove = Remove…
    .removal = Remove { $name }?
    .warning = All their games and progress will be erased. This cannot be undone.
    .confirm = Remove for good

work = Set work
    .about = Work that you set is each pupil's next step for two weeks.
    .new = Set work
    .kind = What kind?
    .lesson = A lesson
    .opponent = An opponent
    .puzzles = Puzzles
    .count = How many
    .set = Set it for everyone
    .earlier = Earlier work
    .tally = Set { $date }. Done by { $done } of { $all }.
    .waiting = Not yet: { $names }
    .home = Link for home
    .sheet = Worksheet
    .withdraw = Withdraw
    .withdrawal = Withdraw “{ $title }”?
    .warning = It leaves your table and their next steps. Pupils keep what they have done.

home =
    .site = Your school's Lilyflip website, if it has one
    .use = Use it
    .anywhere = Send this link to families. What is done on another website does not show in your table.
    .school = This link only works in school. For home, type the address of a Lilyflip website below, or print the worksheet.
    .code = The link as a QR code
    .copy = Copy link

settings = Class settings
    .another = To start another class, type this in a terminal, with a name of your own: { $command }

rename = Rename the class

replace = Replace the pupils' link
    .warning = Do this if the link has reached someone outside the class. The old link and codes stop working, and every device must scan the new code. Nobody loses any progress.
    .confirm = Replace it
    .done = The link has been replaced. Show the new code to the class.

forget = Lock this page on this device
    .warning = Do this before pupils use this device. The class itself is kept. To open this page again, run “lilyflip class” on the teacher's computer.
    .confirm = Lock it

erase = Erase the class
    .title = Erase { $name }?
    .warning = Every pupil's name, games and progress will be erased. This cannot be undone.
    .confirm = Erase for good
