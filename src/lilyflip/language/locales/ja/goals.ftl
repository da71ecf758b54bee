### The goals of the puzzles and of the later lessons. Hop is always the opponent.

corner =
    .title = 角を取ろう
    .ask = 角を取れる手が1つあるよ。角は、ぜったいに返されないんだ。見つかるかな？
    .met = { $move }は角だから、ずっときみのものだよ。
    .elsewhere = { $move }は角じゃないよ。角は、へんとへんが出会う4つのマスだよ。

guards-corner =
    .title = 角を守ろう
    .ask = ぼくは角をねらっているよ！次に取らせない、ただ1つの手をさがそう。
    .met = { $move }なら、ぼくはどの角も取れないよ。
    .given = { $move }だと、ぼくが{ $reply }の角を取れるよ。ずっとぼくのものだ。

wins-corner =
    .title = 角をねらおう
    .ask = ぼくがどう打っても、次の番で角を取れる手をさがそう。
    .met =
        { $count ->
            [1] { $move }なら、ぼくは{ ALL($squares) }の角を守れないよ。
           *[other] { $move }なら、ぼくは角を守りきれないよ。{ ANY($squares) }は、きみのものだ。
        }
    .answered = { $move }だと、ぼくが{ $reply }に打てば、きみの取れる角はないよ。
    .passed = { $move }だと、ぼくはパスだけど、きみの取れる角はないよ。
    .over = { $move }だと、すぐゲームが終わるよ。今のねらいとは、ちがうね。

keeps-clear =
    .title = 角に近づかない
    .ask = 空いた角のとなりに打たず、そこを返しもしない、ただ1つの手をさがそう。
    .met = { $move }は空いた角のとなりではないし、そこを返しもしないね。
    .beside = { $move }は、空いた角{ ALL($squares) }のとなりだよ。ぼくがとびこえるかも。
    .flips = { $move }だと、空いた角のとなりの{ ALL($squares) }が返るよ。そこに打つのと同じくらいあぶないんだ。

holds-diagonal =
    .title = ラインを通そう
    .ask = 空いた角のななめとなりに、安全に打とう！そのななめラインから、ぼくの色をなくす手はどれかな？
    .met = ラインにぼくの色がないから、ぼくは{ ALL($squares) }を取れないよ。
    .elsewhere = { $move }は、空いた角のななめとなりじゃないよ。
    .given = { $move }だと、ななめラインにぼくの色がのこるから、ぼくが{ $reply }の角を取れるよ。

cuts-diagonal =
    .title = ラインを切ろう
    .ask = しるしのラインは、ぼくが通しているよ。そこの{ other-disc }を返して、次にかならず{ NTH($marked, 1) }を取れるようにしよう。
    .met = ライン上の{ ALL($squares) }を返したから、{ NTH($marked, 1) }はきみのものだね。
    .uncut = { $move }では、しるしのラインは1こも返らないよ。
    .taken = { $move }でラインに入れるけど、{ $reply }はぼくが取っちゃうよ。
    .answered = { $move }でラインに入れるけど、ぼくが{ $reply }に打つと、きみは{ NTH($marked, 1) }を取れないよ。

stoner-trap =
    .title = ストナー
    .ask = { NTH($marked, 2) }からのへんに打って、反対の角をねらおう。ぼくがその手を返すと、{ NTH($marked, 1) }も返ってしまう所はどこ？
    .met = 反対の角をねらったね。ぼくが{ $move }を返すと、{ NTH($marked, 1) }も返ってしまうよ。
    .elsewhere = { $move }は、{ NTH($marked, 2) }からのびる、どちらのへんにもないよ。
    .harmless = { $move }では、へんの反対がわの角をねらえないよ。
    .defended = { $move }で角をねらえるけど、ぼくが{ $reply }で返すと、きみは{ NTH($marked, 2) }を取れないよ。

forces-pass =
    .title = パスさせよう
    .ask = ぼくの打つ所をなくして、パスさせる手をさがそう。
    .met = { $move }なら、ぼくは何もはさめないよ。きみが2回つづけて打てるね。
    .answered = { $move }だと、ぼくはパスしないよ。まだ{ $reply }に打てるからね。
    .over = { $move }だと、すぐゲームが終わるよ。今のねらいとは、ちがうね。

