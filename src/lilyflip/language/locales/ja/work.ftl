### Set work and how a pupil stands. These are short labels, for the path and for a teacher's table.
### $level is a creature's name, or one of Hop's levels, as $kind says.

lesson = レッスン：{ $title }
game =
    { $kind ->
       *[level] ホップ（{ $level }）と遊ぶ
        [creature] { $level }と遊ぶ
    }
puzzles = パズル{ $count }問
    .themed = { puzzles }：{ $theme }

standing =
    .none = まだ
    .part = { $done }／{ $all }
    .done = クリア
    .won = 勝った
    .played = 遊んだ

stop =
    { $kind ->
       *[level] { $number }／{ $all }：ホップ（{ $level }）
        [creature] { $number }／{ $all }：{ $level }
    }
    .top = 道のゴール

stuck =
    .task = レッスン：{ $title }の{ $number }問目
    .puzzle = パズル：{ $theme }
    .opponent =
        { $kind ->
           *[level] ホップ（{ $level }）に{ $count }回つづけて負けた
            [creature] { $level }に{ $count }回つづけて負けた
        }
