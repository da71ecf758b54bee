### The end of a game: how it came, and the result.

full = ボードがうまったね。
wipeout = { other-disc }が1こもなくなったよ！
blocked = どちらも打てなくなったね。
draw = { $high }対{ $low }で、引き分け！

won =
    .you =
        { PICK($variety, 2) ->
            [1] { $high }対{ $low }で、きみの勝ち。おみごと！
           *[2] { $high }対{ $low }で、きみの勝ち。やったね！
        }
    .hop =
        { PICK($variety, 2) ->
            [1] { $high }対{ $low }で、ぼくの勝ち。遊んでくれてありがとう！
           *[2] 今回は{ $high }対{ $low }で、ぼくの勝ち。また遊ぼうね！
        }
    .player = { $high }対{ $low }で、{ side }の勝ち。2人とも、よくがんばったね！
    .player-with-rival = 今回は{ $high }対{ $low }で、{ side }の勝ち。よくがんばったね！

empties =
    .to_winner = 空いた{ $count }マスは、勝ったほうの分になるよ。
    .shared = 空いた{ $count }マスは、半分ずつ分けるよ。

time =
    .you = きみの時間切れで、今回はぼくの勝ちだよ。
    .hop = ぼくの時間切れで、きみの勝ち！
    .player = { side }の時間切れで、{ other-side }の勝ちだよ。
    .you-with-rival = きみの時間切れで、今回は{ other-side }の勝ちだよ。
resignation =
    .you = きみがこうさんしたから、今回はぼくの勝ちだよ。
    .hop = ぼくがこうさんしたから、きみの勝ち！
    .player = { side }がこうさんしたから、{ other-side }の勝ちだよ。
stopped = ゲームはここで止まって、{ other-side }が勝ったよ。
