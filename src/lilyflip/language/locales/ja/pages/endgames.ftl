### The page of endgame practice.

title = しゅうばん練習：Lilyflip
heading = しゅうばん練習
size = はじめの空きマスの数
    .option = のこり{ $count }マス
about = ホップは、ぜったいにミスをしません。のこりのマスの数は、ボードの上でえらべます。こまったら、{ $lesson }数え方のレッスン{ $end }をやるか、{ $guide }さいごの1手{ $end }について読んでみましょう。
    .won = しゅうばん（ゲームの終わりのほう）の練習です。どの問題も、うまく打てば勝てます。
    .mixed = 勝ち、引き分け、負けのどの問題なのか、ホップは教えません。しゅうばん練習で勝った回数には入りません。
mixed = 引き分けや負けの問題も出す
best =
    { $count ->
        [0] のこり{ $empties }マスでは、まだベストのけっかを出していません。
       *[other] のこり{ $empties }マスで、ベストのけっかを{ $count }回出しました。
    }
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

drill = 数える練習
    .length = { $count }手
    .move =
        { $side ->
           *[black] { $number }手目、きみ
            [white] { $number }手目、ホップ
        }
    .answer = さいごのきみの数
    .erase = 数字を消す
    .check = 答える
    .how = 数え方
    .about = 自分の数だけを追いかけます。まず、今の数を数えます。自分の手では、返した数に1を足した分だけふえます。ホップの手では、返された分だけへります。空いたままのマスは数えません。当たると、手の数がふえていきます。
    .so-far = これまで、{ $count }問のうち{ $right }問当たりました。
    .back = しゅうばん練習にもどる
