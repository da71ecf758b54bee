### What is wrong with a move, and what that costs.

none =
    .forced = ここで打てるのは、{ $move }だけだよ。
    .opening = { $move }でいいよ。はじめのうちは、どこに打ってもだいたい同じなんだ。
    .dealt = { $move }は、だれかがえらんだ手じゃないよ。出だしは、くじで決めたんだ。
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
    .guess =
        { PICK($variety, 3) ->
            [1] { $count }{ unit }分くらいとくをする手が、ほかにあると思うよ。
            [2] たぶん{ you }は、{ $count }{ unit }くらい、そんをするよ。
           *[3] ベストの手より、{ $count }{ unit }分くらい悪そうだよ。
        }
    .huge = ずっとずっといい手が、ほかにあると思うよ。
    .win_to_win = ベストを打てば{ you }はまだ勝てるけど、{ $best }{ unit }勝ちが{ $score }{ unit }勝ちになるよ。
    .win_to_draw = 2人ともベストを打つと、{ $best }{ unit }勝ちのはずが引き分けになるよ。
    .win_to_loss = 2人ともベストを打つと、{ $best }{ unit }勝ちのはずが{ $score }{ unit }負けになるよ。
    .draw_to_loss = 2人ともベストを打つと、引き分けのはずが{ $score }{ unit }負けになるよ。
    .loss_to_loss = ベストを打たれるとどのみち{ you }の負けだけど、{ $best }{ unit }負けが{ $score }{ unit }負けになるよ。

wipeout =
    .given = { $move }だと、{ they }は{ ALL($squares) }で{ own-disc }を全部返して、ゲームを終わらせられるよ。
    .missed = { $move }だと、{ other-disc }を全部返してすぐに勝つチャンスをのがすよ。

gives-corner =
    .now =
        { $count ->
            [1]
                { PICK($variety, 2) ->
                    [1] { $move }だと、{ they }が{ ALL($squares) }の角を取れるよ。角は、もう取り返せないんだ。
                   *[2] { $move }だと、{ ALL($squares) }の角を取られて、ずっと{ they }のものになるよ。
                }
           *[other] { $move }だと、{ ANY($squares) }の角を取られて、ずっと{ they }のものになるよ。
        }
    .forced = { $move }の後、{ they }に{ NTH($squares, 1) }と打たれると、もう{ ANY($squares, start: 2) }の角を守れないよ。
    .later = { $move }だと、{ they }は何手か先で、{ ALL($squares) }の角を取れるよ。

x-square =
    .plain = { $move }だと、空いた角{ NTH($squares, 2) }のとなりの{ NTH($squares, 1) }が返るよ。そこから{ they }に角を取られそうだ。

drops-corner =
    .plain = { $move }だと、{ ALL($squares) }の角を取るチャンスがなくなるよ。

loses-corner =
    .swapped = { $move }だと、{ you }が取れたはずの{ ALL($squares) }の角を、{ they }に取られそうだよ。
    .given = { $move }だと、守れたはずの{ ALL($squares) }の角を、{ they }に取られそうだよ。
    .not_won = { $move }だと、後で{ ALL($squares) }の角を取る道をのがすよ。

trade =
    .missed_corner = { $move }だと、角をあげてべつの角をもらう、いいこうかんをのがすよ。
    .missed_wedge = { $move }だと、角をあげてそのとなりにわりこむ、いいこうかんをのがすよ。
    .missed_last_move = { $move }だと、角をあげて空き地のさいごの1手をもらう、いいこうかんをのがすよ。

misses-corner =
    .now =
        { PICK($variety, 2) ->
            [1] { $move }だと、{ ALL($squares) }の角を取りそこねるよ。取れば、もう返されないんだ。
           *[2] { $move }より、{ ALL($squares) }の角だよ。取れば、ずっと{ you }のものなんだ。
        }
    .forced = { $move }だと、次の番でかならず角を取れる手をのがすよ。

beside-corner =
    .plain =
        { PICK($variety, 2) ->
            [1] { $move }は、空いた角{ ALL($squares) }のとなりだよ。後で{ they }が角に入りやすくなるかも。
           *[2] { $move }は空いた角{ ALL($squares) }のとなりだから、{ they }の足場になるかもしれないよ。
        }
    .taken = { $move }は、空いた角{ ALL($squares) }のとなりだよ。その角は、{ they }に取られそうだ。

early-corner =
    .waits = 角はたいていいい手だけど、{ $move }は後でいいよ。ほかの手を先に打っても、次に取れるんだ。
    .costly = 角はたいていいい手だけど、先を読むと、今は{ $move }より大事な手があるよ。

runs-out =
    .pass = { $move }の後、{ they }に{ ALL($squares) }と打たれると、打つ所がなくてパスになるよ。
    .few =
        { $count ->
            [1] { $move }の後、{ they }に{ ALL($squares) }と打たれると、打てる所が1か所だけになって、えらべないよ。
           *[other] { $move }の後、{ they }に{ ALL($squares) }と打たれると、打てる所が{ $count }か所だけになるよ。
        }

