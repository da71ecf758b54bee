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
