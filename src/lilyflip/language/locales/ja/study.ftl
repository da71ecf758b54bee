### What Hop says around a review and at the analysis board.

attempt =
    .right =
        { PICK($variety, 3) ->
            [1] そう！
            [2] 見つけたね！
           *[3] それだよ！
        }
    .wrong = { $move }じゃないよ。もっといい手がかくれているんだ。
    .again =
        { PICK($variety, 2) ->
            [1] もう一度やってみよう！
           *[2] もう1回ためそう！
        }

values =
    .estimated = 数字は、{ side }がさいごに何{ unit }勝つ（+）か、負ける（−）かだよ。ぼくの予想で、黄色がベスト。
    .book = 数字は、{ side }がさいごに何{ unit }勝つ（+）か、負ける（−）かだよ。定石の本の予想で、黄色がベスト。
    .win = さいごまで読めたよ！ベストを打ち合うと、{ $move }で{ side }の{ $count }{ unit }勝ちだ。
    .draw = さいごまで読めたよ！ベストを打ち合うと、{ $move }で引き分けだ。
    .loss = さいごまで読めたよ！ベストを打ち合うと、いちばんいい{ $move }でも、{ side }の{ $count }{ unit }負けだ。
