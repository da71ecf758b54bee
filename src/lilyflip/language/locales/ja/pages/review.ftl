### The review page.

title = ゲームのふり返り：Lilyflip
heading = ゲームのふり返り

welcome = ゲームを見せてね。大事な場面を見つけるよ。
working = 1手ずつ見てみるね…
whose = どちらの手を見ようか？
beginning = ゲームは、ここから始まったよ。
retry = 時間をもどそう！もっといい手が見つかるかな？点をタップしてね。

paste = ゲームをはりつける
    .submit = ふり返る
    .choose = ファイルをえらぶ
    .formats = このページにファイルをドロップしても開けます。手じゅんのテキスト、PGN、GGF、SGF、WTHOR、オセロクエスト、CSVで、{ $megabytes }MBまでです。
mine = 全部自分のゲームです
    .name = きみの名前はどれ？
    .option = { $name }（{ $games }）
    .keep = 自分のゲームをのこす
    .limit = この名前の終わったゲームを、新しいものから{ $most }こまで、マイゲームに入れます。強さの数字はかわりません。
    .nameless = プレイヤーの名前がありません。ゲームを開いて、ふり返りからのこしてください。
    .kept =
        { $count ->
            [0] 新しいゲームはありませんでした。
           *[other] { $count }ゲームをのこしました。
        }
    .known = もうあるもの：{ $count }。
    .others = ほかの人のもの：{ $count }。
    .unfinished = とちゅうなので入れなかったもの：{ $count }。
    .older = 入りきらなかった古いもの：{ $count }。
    .unreadable = 読めないもの：{ $count }。
several = どのゲーム？
    .search = プレイヤーの名前か、ゲームの番号
    .placeholder = 名前か番号
    .find = さがす
    .none = その名前や番号のゲームはありません。
    .more = もっと見る
found =
    .number = ゲーム{ $number }
    .length = { $count }手
    .problem = 問題あり
    .separator = { " · " }
    .position = 局面
bad-file =
    .refused = 開けません。{ $cause }。
    .large = 開けません。{ $megabytes }MBをこえています。たくさんの対局は、研究ボードに入れられます。
    .many = まとめて開けるファイルは、{ $most }こまでです。
bad-game = このゲームには問題があります（{ $cause }）。
    .offer = はじめの{ $count }手をふり返る
    .note = ルールどおりの所までを出しています（{ $cause }）。
bad-link =
    .unsaved = そのゲームは、このブラウザにほぞんされていません。
    .unplayed = そのゲームには、ふり返る手がまだありません。
    .field = リンクの「{ $field }」は、Lilyflipには分からないものなので、使いませんでした。

progress = 1手ずつ調べています
stops = 大事な場面
    .summary = まとめ
    .praise = おみごと
move = { $number }手目
start = はじめ
step = ステップ{ $step }/{ $steps }
score = { $black }–{ $white }
verdict =
    { $verdict ->
        [forced] ほかになし
        [best] ベスト
       *[good] いい手
        [slip] おしい
        [mistake] ミス
        [blunder] 大ミス
    }
lesson = レッスン{ $optional }：{ $title }{ $end }
    .label = レッスン：{ $title }
practise = 練習
    .label = 練習：{ $title }

show-me = 見せて
another = ほかのゲーム
why = わけを見る
again = もう一度
better = もっといい手
next-step = 次へ
step-back = 前へ
done = 終わる
back = もどる
answer = 答えを見る
next-move = 次の手
next = 次へ
explore = ここを調べる
new-game = 新しいゲーム
what-next = 次は何する？
change-sides = あいての手を見る

fold = くわしく見る
graph = 勝っていたのは？
    .label = 1手ごとの勝ち目
    .estimated = ホップの予想
    .solved = さいごまで読み切り
    .good-for =
        { $person ->
            [hop] ホップがリード
            [you] きみがリード
            [named] { $name }がリード
           *[player] { side }がリード
        }
reading =
    .start = はじめ
    .unjudged = { $number }手目、{ $move }
    .estimated =
        { $person ->
            [hop] { judged-move }、ホップの勝ち目はおよそ{ $chance }%
            [you] { judged-move }、きみの勝ち目はおよそ{ $chance }%
            [named] { judged-move }、{ $name }の勝ち目はおよそ{ $chance }%
           *[player] { judged-move }、{ side }の勝ち目はおよそ{ $chance }%
        }
    .draw = { judged-move }、読み切りで引き分け
    .solved =
        { $person ->
            [hop] { judged-move }、読み切りでホップが+{ $margin }
            [you] { judged-move }、読み切りできみが+{ $margin }
            [named] { judged-move }、読み切りで{ $name }が+{ $margin }
           *[player] { judged-move }、読み切りで{ side }が+{ $margin }
        }
judged-move = { $number }手目、{ $move }：{ verdict }
accuracy = せいかくさ
    .value = { $percent }%
    .note = どちらの手をふり返るか、えらんでください。
record = このゲームについて
    .result = きろくでは、{ $result }です。
    .more = つづきは「くわしく見る」にあります。
keep = マイゲームにのこす
    .as = { $name }を自分としてのこし、あゆみにも数えます。
    .done = このゲームは「マイゲーム」にあります。
opening = 定石
    .practise = この定石を練習する
moves = 全部の手
deep = じっくり調べる
    .note = 時間はかかりますが、もっと前からさいごまで読み切ります
dealt = はじめの8手は、くじで決めた
    .note = その手は、だれのミスにもしません
was-dealt = くじ
losses =
    .lost = そんした数
    .midgame = ちゅうばん
    .endgame = しゅうばん

repertoire = きみのレパートリー
    .player = きみは{ $number }手目の{ $move }で、「{ $name }」から外れました。研究の手は{ $moves }です。
    .opponent = 相手が{ $number }手目の{ $move }で、「{ $name }」から外れました。研究にあるのは{ $moves }だけです。
    .ended = このゲームは、「{ $name }」の手じゅんの終わり、{ $number }手目まで同じでした。
    .stayed = このゲームは、「{ $name }」から外れていません。
    .from-there = そこから練習する
    .drill = 練習する
