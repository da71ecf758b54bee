### What Hop says in the opening trainer.

start = 「{ $name }」を練習しよう。きみは{ side }だよ。
returning = 前にまちがえた所だよ。
played = ぼくは{ $move }に打ったよ。
shown = 答えは{ $move }だよ。

follow = 「{ $name }」に進む手は、どれかな？
arrived = これが「{ $name }」！この先のいい手をさがそう。
go-on = いい手をさがそう。

right =
    { PICK($variety, 3) ->
        [1] そう、{ $move }！
        [2] そのとおり、{ $move }だね。
       *[3] いいね、{ $move }だ。
    }
transposes = そう、{ $move }からでも同じ形になるよ。
playable = { $move }でもいいよ。定石の本のおすすめは{ $best }だけどね。
another = { $move }だと「{ $other }」になるよ。「{ $name }」はべつの手。もう一度！
elsewhere = { $move }も悪くないけど、「{ $name }」はべつの手だよ。もう一度！

finished = この手じゅんはここまで。「{ $name }」というんだよ。
standing =
    .level = 今のところ、いい勝負だよ。
    .ahead = きみが{ $count }{ unit }分くらい、リードしているよ。
    .behind = ぼくが{ $count }{ unit }分くらい、リードしているよ。

study =
    .start = きみの研究を練習しよう。きみは{ side }だよ。
    .follow = きみの研究では、どこに打つかな？
    .elsewhere = { $move }も悪くないけど、きみの研究はべつの手だよ。もう一度！
    .finished = 研究のこの手じゅんは、ここまでだよ。
