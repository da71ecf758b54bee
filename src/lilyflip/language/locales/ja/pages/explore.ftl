### The analysis board.

title = 研究ボード：Lilyflip
heading = 研究ボード
turn = { side }の番
win = { side }の勝ち
draw = 引き分け

line = 手じゅん
    .none = まだ手がありません。両方の色を自分で打ちます。数字をタップしてください。
    .copy = 手じゅんをコピー

tree = 分かれ道
    .move = { $number }. { $move }
    .prune = この手を消す
    .damaged = リンクの分かれ道がこわれているので、手じゅんだけを開きました。
    .full = 1つの研究に入る手じゅんは、{ $most }本までです。どれかを消してください。

think = もっと考える
    .stop = 考えを止める
depth =
    { $thought ->
       *[idle] { $depth }手読み
        [thinking] { $depth }手読み、さらに先へ…
        [limit] { $depth }手読み（2分で読めるのはここまで）
        [solved] さいごまで読み切り
    }

studies = 自分の研究
    .name = この研究の名前
    .unnamed = 研究
    .save = ほぞん
    .saved = 分かれ道もいっしょに、ほぞんしました。
    .drill = 練習
    .delete = 消す
    .put-back = 元にもどす

values = それぞれの手のねうち
    .exact = ちょうど{ $score }
    .estimated = およそ{ $score }
    .next = つづきは{ $moves }

set-up = ならべる
    .advice = 石をえらんで、おきたいマスをタップします。もう一度タップすると、取りのぞけます。
    .brush = ボードにおくもの
    .empty = 空き
    .turn = 次に打つのは？
    .clear = 全部消す
    .usual = はじめの形
    .done = できた
    .put-back = 元の局面にもどす
    .damaged = リンクの、ならべかけの局面がこわれています。

projector = プロジェクターで使う
    .tools = プロジェクター用の道具
    .show = 点数を出す
    .hide = 点数をかくす
    .draw = かく
    .erase = 消す
    .close = とじる
    .arrow = { $from }から{ $to }への矢じるし
    .mark = { $from }のしるし
    .begun = { $from }からかいています
    .full = 1つの研究に入る矢じるしとしるしは、{ $most }こまでです。どれかを消してください。
    .damaged = 点数を出すかどうかがリンクから読み取れないので、かくしました。
    .damaged-drawing = リンクの矢じるしやしるしに、こわれているものがあったので、はぶきました。

how-to-draw = 矢じるしとしるし
    .pointer = 「かく」をオンにして、なぞると矢じるし、タップするとしるしがつきます。マウスの右ボタンなら、いつでもかけます。同じものをもう一度かくと消えます。
    .keys = キーボードでは、マスでShiftとEnterをおしてから、矢じるしの先のマスでEnterをおします。同じマスなら、しるしになります。

file = PGN・SGFファイル
    .open = ファイルを開く
    .pgn = PGNで書き出す
    .sgf = SGFで書き出す
    .opened =
        { $count ->
            [0] ファイルの局面を開きました。のこすときは、「ほぞん」をおしてください。
            [1] 手じゅんを開きました。のこすときは、「ほぞん」をおしてください。
           *[other] { $count }本の手じゅんを開きました。のこすときは、「ほぞん」をおしてください。
        }
    .refused = 開けません。{ $cause }。
    .large = 研究としては開けません。{ $kilobytes }KBをこえています。
