### Why a tap is not a move.

over = このゲームは終わったよ。新しく始めるか、手をもどそう。
occupied = { $square }は、もううまっているよ。空いているマスをえらぼう。
placing = まずは真ん中の4マスだよ。その中からえらぼう。
no_neighbour = { $square }のとなりには{ other-disc }がないから、はさめないよ。{ other-disc }のとなりに打ってみよう！

gap =
    { $count ->
        [1] { $first }の{ other-disc }の先は、{ $gap }が空いているよ。
       *[other] { $first }から{ $last }の{ other-disc }の先は、{ $gap }が空いているよ。
    }

edge =
    { $count ->
        [1] { $first }の{ other-disc }の先は、もうボードのはしだよ。
       *[other] { $first }から{ $last }の{ other-disc }の先は、もうボードのはしだよ。
    }

close_it = はさむには、向こうがわに{ own-disc }がひつようなんだ。
no_other_line = ここからは、どの列の先にも{ own-disc }がないから、はさめないんだ。
