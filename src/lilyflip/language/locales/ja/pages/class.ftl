### The teacher's page. Its reader is a grown-up who is no programmer.

title = クラス：Lilyflip

heading = クラス

which = クラスをえらぶ

closed =
    .none = ここは先生のページです。一人ひとりの様子を見たり、宿題を出したり、組み合わせを作ったりできます。
    .member = ここは先生だけのページです。
    .play = 遊びに行く
    .wrong = このリンクでは、もうクラスを開けません。
    .erased = このクラスは消されました。
    .how = クラスを開いたり作ったりするには、先生のコンピューターのターミナルで、次のように入力してください：{ $command }

away = Lilyflipにつながらないので、このページは古いかもしれません。先生のコンピューターで、まだ動いていますか？

failed = Lilyflipにつながりません。もう一度ためしてください。

refused = できませんでした：{ $cause }。

save = ほぞんする

join = クラスに入ってもらう
    .about = どのたんまつでも、コードを読み取って自分の名前をおすだけです。
    .show = プロジェクターにうつす
    .board = プロジェクター用のボード
    .code = クラスに入るためのQRコード
    .scan = 読み取って、自分の名前をおそう
    .no-camera = カメラがない人は、ここを開いて
    .type = このコードを入れよう
    .unreachable = ほかのたんまつからこのコンピューターにつながらないので、コードを出せません。同じWi-Fiにつないでから、Lilyflipを止めて、次のコマンドで動かし直してください：{ $command }

names = 名前を入れる
    .label = 子どもたちの名前を、1行に1人ずつ入力するか、はりつけてください。
    .add = クラスにくわえる
    .none = まだ名前が入っていません。
    .too-much = 長すぎます。名前だけをはりつけてください。
    .which = 表のようです。名前はどの列ですか？
    .column = { $names }…
    .all = 全部が名前です
    .added = { $count }人をくわえました：{ $names }
    .known = もうクラスにいるので、くわえていません：{ $names }
    .heading = 見出しなので、くわえていません：{ $names }
    .repeated = 何回書いてあっても、くわえたのは1人だけです：{ $names }
    .alike = 同じ名前の子が2人いるときは、「はるとB」のように1文字足してください。
    .long = { $most }文字より長いので、上にのこしてあります。短くしてください：{ $names }
    .full = クラスがいっぱいなので、上にのこしてあります：{ $names }

table = みんなの様子
    .count = { $all }人中{ $here }人がいます
    .presence = いる？
    .here = います
    .never = まだ
    .change = { $name }の名前をかえる・消す
    .print = いんさつ
    .show = 表を見る
    .covered = プロジェクターにうつらないように、かくしてあります。
    .csv = Excel用にほぞん（CSV）

pupil = 名前をかえる・消す
    .remove = 消す…
    .removal = { $name }を消しますか？
    .warning = この人のゲームとあゆみが全部消えます。元にはもどせません。
    .confirm = 本当に消す

work = 宿題
    .about = 出した宿題は、2週間、一人ひとりの「次の一歩」になります。
    .new = 宿題を出す
    .kind = どんな宿題？
    .lesson = レッスン
    .opponent = ゲームの相手
    .puzzles = パズル
    .count = 問題の数
    .set = 全員に出す
    .earlier = 前の宿題
    .tally = { $date }に出しました。{ $all }人中{ $done }人が終えました。
    .waiting = まだの人：{ $names }
    .home = 家で使うリンク
    .sheet = プリント
    .withdraw = 取り消す
    .withdrawal = 「{ $title }」を取り消しますか？
    .warning = 表と「次の一歩」から消えます。子どもたちがやったことは、のこります。

home =
    .site = 学校のLilyflipのサイト（あれば）
    .use = 使う
    .anywhere = このリンクを家の人に送ってください。ほかのサイトでやったことは、先生の表には出ません。
    .school = このリンクは学校の中でしか使えません。家で使うには、下にLilyflipのサイトのアドレスを入れるか、プリントをいんさつしてください。
    .code = リンクのQRコード
    .copy = リンクをコピー

settings = クラスのせってい
    .another = ほかのクラスを作るには、ターミナルで、すきな名前をつけて次のように入力してください：{ $command }

rename = クラスの名前をかえる

replace = クラスのリンクを新しくする
    .warning = リンクがクラスの外の人に知られたときに使います。古いリンクとコードは使えなくなり、どのたんまつも新しいコードを読み取り直します。あゆみは消えません。
    .confirm = 新しくする
    .done = リンクを新しくしました。新しいコードをみんなに見せてください。

forget = このたんまつでは開けなくする
    .warning = このたんまつを子どもが使う前にしてください。クラスは消えません。もう一度開くには、先生のコンピューターで「lilyflip class」と入力します。
    .confirm = 開けなくする

erase = クラスを消す
    .title = { $name }を消しますか？
    .warning = 全員の名前、ゲーム、あゆみが消えます。元にはもどせません。
    .confirm = 本当に消す