misses-pass =
    .plain = { $move }だと、{ they }をパスさせて、2回つづけて打つチャンスをのがすよ。

gives-safe-discs =
    .plain = { $move }だと、{ they }は{ ALL($squares) }に打って、もう返されない{ other-disc }を{ $count }こ作れるよ。

misses-safe-discs =
    .plain = { $move }だと、もう返されない{ own-disc }を{ $count }こ作るチャンスをのがすよ。

safe-beside =
    .missed = { $move }だと、角のとなりの、もう返されない手をのがすよ。
    .missed_grows = { $move }だと、角からの安全な列をのばすチャンスをのがすよ。
    .missed_beside_empty = { $move }だと、あぶなく見えても角からの安全な列につながる手をのがすよ。

wedge =
    .missed = { $move }だと、へんの{ other-disc }の間にわりこむチャンスをのがすよ。
    .missed_corner = { $move }だと、へんの{ other-disc }の間にわりこんで、角を取るチャンスをのがすよ。
    .allowed = { $move }だと、{ they }がへんの{ own-disc }の間、{ ALL($squares) }にわりこめるよ。
    .allowed_corner = { $move }だと、{ they }が{ own-disc }の間の{ NTH($squares, 1) }にわりこんで、{ NTH($squares, 2) }の角をねらえるよ。

unbalanced-edge =
    .missed = { $move }だと、角をあげて反対の角を取る、ウイングぜめをのがすよ。

edge =
    .lost = { $move }だと、{ NTH($squares, 1) }から{ NTH($squares, 2) }のへんの取り合いに負けて、{ $instead }マス取れるはずが{ $count }マスになるよ。
    .captured = { $move }だと、{ they }は{ ALL($squares) }でそれを返せるよ。1手かせがれて、へんも取り返せないんだ。
    .taken = { $move }だと、{ they }は{ ALL($squares) }に打って、へんの{ own-disc }を{ $count }こ取れるよ。

diagonal =
    .missed_held = { $move }だと、ななめラインを通して、角を守るチャンスをのがすよ。
    .missed_cut = { $move }だと、ななめラインに入って、角をねらうチャンスをのがすよ。
    .allowed_held = { $move }の後、{ they }に{ NTH($squares, 1) }でななめラインを通されると、{ NTH($squares, 2) }の角を取れないよ。
    .allowed_cut = { $move }だと、{ they }は{ NTH($squares, 1) }でななめラインを切って、{ NTH($squares, 2) }の角をねらえるよ。

stoner-trap =
    .missed_laid = { $move }だと、ななめラインとへんで角を取るわなを、しかけそこねるよ。
    .missed_sprung = { $move }だと、へんをせめる手をのがすよ。{ they }は角をすてないと止められないのにね。
    .allowed_sprung = { $move }だと、{ they }が{ NTH($squares, 1) }でへんをせめられるよ。それを返すと、{ NTH($squares, 3) }の角を取られるんだ。

gives-last-move =
    .pair = { $move }は2マスの空き地に先に入る手だから、さいごの{ ALL($squares) }を{ they }が打てるよ。
    .even = { $move }の空き地は{ $count }マスで、ぐう数だね。先に入ると、さいごの1手は{ they }が打てるよ。

last-move =
    .single = { $move }だと、{ you }が打てたはずの1マスの空き地{ ALL($squares) }を、{ they }に取られそうだよ。
    .plain = { $move }だと、空き地のさいごの1手{ ALL($squares) }を、{ you }ではなく{ they }が打ちそうだよ。

swindle =
    .missed = { $move }だと、空き地のさいごの2手を両方打つチャンスをのがすよ。
    .allowed = { $move }だと、{ they }は{ NTH($squares, 1) }から、空き地のさいごの2手を両方打てるよ。{ you }は間に入れないんだ。

order =
    .taken = { $move }はいい考えだけど、まだ早いよ。先に打ちたい{ ALL($squares) }を、{ they }に取られるんだ。
    .barred = { $move }はいい考えだけど、まだ早いよ。{ they }が打った後、{ ALL($squares) }に打てなくなるんだ。

counting =
    .exchange = 数えてみよう。{ $move }だと、返すのが{ $count }こ、返されるのが{ $back }こ。もっといい手なら、{ $instead }こと{ $back_instead }こだよ。
    .to_the_end = さいごまで数えよう。{ $move }だと、返すのが{ $count }こ、返されるのが{ $back }こ。もっといい手なら、{ $instead }こと{ $back_instead }こだよ。

tempo =
    .none =
        { $count ->
            [1] { $move }だと、{ they }に安全な手{ ALL($squares) }が新しくできるよ。1つもふやさない手があるんだ。
           *[other] { $move }だと、{ they }に安全な手が新しく{ $count }か所できるよ。1つもふやさない手があるんだ。
        }
    .more = { $move }だと、{ they }に安全な手が新しく{ $count }か所できるよ。{ $instead }か所ですむ手があるんだ。

