### The page that a class's link opens.

title = Who is playing? Lilyflip
heading = Join your class
who = Who is playing?
fetching = Fetching your games…
empty = Your teacher hasn't typed the names yet.
missing = Can't see your name? Tell your teacher.
other-class = Another class
own = Not in the class
code = Type the code that your teacher shows
go = Join
alone = Play without a class
old-link = This link no longer works. Scan the new one, or type a code.
refused = Sorry: { $cause }.
away = Can't reach the Lilyflip server. Trying again…
