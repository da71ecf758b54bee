### The page of the report on a player's games. Its labels and figures are in ../report.ftl.

title = What costs me most: Lilyflip
heading = What costs me most
none = Finish a game, or add a file of yours, and I'll show you what costs you most.
filling = I'm looking through your games. You can leave, and I'll carry on when you come back.
looked = Games looked through: { $done } of { $all }
choose = Choose a line to try its positions again.
all = Show all
covers = This covers your latest { $most } finished games, played here or kept from a file.
add = Add a file of games
