### Turns, moves and passes.

greeting =
    .you = ぼくはホップ！点をえらんで、ぼくの{ other-disc }をきみの{ own-disc }ではさもう。さいごに多いほうが勝ち！
    .hop = やあ、ぼくはホップ！きみは{ other-disc }だよ。ぼくから打つね。
    .player = やあ、ぼくはホップ！{ side }からだよ。点をえらんで、{ other-disc }を{ own-disc }ではさもう。
    .you-with-rival = きみは{ own-disc }で、先に打つよ。こまったら、ぼくに聞いてね。
    .player-with-rival = きみは{ other-disc }だよ。{ side }から打つね。

first_placing =
    .you = やあ、ぼくはホップ！まず、かわりばんこに真ん中の4マスをうめるよ。すきな所に{ own-disc }をおいてね。
    .hop = やあ、ぼくはホップ！まず、かわりばんこに真ん中の4マスをうめるよ。ぼくからね。
    .player = やあ、ぼくはホップ！まず、かわりばんこに真ん中の4マスをうめよう。{ side }からだよ。

placing =
    .you = 真ん中の空きマスに{ own-disc }をおこう。まだ何も返らないよ。
    .hop = ぼくが真ん中のマスをうめる番だね。
    .player = { side }の番。真ん中の空きマスに{ own-disc }をおこう。まだ何も返らないよ。
    .player-with-rival = { side }が真ん中のマスをうめる番だよ。

first_flip =
    .you = ここからは、ひっくり返すよ！マスをえらんで、ぼくの{ other-disc }をはさもう。
    .hop = ここからは、ひっくり返すよ！ぼくの番だ。
    .player = ここからは、ひっくり返すよ！{ side }はマスをえらんで、{ other-disc }をはさもう。
    .you-with-rival = ここからは、ひっくり返すよ！マスをえらんで、{ other-disc }をはさもう。
    .player-with-rival = ここからは、ひっくり返すよ！{ side }の番だ。

turn =
    .you =
        { PICK($variety, 4) ->
            [1] きみの番だよ！
            [2] きみの番。何が見えるかな？
            [3] さあ、どうぞ！
           *[4] きみの番。どこに打つ？
        }
    .hop =
        { PICK($variety, 3) ->
            [1] ぼくの番だね。ええと…
            [2] うーん、どこにとぼうかな？
           *[3] ぼくの番だ。どれどれ…
        }
    .player =
        { PICK($variety, 3) ->
            [1] { side }の番だよ。
            [2] さあ、{ side }の番！
           *[3] 次は{ side }、どうぞ。
        }
    .player-with-rival = { side }が考えているよ…

placed =
    .you = きみは{ $square }に{ own-disc }をおいたよ。
    .hop = ぼくは{ $square }に{ own-disc }をおいたよ。
    .player = { side }は{ $square }に{ own-disc }をおいたよ。

moved =
    .you = きみは{ $square }に打って、{ ALL($flips) }の{ other-disc }を{ $count }こ返したよ。
    .hop = ぼくは{ $square }に打って、{ ALL($flips) }の{ other-disc }を{ $count }こ返したよ。
    .player = { side }は{ $square }に打って、{ ALL($flips) }の{ other-disc }を{ $count }こ返したよ。

passed =
    .you = きみは、はさめる所がないからパス。またぼくの番だよ。
    .hop = ぼくは何もはさめないから、パス。もう一度どうぞ！
    .player = { side }は何もはさめないから、パス。また{ they }の番だよ！
    .you-with-rival = きみは、はさめる所がないからパス。また{ other-side }の番だよ。
    .player-with-rival = { side }は何もはさめないから、パス。もう一度どうぞ！
