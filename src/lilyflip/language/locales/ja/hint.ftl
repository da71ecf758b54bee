### Teach me: an opener, one reason, and perhaps a warning, each a whole sentence.

first =
    { PICK($variety, 2) ->
        [1] { $move }に打ってみよう。
       *[2] { $move }に打とう。
    }

corner_now = { $move }の角を取ろう。

instead =
    .because = { $move }のほうがいいよ。
    .corner = { $move }の角を取るほうがいいよ。
    .plain = ぼくなら{ $move }に打つよ。

# A `clause` ends in a plain form, which goes before both し and よ.
clauses =
    .one = { $first }よ。
    .two = { $first }し、{ $second }よ。

## Corners

corner =
    .plain = 角の{ own-disc }は、ぜったいに返されないよ。
    .with_more = 角も、しるしの{ own-disc }も、もう返されないよ。
    .nudge = 角を見てみよう。取れる角はあるかな？

guards-corner =
    .stops = { they }が{ ANY($squares) }の角を取るのを、ふせげるよ。
    .only = 角を取られない手は、これだけだよ。
    .plain = { ANY($squares) }の角を{ they }に取られずにすむよ。取られてしまう手もあるんだ。
    .nudge = 角を見てみよう。{ they }に角を取られない手は、どれかな？

wins-corner =
    .after_reply = どう打たれても、次に{ ANY($squares) }の角を取れるよ。
    .after_pass = { they }はパスになって、つづけて{ ANY($squares) }の角を取れるよ。
    .nudge = 次の番で、かならず角を取れる手はないかな？

way-to-corner =
    .plain = { ALL($squares) }の角への道ができて、もうすぐ取れるよ。
    .nudge = どこを返せば、角への道ができるかな？

keeps-clear =
    .only = 空いた角のとなりをさける手はこれだけで、{ they }が角を取る手助けをせずにすむよ。
    .plain = 空いた角に近づかない手だよ。しるしのマスだと、{ they }が角を取りやすくなるんだ。
    .nudge = 空いた角のとなりには、打たないようにしよう。

wedge =
    .plain = { other-disc }の間に入れば、そこから{ ALL($squares) }の角をねらえるよ。
    .nudge = へんを見て、{ other-disc }と{ other-disc }のすき間をさがそう。

diagonal =
    .held = しるしのななめの列に{ other-disc }がなくなるから、{ they }はまだ{ ALL($squares) }を取れないよ。
    .cut = しるしのななめの列の{ other-disc }を返すと、{ ALL($squares) }の角への道ができるよ。
    .nudge = 角から角への、ななめの列を見てみよう。

## Moves

fewest-replies =
    .few =
        { $count ->
            [1] { they }は、いやでも1か所にしか打てなくなるよ。
           *[other] { they }の打てる所が{ $count }か所だけになるから、いい手もえらびにくいよ。
        }
    .many = { they }の打てる所がいちばん少なくなるから、いい手もえらびにくいよ。
    .clause = { they }の打てる所を{ $count }か所だけにできる
    .nudge = { they }の打てる所がいちばん少なくなる手は、どれかな？

few-replies =
    .few = { fewest-replies.few }
    .many = たいていの手より{ they }の打てる所が少なくなるから、いい手もえらびにくいよ。
    .clause = { fewest-replies.clause }
    .nudge = { they }の打てる所が少なくなる手をさがそう。

squeeze =
    .plain =
        { $count ->
            [0] { they }には、角を取られそうな、あぶない手しかのこらないよ。
           *[other] { they }が安全に打てる所は{ $count }か所だけで、ほかはあぶない手になるよ。
        }
    .nudge = { they }の手を、角を取られそうな手ばかりにできないかな？

small-flip =
    .plain = 返す{ other-disc }は{ $count }こだけだから、{ they }の打てる所があまりふえないよ。
    .clause = { other-disc }を{ $count }こ返すだけですむ
    .nudge = 1こか2こだけ返す手をさがそう。

most-choices =
    .plain = 次の番で{ you }が打てる所を、いちばん多くのこせるよ。
    .nudge = 次の番で打てる所が、いちばん多くのこる手はどれかな？

