### What Hop says about a puzzle. The goals are in goals.ftl.

shown = 答えは{ $move }だよ。
taken = { $move }は、もううまっているよ。
no-trap = { $move }では、何もはさめないよ。
passed = ぼくはパスだよ。
replied =
    { $count ->
        [1] ぼくは{ $move }に打つよ。
       *[other] ぼくが{ $count }回つづけて打つよ。
    }
playing = きみは{ side }だよ。

own = 前のゲームで、きみはここで{ $move }に打ったよ。今度はベストの手が見つかるかな？
    .title = きみのゲームから

next =
    .corner = さあ、角を取ろう！
    .corner-given = ぼくには、これがせいいっぱい。さあ、角を取ろう！
    .ending = 今度も勝てる手は1つだけ。さいごまで数えよう。
    .forced = 打てる所は1つだけ。そこに打とう。

hint =
    .left = ボードの左半分、aからdを見てみよう。
    .right = ボードの右半分、eからhを見てみよう。
    .row = { $row }行目を横に見てみよう。
    .column = { $column }の列をたてに見てみよう。
    .only = 1つだけある点をさがそう。

ending =
    .only = かならず勝てるのは、{ $move }だけだよ。
    .over = ゲームは終わり。{ $high }対{ $low }で、きみの勝ちだよ。
    .start = かならず勝てるのは、{ $move }から打つ道だけだったよ。

miss =
    .no-win = { $move }だと、勝ちがにげてしまうよ。
    .worse = { $move }の先を読んだけど、もっといい手がかくれているよ。
