### What Hop says while a won ending is played out.

start = きみは{ side }。のこり{ $count }マスで、勝てるゲームだよ。ぼくはベストの手で守るから、よく考えて打とう！
resumed = まだ勝てるよ。きみの番だ！

kept =
    { PICK($variety, 3) ->
        [1] いいね、{ $move }なら勝てるよ。
        [2] うまい！{ $move }で、まだ勝っているよ。
       *[3] そう、{ $move }でいいよ。
    }
shown = ベストの手は{ $move }だよ。
won = ゲームは終わり。全力で守ったけど、{ $own }対{ $other }できみの勝ち！

slipped =
    .loss = あっ！{ $move }だと勝ちがにげるよ。数えてみたら、{ $other }対{ $own }でぼくが勝てるんだ。
    .draw = あっ！{ $move }だと勝ちがにげるよ。数えてみたら、{ $other }対{ $own }の引き分けにできるんだ。

count =
    .own = きみが{ $move }で{ $count }こ返して、きみは{ $own }こ、ぼくは{ $other }こ。
    .other = ぼくが{ $move }で{ $count }こ返して、きみは{ $own }こ、ぼくは{ $other }こ。
    .own-again = ぼくはパスだよ。
    .other-again = きみはパスだよ。
    .won = これで終わり。きみの勝ちだよ。
    .lost = これで終わり。ぼくの勝ちだよ。
    .drawn = これで終わり。引き分けだよ。