forces-pass =
    .plain = { they }は打つ所がなくなって、また{ you }の番になるよ。
    .nudge = { they }の打てる所を、なくせないかな？

tempo =
    .plain =
        { $count ->
            [0] { they }が新しく打てる所はできなくて、前からあるしるしの所だけだよ。
           *[other] { they }が新しく打てるようになる所は、{ $count }か所だけだよ。
        }
    .clause =
        { $count ->
            [0] { they }に新しい手をあげずにすむ
           *[other] { they }が新しく打てる所は{ $count }か所ですむ
        }
    .nudge = { they }の打てる所を、なるべくふやさない手をさがそう。

opens-only-risks =
    .plain = { they }が新しく打てるのは、角を取られそうな、あぶない手だけだよ。
    .clause = { they }のいい手がふえない
    .nudge = { they }のいい手をふやさない手をさがそう。

inside =
    .plain = かたまりの内がわだけを返すから、{ they }がはさめる所は、ほとんどふえないよ。
    .clause = かたまりの内がわだけを返せる
    .nudge = 空きマスにふれない、かたまりの内がわを返す手をさがそう。

mostly-inside =
    .plain = おもにかたまりの内がわを返すから、{ they }がはさめる所は、あまりふえないよ。
    .clause = おもにかたまりの内がわを返せる
    .nudge = { inside.nudge }

fills-gap =
    .plain = かたまりのすき間に入るから、{ they }の打てる所は、ほとんどふえないよ。
    .clause = すき間にぴったり入る
    .nudge = かたまりの中に、入れるすき間をさがそう。

wall =
    .plain = しるしの{ other-disc }の列を返さずにすむよ。返すと、{ they }の打てる所がふえるんだ。
    .clause = { other-disc }の長い列を返さずにすむ
    .nudge = 外がわにある{ other-disc }の長い列をさがそう。それを返さずに打てるかな？

one-flip =
    .plain = 真ん中で1こだけ返すのは、はじめのうちのいい打ち方だよ。
    .clause = 真ん中で{ other-disc }を1こだけ返せる
    .nudge = まだ始まったばかり。真ん中で、少しだけ返そう。

centre =
    .plain = 真ん中の手だよ。はじめのうちは、真ん中がいいんだ。
    .clause = 真ん中にいられる
    .nudge = まだ始まったばかり。真ん中にいよう。

shared =
    .plain = そこは{ they }にとってもいいマスだから、先に取るといいんだ。
    .clause = { they }も打ちたいマスを先に取れる
    .nudge = 2人とも打てる、いいマスはないかな？

free-move =
    .plain = { you }だけが打てるいい手の{ ALL($squares) }を、後にとっておけるよ。
    .nudge = 後にとっておける手が1つあるよ。先に打つなら、どこかな？

access =
    .plain = { they }が打ちたい{ ALL($squares) }に、打たせないようにできるよ。
    .nudge = { they }が次に打ちたい、いい手はどこかな？それをふせごう。

## Edges, and discs that can never be flipped

safe-beside =
    .plain = 角からのびる{ you }の列につながるから、もう返されないよ。
    .clause = 角からの安全な列をのばせる
    .nudge = 角からつづく{ you }の列を、のばせないかな？

stable =
    .plain = もう返されない{ own-disc }が、{ $count }こ手に入るよ。
    .nudge = もう返されない{ own-disc }が手に入る手をさがそう。

edge =
    .plain = へんの{ other-disc }を{ $count }こ取れて、{ they }はすぐには取り返せないよ。
    .nudge = へんを見てみよう。返した後、取り返されない所はあるかな？

guards-edge =
    .plain = へんにある、しるしの{ own-disc }を、{ they }に取られずにすむよ。
    .nudge = へんを見てみよう。{ they }に取られそうな{ own-disc }はないかな？

## Endings

parity =
    .plain =
        { $count ->
            [1] 1マスだけのあなだから、そこのさいごの1手を打てるよ。
           *[other] 空きが{ $count }マスつながった所に先に入れば、さいごの1マスも取れるよ。
        }
    .nudge = つながった空きマスを数えよう。さいごの1手を{ you }が打てるのは、どこかな？

