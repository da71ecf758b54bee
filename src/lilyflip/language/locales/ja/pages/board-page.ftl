### What the review, the analysis board, lessons and puzzles share.

waiting = ちょっと待ってね…
play-on = ホップとつづける

stepper = 1手ずつ見る
    .start = はじめへ
    .back = 1手もどる
    .on = 1手進む
    .end = さいごへ

share = リンクを送る
copy = コピーする文字
    .done =
        { $kind ->
            [line] 手じゅんをコピーしました。
           *[link] リンクをコピーしました。
        }
    .by-hand =
        { $kind ->
            [line] 手じゅんをえらびました。コピーしてください。
           *[link] リンクをえらびました。コピーしてください。
        }

bad-link =
    .empty = そのリンクには、ゲームが入っていません。
    .newer = そのリンクは、もっと新しいLilyflipで作られています。
    .at = そのリンクは、ゲームにない手を指しています。
    .scoring = そのゲームは開けません。数え方は「{ $simple }」か「{ $tournament }」にしてください。
    .start = そのゲームは開けません。はじめの局面が長すぎます。
    .length = そのゲームは開けません。手の数が、ボードのマスより多くなっています。
    .square = そのゲームは開けません。{ $number }手目の「{ $move }」は、マスではありません。
    .refused = そのゲームは開けません。{ $cause }。

view = ボードの見え方
    .turn = 回す
    .mirror = 左右反転
    .usual = もとの向き
    .lie =
        { $mirrored ->
            [yes] 反転していて、
           *[no] 今は、
        }a1が{ $corner ->
           *[top-left] 左上
            [top-right] 右上
            [bottom-left] 左下
            [bottom-right] 右下
        }です。マスの名前はかわりません。
    .numbers = 手の番号
    .number = { $number }手目
    .rename = f5から始まる形に書き直す
    .rename-note = 同じゲームを、本と同じ向きで書きます。手の名前がかわります。
    .renamed = f5から始まる形にしました。「もどる」で、もとの名前になります。

unreadable = 開けません。ブラウザがファイルを読めませんでした。
