### The lessons page.

title = レッスン：Lilyflip
    .lesson = { $title }：Lilyflip
heading = レッスン
name = 打ち方を学ぼう
    .lesson = { $number }. { $title }
no-such-lesson = そのアドレスにレッスンはないので、次のレッスンを開きます。

task = { $count }問中{ $number }問目
    .solved = { $count }問中{ $number }問目、クリア
    .none = 問題はまだありません
course = レッスン
    .progress = { $done }/{ $count }クリア
    .done = （クリア）
    .skipped = （とばした）
    .next = （次）
courses =
    .first = はじめの一歩
    .second = ホップに勝とう
    .third = クラブのレベル
to-path = きみのコース
skip = ルールは知ってる
    .whole = ルールのレッスンをとばす

answer = 星のマスに打ってみよう。
    .spoken = 星は{ $square }にあるよ。
    .pass = ここでは何もはさめないから、「パス」をおそう。
lesson-done = レッスン、クリア！
read-more = もっと読む
finished = レッスンは全部クリア！ゲームをしようか？

reveal = 答え
again = もう一度
pass = パス
next = 次へ
once-more = もう1回
next-lesson = 次のレッスン
to-play = ゲームをする
practise = 練習する
play-on = ここから勝ちきる
way-back = ふり返りにもどる
    .move = { $number }手目にもどる