lone-hole =
    .plain = 1マスだけのあなを、{ they }より先にうめられるよ。
    .clause = 1マスのあなを{ they }より先にうめられる
    .nudge = 1マスだけ空いている、あなをさがそう。

swindle =
    .plain = { they }はとなりに打てないから、{ NTH($squares, 2) }も{ you }が取れるよ。
    .nudge = 2つならんだ空きマスで、{ they }が入れない所をさがそう。

order =
    .plain = そこは{ they }も打てるけど、{ ALL($squares) }は後でも{ you }が打てるからね。
    .nudge = 後回しにできない手は、どれかな？

counting =
    .most = いちばん多く返せるよ。終わりが近いから、数が大事なんだ。
    .plain = { they }に返される分を引くと、いちばん多くのこるよ。
    .unanswered = { $count }こ返せて、次に{ they }には1こも取り返されないよ。
    .nudge = 数えてみよう。{ you }は何こ返して、{ they }に何こ返されるかな？

wipeout =
    .plain = { other-disc }を全部返して、すぐに{ you }の勝ちだよ。
    .nudge = 1手で{ other-disc }を全部返せないかな？

## No idea

only-move =
    .plain = 打てるのは、ここだけだよ。
    .nudge = 打てる所は1つだけ。見つかるかな？

placing =
    .plain = まず真ん中の4マスをうめるよ。まだ何も返らないんだ。
    .nudge = 真ん中の空きマスなら、どこでもいいよ。

first-move =
    .plain = { other-disc }を1こはさめるよ。はじめの手は、4つのどれでも同じなんだ。
    .nudge = はじめの手は、4つのどれでも同じだよ。すきな所をえらぼう。

equal =
    .plain = ここでは、どの手も同じくらいだよ。
    .nudge = どの手も同じくらいだから、すきな手をえらぼう。

close =
    .plain = しるしの手も同じくらいで、まようところだね。
    .nudge = いい手は1つだけじゃないよ。角にだけ気をつけよう。

later =
    .wins_corner = 先を読むと、何手か後で{ ALL($squares) }の角を取れるよ。
    .keeps_corner = 先を読むと、{ ALL($squares) }の角を{ they }に取られずにすむよ。
    .saves_move = { ALL($squares) }は後で打つほうがいいから、とっておくんだ。
    .nudge = かんたんなコツでは決まらないね。何手か先を考えてみよう。

solved =
    .win = さいごまで数えたら、これで{ you }が勝てるよ。
    .draw = さいごまで数えたら、これで引き分けにできるよ。
    .loss = さいごまで数えたら、苦しいけど、これがいちばんねばれるよ。
    .nudge = かんたんなコツでは決まらないね。1つずつ、さいごまで数えてみよう。

lookahead =
    .plain = かんたんなコツでは決まらないけど、先を読むと、いちばんうまくいく手だよ。
    .nudge = かんたんなコツでは決まらないね。1つずつ頭の中で打って、{ they }がどう打つか考えよう。

## Warnings

sacrifice =
    .worth = { ANY($squares) }の角は{ they }に取られるけど、それでもとくだよ。
    .already = { they }は、まだ{ ANY($squares) }の角を取れるよ。
    .forced = どの手でも角を取られるよ。この手なら{ ANY($squares) }だね。
    .plain = でも、{ they }が{ ANY($squares) }の角を取れるから、気をつけて。

trade =
    .corner = { NTH($squares, 1) }は{ they }に取られても、{ NTH($squares, 2) }を取れるよ。
    .wedge = { NTH($squares, 1) }は{ they }に取られても、{ NTH($squares, 2) }に入りこめるよ。
    .last_move = { NTH($squares, 1) }は{ they }に取られても、さいごに{ NTH($squares, 2) }に打てるよ。

exception =
    .corner_waits = { ALL($squares) }の角は、次の番でも取れるよ。
    .corner_is_worse = ここでは、{ ANY($squares) }の角を取るより{ $move }がいいんだ。
    .beside_safely = 空いた角のとなりだけど、ここはだいじょうぶ。
    .beside_held = しるしのななめの列は{ you }のものだから、{ ALL($squares) }は取られないよ。
    .beside_lost = 後で{ ALL($squares) }の角を取られるかもしれないけどね。
