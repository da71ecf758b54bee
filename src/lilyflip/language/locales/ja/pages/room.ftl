### A game with a friend on another device.

title = 友だちとのゲーム：Lilyflip
heading = 友だちとのゲーム

greeting = きみは{ side }。{ own-disc }で打つよ。
against = 相手は{ $name }だよ。
nameless = 名前をつけるには、上の生き物をタップして、「自分の名前と生き物」をえらんでね。
alone = 友だちは、まだ来ていないよ。「さそう」をおして、リンクを送ろう。
your-turn = きみの番だよ！
their-turn = { $name }が打つのを待っているよ。
sending = 送っているよ…
time =
    { $person ->
        [you] きみの時間切れだよ。また遊ぼうね！
       *[other] { $name }の時間切れだよ。
    }
resigned =
    { $person ->
        [you] きみはこうさんしたよ。また遊ぼうね！
       *[other] { $name }がこうさんしたよ。
    }
watching = きみは、このゲームを見学しているよ。
theirs = これは{ $name }のゲームで、もう1つのせきは、友だちを待っているよ。きみがすわる？
    .back = { $name }にもどる
    .sit = { $name }と遊ぶ
asking =
    { $kind ->
        [rematch] もう1回遊ぶか、{ $name }に聞いているよ。
       *[take-back] 打ち直してもいいか、{ $name }に聞いているよ。
    }
asked =
    { $kind ->
        [rematch] { $name }が、色を入れかえて、もう1回遊びたいって。どうする？
       *[take-back] { $name }が、打ち直したいって。いいかな？
    }
refused = { $name }は「やめておく」って。
gone = このゲームは見つからないよ。リンクをたしかめてね。30日間だれも打たないゲームは消えるけど、きみのゲームは「マイゲーム」にのこるよ。
closed = 先生が、このゲームのけっかを入れたよ。次のゲームがあれば、ひとりでに開くよ。
    .turn = ここまで
too-fast = このネットワークから始めたゲームが多すぎるよ。しばらくしてから、またためしてね。

away = Lilyflipのサーバーにつながりません。ゲームはのこっていて、つながればつづけられます。
unavailable = 今このサーバーでは、友だちとのゲームができません。もう一度ためしています。ほかは全部使えます。

resign = こうさん
    .sure = こうさんしますか？友だちの勝ちになります。
    .yes = こうさんする
    .no = つづける
rematch = もう1回
accept = いいよ
decline = やめておく
withdraw = 取り消す
play-hop = ホップと遊ぶ

invite = さそう
    .title = 友だちをさそう
    .player = このリンクを友だちに送ってください。はじめに開いた人が、相手になります。
    .watcher = このリンクを開けば、だれでもゲームを見学できます。
    .code = リンクのQRコード
    .copy = リンクをコピー
    .unreachable = このリンクは、このコンピューターでしか使えません。同じネットワークのほかのたんまつから入るには、大人の人にLilyflipを止めてもらい、次のコマンドで動かし直してから、もう一度「さそう」をおしてください：{ $command }
