### The analysis board's panel of what was played here, in files of games that the player has added.

open = みんなはここでどう打つ？
title = みんながここで打つ手
empty = 対局のファイルを一度入れると、ここで打たれた手と、そのけっかが分かります。対局は、このたんまつにのこります。
count =
    { $count ->
        [0] { $kept }局のうち、ここからつづく対局はありません。
       *[other] { $kept }局のうち、{ $shown }局がここからつづきます。
    }
games = { $shown }局
worth = ホップ：{ $score }
results = 勝ち{ $won }、引き分け{ $drawn }、負け{ $lost }
twins = { $moves }と同じ手
refused = うまくいきませんでした：{ $cause }。
not-stored = このブラウザには、対局をほぞんできません。空きが足りないか、プライベートウィンドウかもしれません。

filter = プレイヤーや年でしぼる
    .player = プレイヤー
    .color = その人の色
    .either = どちらも
    .since = この年から
    .until = この年まで

listing = 対局のリスト
    .more = もっと見る

files = 対局のファイル
    .add = ファイルを入れる
    .where = まとめてえらぶか、ドロップしてください。zipのままでも入ります。WTHORの大会の対局は、ffothello.orgでむりょうで手に入ります。それぞれの年のファイルと、名前が入ったWTHOR.JOUとWTHOR.TRNを使います。
    .adding = 対局を入れています：{ $shown }局
    .stop = 止める
    .stopped = とちゅうで止めました。同じファイルをもう一度入れると、のこりが入ります。
    .added =
        { $count ->
            [0] 新しく入った対局はありません。
           *[other] { $shown }局を入れました。
        }
    .known = { $shown }局は、もう入っていました。
    .left-out = 読めない対局やファイルが、{ $shown }こありました。
    .no-names = この対局には、名前がありません。名前を出すには、全部消してから、WTHOR.JOUとWTHOR.TRNといっしょに入れ直してください。
    .large = { $name }は{ $megabytes }MBをこえています。zipにするか、分けてください。
    .unreadable = { $name }を開けませんでした。フォルダーなら、中のファイルをえらんでください。
    .refused = { $name }：{ $cause }
    .remove = 全部消す
    .sure = これらの対局を、このたんまつから消しますか？自分の対局と、元のファイルはのこります。
    .really = 消す
    .removed = 対局を消しました。
