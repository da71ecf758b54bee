### The page Progress.

title = あゆみ：Lilyflip
heading = 自分のあゆみ
    .named = { $name }のあゆみ
to-export = 「書き出す」へ

strength = 強さ
    .near = いちばん近いレベル：{ $level }
    .none = あまり助けてもらわずにさいごまで遊ぶと、ここに強さが出ます。
    .note = 勝ったときに、強さが下がることはありません。「教えて」と「待った」が合わせて5回までのゲームを数えます。
    .mark = { $level } { $mark }
    .graph =
        { $count ->
            [1] 1ゲームを終えて、強さは{ $last }です。
           *[other] { $count }ゲームで、強さは{ $first }から{ $last }になりました。
        }
    .early = 3回遊ぶと分かります。今の予想を見る

results = せいせき
    .level = 相手
    .won = 勝ち
    .drawn = 引き分け
    .lost = 負け
    .mixed = そのほか
    .uncounted = ホップとのゲームのうち{ $count }こは、強さに入っていません。はじめから終わりまで同じレベルで、あまり助けをかりず、時間切れにならなかったゲームが入ります。

done = レッスンとパズル
    .lessons = レッスンを{ $done }/{ $all }クリア
    .puzzles = パズルを{ $count }問クリア
    .endgames = しゅうばん練習で{ $count }勝

ideas = ゲームに出てきたコツ
    .strong = とくいなこと
    .weak = 練習したいこと
    .tally = 見つけた：{ $found }回、のがした：{ $missed }回
    .lesson = レッスン
    .puzzles = 練習
    .none = あと何回か遊ぶと、とくいなことと練習したいことを、ホップが教えてくれます。
    .looking = ホップが{ $count }ゲームを調べています…

badges = バッジ
    .earned = （ゲット）
    .ahead = （まだ）
