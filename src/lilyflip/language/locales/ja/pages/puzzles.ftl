### The puzzles page.

title = パズル：Lilyflip
heading = パズル
puzzle = パズル
difficulty = むずかしさ、星{ $most }つのうち{ $stars }つ

hint = ヒント
reveal = 答え
again = もう一度
explore = 調べる
skip = とばす
next = 次のパズル

choice = パズルをえらぶ
    .theme = テーマ
    .any-theme = 全部のテーマ
    .difficulty = 星
    .own-level = 自分のレベル
    .stars = 星{ $count }つ
    .go = これをとく
    .learned = レッスンで学んだもの
    .others = ほかのテーマ

purpose =
    .to-review = ふり返りにもどる
    .to-report = まとめにもどる
    .report = きみのミス：{ $number }／{ $all }
    .to-path = 学びの道にもどる
    .solved = { $all }問中{ $done }問クリア
    .work = かだい：{ $number }／{ $all }
    .placing = 力だめし：{ $number }問目

returned = もう一度チャレンジ
returning = 前にまちがえた{ $count }問が、今日また出ます。

more = ほかの問題
endgames = しゅうばん練習
    .note = 勝ちきろう
daily = 今日のパズル
    .solved = とけた！また明日
own = 自分のゲームから
    .waiting = やり直しが{ $count }問
    .unseen = ホップが調べる
    .none = 今はなし
    .looking = きみのゲームを調べてみるね…
    .spotless = きみに見せるミスは、今はないよ。ぼくと遊んでから、また見てね！

progress = きみのあゆみ
    .solved = といた数
    .days = 今日のパズル
    .level = きみのレベル
trail = さいきんのパズル
    .result =
        { $result ->
            [clean] 1回でとけた
            [solved] とけた
           *[unsolved] まだとけていない
        }

refused = ホップはパズルを出せません：{ $cause }。
bad-link =
    .unknown = リンクのパズルは、このLilyflipにないので、べつのパズルを出します。
    .unsaved = そのパズルの元のゲームが、このブラウザにないので、べつのパズルを出します。
    .choice = リンクのテーマや星のパズルはないので、べつのパズルを出します。
    .empty = リンクにパズルが書かれていないので、べつのパズルを出します。
