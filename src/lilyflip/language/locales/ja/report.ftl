### A report on many games.

measure =
    { $look ->
       *[pond] 1ゲームでそんした数
        [classic] 1ゲームでそんした石
    }
figure = { NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
whole = { $games }ゲームで、いちばんいい手とくらべてそんした数は、1ゲームあたり{ NUMBER($per_game, minimumFractionDigits: 1, maximumFractionDigits: 1) }、1手あたり{ NUMBER($per_move, minimumFractionDigits: 1, maximumFractionDigits: 1) }です。
    .thin = { $enough }ゲームより少ないと、このじゅんばんは、たまたまかもしれません。

by =
    .idea = コツごと
    .stage = 場面ごと
    .color = 色ごと
    .opening = 定石ごと
note =
    .idea = ここでは、はっきりしたミスだけを数えます。
    .opening = 数字はゲーム全体のものです。ゲームが少ない定石は、後ろにならびます。
idea =
    .safe-discs = もう返されない石
    .wipeout = 全部返されること
stage =
    .first = はじめの20手
    .middle = 真ん中の20手
    .last = さいごの20手
color = { side }のとき
none =
    .idea = そのほかのミス
    .opening = くじ、または名前なし

detail = { " · " }
    .games = { $count }ゲーム
    .few-games = { $count }ゲームだけ
    .mistakes = ミス{ $count }回
    .per-move = 1手あたり{ figure }

left-out = 数えなかったゲーム：{ ALL($causes) }。
    .others = ほかの人のもの{ $count }こ
    .other_colour = もう一方の色のもの{ $count }こ
    .repeats = 同じもの{ $count }こ
    .unfinished = とちゅうのもの{ $count }こ
    .unreadable = 読めないもの{ $count }こ
command =
    .heading = { $name }のゲーム
    .ranking = { $title }（{ $unit }）
    .nameless = プレイヤーの名前がありません。--playerで自分の色を指定してください
    .whose = だれのゲームか、--nameで指定してください：{ ANY($names) }
    .unknown = { $name }という人はいません。{ ANY($names) }をためしてください
    .no-games = そのプレイヤーには、終わったゲームがありません
    .no-games-with-colour = そのプレイヤーには、その色で終わったゲームがありません
    .no-moves = --movesは1ゲームずつのふり返り用で、まとめには使えません
