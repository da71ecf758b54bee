### A worksheet's answer key. $moves are squares' names, with spaces between.

squares = { ANY($squares) }
pass = パス
line = さいごまでの手じゅん：{ $moves }。
one-way = これは勝ち方の1つで、ほかにもあるかもしれません。
