### The page My games.

title = マイゲーム：Lilyflip
heading = マイゲーム
none = まだゲームがないよ！遊んだら、ぼくがここにのこしておくね。
unfinished = とちゅうのゲーム
finished = 終わったゲーム
deleted = さいきん消したゲーム
    .note = 消したゲームは、30日間は元にもどせます。
    .remove = 全部すっかり消す
erasing = ゲームを{ $count }こ、すっかり消しますか？
    .warning = 手と名前が消えて、元にはもどせません。せいせきは、そのままです。
lost = ゲームの一部を、ブラウザが消してしまいました。
    .import = ファイルを読みこむ
    .forget = ファイルはありません
more = もっと見る

card =
    .with-hop = ホップと（{ $levels }）
    .between = { $black }と{ $white }
    .label = { $title }、{ $when }
    .score = { $standing } · { $first }対{ $second }
    .stopped =
        { $ending ->
            [time] { $standing } · 時間切れ
            [resignation] { $standing } · こうさん
           *[other] { $standing } · とちゅうまで
        }
    .in-room = 2台でのゲームです。「つづける」で、いちばん新しい手が見られます。
    .other-line = このゲームのべつの進み方
    .gone = 消しました
    .back = ゲームを元にもどしました。
    .resume = つづける
    .delete = 消す
    .put-back = 元にもどす
    .with-creature = { $levels }と

backup = 「書き出す」は、ゲームとあゆみを1つのファイルにまとめます。「読みこむ」は、そのファイルの中身を、今あるものに足します。
teacher-only = ゲームをかんぜんに消せるのは、先生か、Lilyflipを動かしているコンピューターだけです。