fewest-replies =
    .title = ホップを追いこめ
    .ask = ぼくを追いこもう！ぼくの打てる所が、いちばん少なくなる手はどれ？
    .met =
        { $count ->
            [1] { $move }なら、ぼくはいやでも{ ALL($squares) }に打つしかないよ。
           *[other] { $move }なら、ぼくの打てる所は{ $count }か所だけ。どの手よりも少ないよ。
        }
    .more = { $move }だと、ぼくは{ $count }か所に打てるよ。{ $instead }か所だけにする手があるんだ。

quiet =
    .title = しずかな手
    .ask = しずかな手をさがそう。空きマスにふれる{ own-disc }が、いちばん少なくなる手だよ。
    .met = { $move }なら、外がわの{ own-disc }は{ $count }こだけだね。
    .more = { $move }だと、空きマスにふれる{ own-disc }は{ $count }こ。{ $instead }こですむ手があるよ。

centre =
    .title = 真ん中にいよう
    .ask = はじめは、真ん中で小さくまとまろう。しるしの中で、{ other-disc }を1こだけ返す手はどれ？
    .met = { $move }は真ん中で、返すのは{ ALL($squares) }だけだね。
    .outside = { $move }は、真ん中のしるしの外に出ているよ。
    .greedy = { $move }は真ん中だけど、{ $count }こ返すよ。真ん中で1こだけ返す手があるんだ。

wipeout =
    .title = ぜんめつ
    .ask = ぼくの{ other-disc }を全部返して、すぐに勝てる手があるよ。どれかな？
    .met = ぜんめつだ！ぼくの{ other-disc }がなくなって、きみの勝ちだよ。
    .survivors = { $move }だと、ぼくの{ other-disc }が{ $count }このこるよ。一度に全部はさめるかな？

wall =
    .title = かべをのこそう
    .ask = しるしのかべは、ぼくのじゃまになっているよ。かべを返さず、空いた角にも近づかない手をさがそう。
    .met = { $move }ならかべがのこるから、ぼくは向こうに打てないままだよ。
    .broken = { $move }だと、{ ALL($squares) }でかべがやぶれて、ぼくがそこをはさめるようになるよ。
    .risky = { $move }ならかべはのこるけど、空いた角{ ALL($squares) }のとなりだよ。

tempo =
    .title = 待ちの手
    .ask = 今がぼくの番なら、しるしのマスに打てるよ。ぼくの打てる所をふやさない、待ちの手をさがそう。
    .met = { $move }なら新しい手ができないから、ぼくは今ある手を使うしかないよ。
    .opens =
        { $count ->
            [1] { $move }だと、ぼくは新しく{ ALL($squares) }に打てるよ。1つもふやさない手があるんだ。
           *[other] { $move }だと、ぼくは新しく{ $count }か所に打てるよ。1つもふやさない手があるんだ。
        }

access =
    .title = 入り口をふさごう
    .ask = ぼくは次に、しずかな手{ ALL($marked) }を打ちたいな。その入り口をなくす手をさがそう。
    .met = { $move }なら、ぼくは{ ALL($marked) }から何もはさめないよ。
    .open = { $move }だと、ぼくはまだ{ $reply }に打てるよ。どの{ other-disc }ではさんでいるかな？

poison =
    .title = どくをしかけよう
    .ask = ぼくは、しずかな手{ ALL($marked) }を打ちたいな。どくをしかけて、{ ALL($marked) }で外がわも返るようにしよう。
    .met = これで、ぼくが{ ALL($marked) }に打つと、外がわの{ ALL($squares) }も返ってしまうよ。
    .harmless = { $move }だと、ぼくは{ $reply }に打っても、よけいには返さないよ。{ $reply }からのびる列を見てみよう。

free-move =
    .title = とっておきの手
    .ask = { ALL($marked) }はきみしか打てないから、そのままのこそう。ぼくも打てるマスで、空いた角に近くない所を取ってね。
    .met = { $move }は2人とも打ちたかった所。とっておきの{ ALL($marked) }も、のこっているね。
    .spent = { $move }を使っちゃったね。後でも打てるから、こまったときまでのこそう。
    .risky = { $move }は空いた角{ ALL($squares) }のとなりだから、いい手ではないよ。
    .unwanted = { $move }は、今ぼくが打てない所だから、急がなくていいよ。
    .lost = { $move }だと、ぼくも{ $reply }に打てて、とっておきの手がなくなるよ。

safe-row =
    .title = 安全な列をのばそう
    .ask = 自分の角から、へんにそってつながる列は、もう返されないよ。それをのばす手をさがそう。
    .met = 角からの列が{ $count }こになったね。ずっときみのものだよ。
    .elsewhere = { $move }は、きみの角からのびるへんの上にないよ。
    .apart = { $move }はきみの角からのへんにあるけど、角まできみの色でつながっていないよ。

