### A worksheet's answer key. $moves are squares' names, with spaces between.

squares = { ANY($squares) }
pass = Passer
line = Toute la suite : { $moves }.
one-way = C'est une façon de gagner, et il peut y en avoir d'autres.
