### What Hop says in the review of a game.

empty = まだ見る手がないよ。何手か打ったら、いっしょにふり返ろう！

result =
    .unfinished = このゲームは、とちゅうまでだね。
    .draw = 引き分け！ぴったり同じ、いい勝負だったね。
    .won =
        { $person ->
            [hop] 今回は、ぼくの勝ちだね。
            [you]
                { PICK($variety, 2) ->
                    [1] きみの勝ち、おみごと！
                   *[2] 今回はきみの勝ち。やったね！
                }
           *[player] このゲームは、{ side }の勝ちだね。
        }
    .lost =
        { $person ->
            [you]
                { PICK($variety, 2) ->
                    [1] 今回は負けたけど、みんなそうやって強くなるんだ。
                   *[2] 今回は勝てなかったけど、どのゲームからも学べるよ。
                }
           *[other] このゲームは、{ other-side }の勝ちだね。
        }

stopped =
    .time = { you }の時間切れで、{ they }の勝ちだね。
    .resignation = { you }がこうさんして、{ they }の勝ちだね。
    .forfeit = { you }がきけんして、{ they }の勝ちだね。
    .disconnection = { you }のつうしんが切れて、{ they }の勝ちだね。
    .other = ゲームはとちゅうで止まって、{ they }の勝ちだね。

turning =
    .player = { you }がもっとうまく打てた場面を、{ $count }か所見てみよう。
    .anyone = もっといい手があった場面を、{ $count }か所見てみよう。

slips =
    .player = { you }の勝ち目を大きくかえた手はなかったけど、勉強になる所が{ $count }か所あるよ。
    .anyone = 勝負を大きくかえた手はなかったけど、勉強になる所が{ $count }か所あるよ。

tiny =
    .player = { you }の手には、ほんの小さなミスしかなかったよ。
    .anyone = どちらにも、ほんの小さなミスしかなかったよ。

flawless =
    .player = { you }の手に、悪いところは見つからなかったよ！
    .anyone = どの手にも、悪いところは見つからなかったよ！

no_choice =
    .player = { you }が手をえらぶような場面は、なかったよ。
    .anyone = 手をえらぶような場面は、なかったよ。

praise =
    .because = { $number }手目の大事な場面で、{ you }は{ $move }を見つけたね。
    .plain = { $number }手目の大事な場面で、{ you }は{ $move }を見つけたね。おみごと！

costliest = 練習のおすすめは、「{ $idea }」だよ。

noticed = { $move }、うまい！「{ $idea }」のレッスンどおりだね。

opening = 定石は「{ $name }」だったよ。
left-book = { $number }手目の{ $move }で、ぼくの定石の本から外れたよ。
