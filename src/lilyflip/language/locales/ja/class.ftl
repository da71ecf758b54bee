### The columns of the teacher's table, and what a list of names may be headed with.

column =
    .name = 名前
    .seen = さいごの日
    .stop = 道のどこ
    .step = 道の次の一歩
    .stuck = こまっていること
    .games = ゲーム
    .won = 勝ち
    .strength = 強さ
    .lessons = レッスン
    .puzzles = パズル
    .again = { $title }（{ $number }）
    .work = { $title }（{ $day }、全部で{ $all }）

# What Excel expects between two cells, where this language is spoken.
csv-separator = ,

# Such a line is not a pupil. Every language's are recognised, and commas part them.
name-headings = 名前, なまえ, 下の名前, ふりがな, フリガナ, { "\u6C0F" }名, { "\u5150" }童名
