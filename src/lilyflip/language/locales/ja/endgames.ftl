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
    .from-draw = あっ！{ $move }だと引き分けがにげるよ。数えてみたら、{ $other }対{ $own }でぼくが勝てるんだ。
    .from-loss = 負けのゲームだけど、{ $count }こ負けですんだよ。{ $move }だと、{ $other }対{ $own }でぼくが勝てるんだ。

count =
    .own = きみが{ $move }で{ $count }こ返して、きみは{ $own }こ、ぼくは{ $other }こ。
    .other = ぼくが{ $move }で{ $count }こ返して、きみは{ $own }こ、ぼくは{ $other }こ。
    .own-again = ぼくはパスだよ。
    .other-again = きみはパスだよ。
    .won = これで終わり。きみの勝ちだよ。
    .lost = これで終わり。ぼくの勝ちだよ。
    .drawn = これで終わり。引き分けだよ。

mixed =
    .start = きみは{ side }。のこり{ $count }マス。勝てるなら勝ち、だめなら引き分け、それもだめなら、いちばん小さい負けをめざそう。
    .resumed = まだベストのけっかをねらえるよ。きみの番だ！
    .kept = いいね、{ $move }ならベストのけっかをねらえるよ。
held =
    .draw = { $own }対{ $other }で引き分け。これがベストのけっかだよ。よく守ったね！
    .loss = { $other }対{ $own }でぼくの勝ち。でも、これがベストのけっかだよ。よくがんばったね！

drill =
    .ask = きみは{ side }。番号の手を、頭の中で打ってみよう。さいごに、きみは何こになる？
    .i-pass = { ALL($numbers) }手目の前に、ぼくはパス。
    .you-pass = { ALL($numbers) }手目の前に、きみはパス。
    .right = 当たり！さいごは{ $own }こだよ。
    .wrong = { $answer }こじゃなくて、{ $own }こだよ。1手ずつ見てみよう。
    .start = はじめは{ $own }こ。
    .gain = きみが{ $move }で{ $count }こ返す。打った分も入れて+{ $change }で、きみは{ $own }こ。
    .loss = ぼくが{ $move }で{ $count }こ返す。−{ $change }で、きみは{ $own }こ。
