### The page of endgame practice.

title = しゅうばん練習：Lilyflip
heading = しゅうばん練習
size = はじめの空きマスの数
    .option = のこり{ $count }マス
about = しゅうばん（ゲームの終わりのほう）の練習です。どの問題も、うまく打てば勝てます。ホップは、ぜったいにミスをしません。のこりのマスの数は、ボードの上でえらべます。こまったら、{ $lesson }数え方のレッスン{ $end }をやるか、{ $guide }さいごの1手{ $end }について読んでみましょう。
to-puzzles = パズルにもどる
won =
    { $count ->
        [0] のこり{ $empties }マスでは、まだ勝っていません。
       *[other] のこり{ $empties }マスで、{ $count }回勝ちました。
    }

your-move = きみの番だよ。

reveal = 答え
another = べつの問題
longer = 1マスふやす
take-back = 打ち直す
count = 数えてみる
    .next = 次の手

bad-link = リンクの問題を開けないので、べつの問題を出します。
refused = ホップは、その問題を出せません：{ $cause }。
