### The opening trainer's page.

title = 定石の練習：Lilyflip
heading = 定石の練習
opening = 定石
your-side = きみの色
    .first = 先に打つ
    .second = 後に打つ
about = 定石（じょうせき）は、はじめのほうの、よく知られた打ち方です。上で、定石と色をえらびます。定石の手を打ち、その先も何手か打ちましょう。ホップは、いろいろな手で答えます。分からないときは、「答え」をおしてください。まちがえた手は後でまた出て、何日かすると、もう一度出ます。
moves = この定石の手じゅん

reveal = 答え
again = はじめから
next = 次の手じゅん
missed =
    { $count ->
        [0] やり直す手はなし
       *[other] まちがえた{ $count }手をやり直す
    }

bad-link = リンクの定石を開けないので、べつの定石を出します。

group =
    .studies = 自分の研究
    .first = まずはここから
    .after = 「{ $name }」の先
    .others = そのほかの定石
where-to-start = はじめてなら、「{ $name }」を両方の色でおぼえてから、「まずはここから」ののこりに進みましょう。その下のグループは、短いじゅんにならんでいます。
repertoire = この色のレパートリーに入れる
    .note = ゲームをふり返るときに、どこで外れたかが分かります。
