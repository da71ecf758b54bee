### The page All players, for a parent or a teacher.

title = みんなのきろく：Lilyflip
heading = みんなのきろく
column =
    .name = 名前
    .games = ゲーム
    .won = 勝ち
    .strength = 強さ
    .beaten = 勝ったレベル
    .lessons = レッスン
    .puzzles = パズル
    .weak = 練習したいこと
    .latest = さいごの日
lost = { $count }（一部はブラウザが消しました）
lessons-done = { $done }/{ $all }
note = 終わったゲームだけを数えます。「強さ」と「勝ったレベル」は、ホップとのゲームのうち、「教えて」と「待った」が合わせて5回までのものを数えます。「練習したいこと」は、そのプレイヤーが「あゆみ」か「パズル」を開くと出ます。
print = いんさつ
change = 名前をかえる
remove = 消す
removal = { $name }を消しますか？
    .warning = この人のゲーム、あゆみ、せっていが、このたんまつから消えます。書き出したファイルがないと、元にもどせません。
    .export = 先に書き出す
    .confirm = 本当に消す
backup = プレイヤーは、このブラウザにだけほぞんされます。クラス全員の分を集めるには、一人ひとりに「マイゲーム」で「書き出す」をおしてもらい、そのファイルをここでまとめて読みこんでください。
    .export = 全員分を書き出す