edge =
    .title = へんを取ろう
    .ask = ぼくの{ other-disc }を、へんにそって返そう。すぐに取り返されないようにね。
    .met = { $move }でへんを返したね。ぼくには取り返せないよ。
    .inland = { $move }は、へんの上じゃないよ。へんは、同じへんに打たないと返せないんだ。
    .nothing = { $move }はへんの上だけど、へんにそっては1こも返らないよ。
    .recaptured = { $move }でへんを返せるけど、ぼくが{ $reply }ですぐ取り返すよ。

wedge =
    .title = わりこみ
    .ask = わりこみをさがそう。へんの上で、両どなりがぼくの{ other-disc }のマスだよ。
    .met = { $move }は{ ALL($squares) }の間だから、ぼくにはもう返せないよ。
    .inland = { $move }はへんの上じゃないから、わりこみではないよ。
    .open = { $move }はへんの上だけど、ぼくの{ other-disc }の間じゃないよ。

unbalanced-edge =
    .title = ウイング
    .ask = しるしのへんは、ウイングの形だよ。ぼくを{ NTH($marked, 1) }の角にさそって、取ったら{ NTH($marked, 2) }に打てるようにしよう。
    .met = ぼくが{ NTH($marked, 1) }を取れば、きみはわりこんで{ NTH($marked, 8) }を取れるね。
    .unoffered = { $move }だと、ぼくは{ NTH($marked, 1) }を取れないよ。わなに、えさがないね。
    .barred = { $move }だと、ぼくが{ $reply }を取った後、きみは{ ALL($squares) }から何もはさめないよ。角をただでもらっちゃった！

ending =
    .title = 勝ちきろう
    .ask = もうすぐゲームが終わるよ。かならず勝てる手は1つだけ。どれかな？

counting =
    .title = 数えてみよう
    .ask = 勝てる手は1つだけ。1つずつ、さいごまで数えよう。きみは何こ返して、ぼくに何こ返されるかな？
    .met = きみは全部で{ $count }こ、ぼくは{ $back }こ返したね。これで足りたよ。
    .lost = { $move }だと、きみは全部で{ $count }こ、ぼくは{ $back }こ返すよ。足りなくて、{ $other }対{ $own }でぼくの勝ちだ。
    .drawn = { $move }だと、きみは全部で{ $count }こ、ぼくは{ $back }こ返すよ。{ $own }対{ $other }で、引き分けどまりだ。

parity =
    .title = さいごの1手
    .ask = 勝てる手は1つだけ。マスの数がき数の空き地に入る手だよ。いくつかあったら、さいごまで数えよう。
    .met =
        { $count ->
            [1] { $move }は1マスの空き地だから、さいごの1手を打てたね。
           *[other] { $move }で、き数の{ $count }マスの空き地に入ったね。さいごの1手を取りやすいよ。
        }
    .even = { $move }だと、しるしの{ $count }マスの空き地に入るね。ぐう数だから、勝ちがにげるよ。

trade =
    .title = 角のこうかん
    .ask = 勝てる手は1つだけ。ぼくに角をあげる手だよ！もっといいものをもらえる手をさがそう。
    .corner = ぼくに{ NTH($squares, 1) }をくれて、かわりに{ NTH($squares, 2) }の角を取ったね。
    .wedge = ぼくに{ NTH($squares, 1) }をくれて、かわりに{ NTH($squares, 2) }にわりこんだね。
    .last_move = ぼくに{ NTH($squares, 1) }をくれて、かわりに空き地のさいごの1手、{ NTH($squares, 2) }を打ったね。

order =
    .title = どっちが先？
    .ask = しるしの手は両方打つけど、勝てるじゅんばんは1つだけ。後回しにできないのは？
    .met = { $second }は次でもいいけど、{ $move }は先でないとだめだったね。
    .taken = { $move }は後でよかったね。ぼくが{ $urgent }を取るから、勝ちがなくなるよ。
    .barred = { $move }は後でよかったね。ぼくの{ $reply }で{ $urgent }に打てなくなって、勝ちがなくなるよ。
    .spoilt = { $move }は後でよかったね。このじゅんばんだと返り方がかわって、勝ちがなくなるよ。

swindle =
    .title = れん打
    .ask = 勝てる手は1つだけ。ぼくが間に入れなくて、さいごの2手を両方打てる空き地をさがそう。
    .met = ぼくが間に入れないから、{ ALL($squares) }を両方打てたね。