squeeze =
    .now =
        { $instead ->
            [0] { $move }だと、{ they }は安全に打てるよ。角があぶない手しか打てなくする手があるんだ。
           *[other] { $move }だと、{ they }に安全な手が{ $count }か所のこるよ。{ $instead }か所までへらせる手があるんだ。
        }
    .missed = { $move }だと、{ they }の安全な手をなくして、角を取られやすい手を打たせる道をのがすよ。
    .allowed = { $move }だと、もうすぐ安全な手がなくなって、角を取られやすい手を打たされるかもしれないよ。

loses-mobility =
    .theirs = { $move }だと、少し先で、{ they }の安全な手が{ $count }か所になりそうだよ。{ $instead }か所ですむ手があるんだ。
    .own =
        { $count ->
            [0] { $move }だと、少し先で、{ $instead }か所あるはずの{ you }の安全な手が、なくなりそうだよ。
           *[other] { $move }だと、少し先で、{ $instead }か所あるはずの{ you }の安全な手が、{ $count }か所にへりそうだよ。
        }

free-move =
    .plain = { $move }は、とっておきの手だよ。今使わずに、こまったときまでのこしておけるんだ。

access =
    .shared = { ALL($squares) }は2人とも打ちたい所だよ。{ $move }だと、{ they }が先に打てるんだ。
    .left = { $move }だと、{ they }にしずかな手{ ALL($squares) }がのこるよ。そこに打たせない手があるんだ。
    .opened = { $move }だと、しずかないい手{ ALL($squares) }への入り口が、{ they }にできるよ。
    .lost = { $move }だと、{ they }が打った後、しずかないい手{ ALL($squares) }への入り口がなくなるよ。
    .not_gained = { $move }だと、しずかないい手{ ALL($squares) }への入り口を作るチャンスをのがすよ。

poison =
    .missed = { $move }だと、{ they }にしずかな手{ ALL($squares) }がのこるよ。どくをしかけて、外がわも返させる手があるんだ。
    .cleared = { $move }だと、{ ALL($squares) }のどくが消えて、{ they }のしずかないい手になるよ。
    .own = { $move }だと、{ they }が打った後、しずかな手{ ALL($squares) }にどくが入って、外がわも返してしまうよ。

flips-outside =
    .none = { $move }だと、外がわの{ other-disc }を{ $count }こ返して、{ they }の手がふえるよ。内がわだけ返す手があるんだ。
    .more = { $move }だと、外がわの{ other-disc }を{ $count }こ返して、{ they }の手がふえるよ。{ $instead }こですむ手があるんだ。

wall =
    .broken = { $move }だと、{ other-disc }のかべをやぶるから、そちらに{ they }の新しい手ができるよ。
    .built = { $move }だと、{ own-disc }が{ $count }こならぶかべができるよ。その向こうには、{ they }だけが打てるんだ。

centre =
    .plain = { $move }だと、早くから外へ出てしまうよ。真ん中で小さくまとまれるのにね。
    .uncut = { $move }だと、真ん中の{ other-disc }を切って、ばらばらにするチャンスをのがすよ。
    .parallel = { $move }だと、{ own-disc }が外がわにならぶよ。{ they }は切りこんで、真ん中を取れるんだ。

many-replies =
    .plain =
        { PICK($variety, 2) ->
            [1] { $move }だと、{ they }の打てる所が{ $count }か所になるよ。{ $instead }か所におさえる手があるんだ。
           *[2] { $move }だと、{ they }は{ $count }か所からえらべるよ。もっといい手なら、{ $instead }か所だけなんだ。
        }

opens-frontier =
    .plain = { $move }だと、外がわの{ own-disc }が{ $count }こになって、{ they }の手がふえるよ。{ $instead }こですむ手があるんだ。

fewer-choices =
    .plain = { $move }の後、{ they }に{ ALL($squares) }と打たれると、{ you }の手は{ $count }か所。もっといい手なら、{ $instead }か所はのこるよ。

opens-square =
    .plain =
        { PICK($variety, 2) ->
            [1] { $move }だと、{ they }に{ ALL($squares) }という強そうな手があるよ。ほかの手なら、ふせげるんだ。
           *[2] { $move }だと、{ they }が強そうな{ ALL($squares) }に打てるよ。もっといい手なら、打たせないんだ。
        }
    .wanted = { $move }だと、{ ALL($squares) }が{ they }にのこるよ。そこは、早い者勝ちのいいマスみたいだ。

exact-loss =
    .over = { $move }だと、ゲームが早く終わりすぎるよ。
    .alone = { $move }をさいごまで読んだけど、もっといい手があるよ。
    .reply = { $move }の後、{ they }に{ NTH($squares, 1) }と打たれると、さいごの数手でそんをするよ。

lookahead =
    .over = { $move }だとゲームが終わるよ。つづけたほうがよさそうだ。
    .alone = { $move }の弱点は見えにくいけど、先を読むと出てくるよ。
    .reply =
        { PICK($variety, 2) ->
            [1] { $move }の弱点は見えにくいけど、先を読むと、{ they }の{ NTH($squares, 1) }が強そうだよ。
           *[2] { $move }だと、{ they }に{ NTH($squares, 1) }と打たれて、後で苦しくなりそうだよ。
        }
