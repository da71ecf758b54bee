### A worksheet's answer key. $moves are squares' names, with spaces between.

squares = { ANY($squares) }
pass = Pass
line = The whole line: { $moves }.
one-way = This is one way to win, and there may be others.
