### What is wrong with a move, and whether that changes the result.

none =
    .forced = ここで打てるのは、{ $move }だけだよ。
    .opening = { $move }でいいよ。はじめのうちは、どこに打ってもだいたい同じなんだ。
    .dealt = { $move }は、だれかがえらんだ手じゃないよ。出だしは、くじで決めたんだ。
    .habit = 角を取るのはいい打ち方だよ。ずっと先まで読むと、{ $move }よりもっといい手もあったけどね。
    .best_exact = { $move }はかんぺき！これよりいい手はないよ。
    .good_exact = { $move }はいい手だよ。ほとんどかんぺきだ。
    .best_guess =
        { PICK($variety, 2) ->
            [1] { $move }、いいね。もっといい手は見つからないよ。
           *[2] { $move }よりいい手は、見つからないよ！
        }
    .good_guess =
        { PICK($variety, 2) ->
            [1] { $move }は、いい手だと思うよ。
           *[2] { $move }に悪いところはなさそうだよ。
        }

ending =
    .win_now = これでゲームが終わって、{ you }の{ $count }{ unit }勝ちだよ。
    .draw_now = これでゲームが終わって、引き分けだよ。
    .loss_now = これでゲームが終わって、{ you }の{ $count }{ unit }負けだよ。
    .win_later = この後もベストを打てば、{ you }の{ $count }{ unit }勝ちだよ。
    .draw_later = この後2人ともベストを打てば、引き分けだよ。
    .loss_later = それでもベストを打たれると、{ they }の{ $count }{ unit }勝ちだよ。

cost =
    .win_to_draw = 勝てるはずが、引き分けになるよ。
    .win_to_loss = 勝てるはずが、負けになるよ。
    .draw_to_loss = 引き分けのはずが、負けになるよ。

## Corners

gives-corner =
    .plain = { $move }だと、{ ALL($squares) }の角を取られて、ずっと{ they }のものになるよ。

misses-corner =
    .plain = { $move }だと、ずっと{ you }のものになる{ ALL($squares) }の角を、取りそこねるよ。
    .lost = { $move }だと、{ ALL($squares) }の角を取りそこねて、{ they }に取られてしまうよ。
    .put_off = { $move }だと、{ ALL($squares) }の角が後回しになるよ。ここでは、先に取りたいね。
    .next_turn = { $move }だと、もうすぐ角を取れるチャンスをのがすよ。

loses-corner =
    .plain = { $move }だと、何手か先で、{ they }が{ ALL($squares) }の角を取れるよ。
    .not_won = { $move }だと、何手か先で{ ALL($squares) }の角を取るチャンスをのがすよ。

beside-corner =
    .lost = { $move }は空いた角{ ALL($squares) }のとなりだから、{ they }がその角を取りやすくなるよ。
    .plain = { $move }は空いた角{ ALL($squares) }のとなりだから、あぶないよ。

x-square =
    .plain = { $move }だと、空いた角{ NTH($squares, 2) }のとなりの{ NTH($squares, 1) }が返って、{ they }が角を取りやすくなるよ。

wedge =
    .missed = { $move }だと、へんの{ other-disc }の間に入って、角をねらうチャンスをのがすよ。
    .allowed = { $move }だと、{ they }に{ own-disc }の間の{ ALL($squares) }に入られて、返せなくなるよ。
    .allowed_corner = { $move }だと、もうすぐ{ they }がへんの{ NTH($squares, 1) }に入りこんで、{ NTH($squares, 2) }の角をねらえるよ。

diagonal =
    .missed_held = { $move }だと、長いななめの列をひとりじめして、{ they }から角を守るチャンスをのがすよ。
    .missed_cut = { $move }だと、しるしのななめの列で返して、{ ALL($squares) }の角への道を作るチャンスをのがすよ。

## Moves

many-replies =
    .plain = { $move }だと、{ they }の打てる所が多くて、{ $count }か所からえらべるよ。

squeeze =
    .plain =
        { $count ->
            [1] { $move }だと、{ they }が安全に打てる所が1か所のこるよ。なくせる手があるんだ。
           *[other] { $move }だと、{ they }が安全に打てる所が{ $count }か所のこるよ。もっとへらせるんだ。
        }

