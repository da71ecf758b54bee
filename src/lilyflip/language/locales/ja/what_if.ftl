### "Why not here?", "Warn me" and the steps of "Show why".

invitation = ほかの手が気になる？タップすれば、ぼくの考えを言うよ。ためすだけだから、安心してね。

offer = 打ち直す？

first =
    .you = もし、きみが{ $square }に打つと、{ effect }。
    .hop = もし、ぼくが{ $square }に打つと、{ effect }。
    .player = もし、{ side }が{ $square }に打つと、{ effect }。

then =
    .you = 次に、きみが{ $square }に打てば、{ effect }。
    .hop = 次に、ぼくが{ $square }に打てば、{ effect }。
    .player = 次に、{ side }が{ $square }に打てば、{ effect }。

effect =
    { $effect ->
       *[flips] { other-disc }が{ $count }こ返るね
        [corner] 角が取れて、{ other-disc }が{ $count }こ返るね
        [placed] まだ何も返らないね
    }

passed =
    .you = きみはパスになるよ。
    .hop = ぼくはパスになるよ。
    .player = { side }はパスになるよ。

draw = それで終わって、引き分けになるよ。

won =
    .you = { $high }対{ $low }で、きみの勝ちになるよ。
    .hop = { $high }対{ $low }で、ぼくの勝ちになるよ。
    .player = { $high }対{ $low }で、{ side }の勝ちになるよ。

so =
    .corner = これで{ ALL($squares) }の角は、ずっと{ you }のものだよ。
    .beside = この{ own-disc }が、{ ALL($squares) }の角への足場になったよ。
    .barred = これで{ you }は、{ ALL($squares) }に打てないよ。
    .moves =
        { $count ->
            [0] だから、また{ they }の番だよ。
            [1] { you }の打てる所は、1か所だけだよ。
           *[other] { you }の打てる所は、{ $count }か所だよ。
        }
    .safe-moves =
        { $count ->
            [0] { you }はもう、どこに打っても角があぶないよ。
            [1] { you }の安全な手は、1か所だけだよ。
           *[other] { you }の安全な手は、{ $count }か所だよ。
        }
    .new-moves =
        { $count ->
            [0] { you }が新しく打てる所は、できないよ。
           *[other] { you }が新しく打てる所が、{ $count }か所できるよ。
        }
    .quiet = この手なら、{ they }の打てる所は、ほとんどふえないよ。
    .taken = 2人とも打てた{ ALL($squares) }は、{ you }のものだよ。
    .outside = 空きマスにふれる外がわを、{ $count }こ返したね。
    .inside = 空きマスにふれない、内がわだけを返したね。
    .wall = { own-disc }が{ $count }こならんだこの列はかべで、{ you }はその向こうに打てないよ。
    .safe-discs =
        { $count ->
            [1] しるしの{ own-disc }は、もう返されないよ。
           *[other] しるしの{ $count }この{ own-disc }は、もう返されないよ。
        }
    .edge = これで、へんの{ own-disc }が{ $count }こふえるよ。
    .wedge = この{ own-disc }は{ other-disc }の間にあるから、{ they }には返せないよ。
    .diagonal = { NTH($squares, 1) }から{ NTH($squares, 2) }のななめラインに、{ they }がはさむのに使える色はないよ。
    .last = しるしのマスのさいごの1手は、{ you }のものだね。
    .count = しるしの{ $count }こが返って、{ own-disc }になったね。
    .unseen = 見せるのは、ここまでだよ。