big-flip =
    .plain = { $move }だと、{ other-disc }を{ $count }こも返すから、{ they }が新しく打てる所ができるよ。

runs-out =
    .plain = { $move }の後、{ they }に{ ALL($squares) }と打たれると、{ you }の打てる所が少なくなるよ。
    .pass = { $move }の後、{ they }に{ ALL($squares) }と打たれると、{ you }は打つ所がなくてパスになるよ。

loses-mobility =
    .own = { $move }だと、少し先で、{ you }が安全に打てる所が足りなくなるよ。
    .theirs = { $move }だと、{ they }は安全な手を打ちつづけられるよ。それをへらせる手があるんだ。

misses-pass =
    .plain = { $move }だと、{ they }をパスさせて、もう一度打つチャンスをのがすよ。

tempo =
    .plain = { $move }だと、{ they }が新しく打てる所が{ $count }か所できるよ。

flips-outside =
    .plain = { $move }だと、かたまりの外がわの{ other-disc }を{ $count }こ返すから、{ they }が新しく打てる所ができるよ。

wall =
    .plain = { $move }だと、しるしの{ other-disc }の列をやぶるから、{ they }がそちらにも打てるようになるよ。

centre =
    .plain = { $move }だと、真ん中から出るのが早すぎるよ。

free-move =
    .plain = { $move }は{ you }だけが打てる手だから、後にとっておくほうがいいよ。

access =
    .shared = { ALL($squares) }は2人とも打ちたい所で、{ $move }だと、{ they }が先に打てるよ。
    .left = { $move }だと、{ they }に{ ALL($squares) }といういい手がのこるよ。ほかの手なら、ふせげるんだ。
    .opened = { $move }だと、{ they }に{ ALL($squares) }といういい手ができるよ。

## Edges, and discs that can never be flipped

gives-safe-discs =
    .plain = { $move }の後、{ ALL($squares) }と打たれると、しるしのマスがずっと{ they }のものになるよ。

misses-safe-discs =
    .plain = { $move }だと、もう返されない{ own-disc }をもっとふやすチャンスをのがすよ。

edge =
    .missed = { $move }だと、しるしのへんを取るチャンスをのがすよ。
    .taken = { $move }だと、{ they }は{ ALL($squares) }に打って、へんの{ own-disc }を返せるよ。

## Endings

gives-last-move =
    .plain = { $move }だと、空きが{ $count }マスつながった所に先に入るから、さいごの1マスは{ they }が取れるよ。

last-move =
    .single = { $move }だと、1マスだけ空いた{ ALL($squares) }を、{ they }に取られるよ。
    .plain = { $move }だと、しるしの空きマスでさいごに打てるのは、{ you }ではなく{ they }になるよ。

swindle =
    .plain = { $move }だと、しるしの2マスを両方取るチャンスをのがすよ。

order =
    .plain = { $move }は後でも打てるよ。今打つと、{ they }が先に{ ALL($squares) }を取れるんだ。

counting =
    .plain = { $move }だと、{ $count }こしか返せないよ。終わりが近いから、1こでも大事なんだ。
    .flipped_back = { $move }だと、1こでも大事なときに、{ they }に{ ALL($squares) }でたくさん取り返されるよ。

wipeout =
    .given = { $move }だと、{ they }は{ ALL($squares) }で{ own-disc }を全部返して、ゲームを終わらせられるよ。
    .missed = { $move }だと、{ other-disc }を全部返してすぐに勝つチャンスをのがすよ。

## No idea

early-corner =
    .plain = 角はたいていいい手だけど、今は{ $move }より大事な手があるよ。

opens-square =
    .plain = { $move }だと、{ they }に{ ALL($squares) }という強い手があるよ。ほかの手なら、ふせげるんだ。
    .wanted = { $move }だと、早い者勝ちのいいマス{ ALL($squares) }が、{ they }にのこるよ。

exact-loss =
    .over = { $move }だと、ゲームが早く終わりすぎるよ。
    .plain = さいごまで数えたら、{ $move }よりいい手があるよ。

lookahead =
    .over = { $move }だとゲームが終わるよ。つづけたほうがよさそうだ。
    .plain = { $move }の弱点は見えにくいけど、先を読むと分かるよ。
