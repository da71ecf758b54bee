### Teach me: an opener, and then reasons, each a whole sentence.

first =
    { PICK($variety, 3) ->
        [1] { $move }に打ってみよう。
        [2] おすすめは{ $move }だよ。
       *[3] { $move }に打とう。
    }
one_of = いい手の1つは、{ $move }だよ。
corner_now = 今すぐ{ $move }の角を取ろう。
instead =
    { PICK($variety, 2) ->
        [1] { $move }のほうがいいな。
       *[2] ぼくなら{ $move }に打つよ。
    }
sooner = じゅんばんが大事。ぼくなら{ $move }が先で、{ $played }はその後だよ。

only-move =
    .plain =
        { PICK($variety, 2) ->
            [1] 打てるのは、ここだけだよ。
           *[2] { you }が打てる手は、これだけだよ。
        }

placing =
    .plain = まず真ん中の4マスをうめるよ。まだ何も返らないんだ。

first-move =
    .plain = { ALL($squares) }の{ other-disc }をはさめるよ。はじめの手は、4つのどれでも同じだけどね。

equal =
    .plain = どの手とくらべても、悪くないよ。

corner =
    .plain =
        { $told ->
            [again] そこは角だからね。
           *[first]
                { PICK($variety, 2) ->
                    [1] 角を取れば、さいごまで{ you }のものだよ。
                   *[2] 角の{ own-disc }は、ぜったいに返されないよ。
                }
        }

wins-corner =
    .after_reply =
        { $count ->
            [1]
                { PICK($variety, 2) ->
                    [1] どう打たれても、次に{ ALL($squares) }の角を取れるよ。
                   *[2] 次の番で{ ALL($squares) }の角を取れるよ。{ they }には止められないんだ。
                }
           *[other] どう打たれても、次に{ ANY($squares) }の角を取れるよ。
        }
    .after_pass = すぐ次の手で、{ ANY($squares) }の角を取れるよ。

forces-pass =
    .plain =
        { PICK($variety, 2) ->
            [1] { they }は打つ所がなくなって、また{ you }の番になるよ。
           *[2] { they }はパスになるから、2回つづけて打てるよ。
        }

guards-corner =
    .plain =
        { $count ->
            [1]
                { PICK($variety, 2) ->
                    [1] { ALL($squares) }の角を、ひとまず守れるよ。守れない手もあるんだ。
                   *[2] 次に角を取られないよ。{ ALL($squares) }を取られてしまう手もあるんだ。
                }
           *[other] 次に角を取られないよ。{ ANY($squares) }を取られてしまう手もあるんだ。
        }

stable =
    .named =
        { $count ->
            [1]
                { PICK($variety, 2) ->
                    [1] { ALL($squares) }が{ you }の{ own-disc }になって、もう返されないよ。
                   *[2] { ALL($squares) }の{ own-disc }は、ずっと{ you }のものになるよ。
                }
           *[other]
                { PICK($variety, 2) ->
                    [1] { ALL($squares) }が{ you }のものになって、もう返されないよ。
                   *[2] { ALL($squares) }の{ $count }こが、ずっと{ you }の{ own-disc }になるよ。
                }
        }
    .counted = もう返されない{ own-disc }が、{ $count }こ手に入るよ。

safe-beside =
    .grows =
        { $told ->
            [again] { ALL($squares) }からの安全な列がのびるよ。
           *[first] { ALL($squares) }の角からの列につながるから、もう返されないよ。
        }
    .beside_empty = { ALL($squares) }の角からの列につながるから、空いた角のとなりでも返されないよ。
    .plain = { ALL($squares) }の角のとなりだけど、ここならもう返されないよ。

fewest-replies =
    .few =
        { $count ->
            [0] { they }の打てる所がなくなるよ。
            [1] { they }は、いやでも{ ALL($squares) }に打つしかなくなるよ。
           *[other]
                { $told ->
                    [again] { they }の打てる所は{ $count }か所だけになるよ。
                   *[first] { they }の打てる所は{ $count }か所だけ。少ないと、悪い手を打つしかないこともあるんだ。
                }
        }
    .many =
        { $told ->
            [again] { they }の打てる所を{ $count }か所にできるよ。
           *[first] { they }の打てる所が、いちばん少ない{ $count }か所になるよ。手がへれば、いい手もへるんだ。
        }

parity =
    .plain =
        { $count ->
            [1] 1マスだけの空き地だから、そこのさいごの1手を打てるよ。
           *[other]
                { $told ->
                    [again] { $count }マスの、き数の空き地に先に入れるよ。
                   *[first] この空き地は{ $count }マスで、き数だね。先に入れば、さいごの1手をねらえるよ。
                }
        }

swindle =
    .plain = { they }が間に入れないから、空き地のさいごの2手、{ ALL($squares) }を両方打てるよ。

quiet =
    .plain =
        { $told ->
            [again] 外がわの{ own-disc }が、いちばん少なくてすむよ。
           *[first] 外がわの{ own-disc }が、いちばん少なくてすむよ。外がわにあると、{ they }の手がふえるんだ。
        }
    .inside =
        { $told ->
            [again] 内がわだけを返す手だよ。
           *[first] 空きマスにふれない内がわだけを返すから、{ they }の手があまりふえないよ。
        }

one-flip =
    .plain =
        { $told ->
            [again] 返すのは、真ん中の{ ALL($squares) }だけだよ。
           *[first] 返すのは{ ALL($squares) }の{ other-disc }だけ。真ん中で少し返すと、小さくまとまれるよ。
        }

opens-little =
    .plain =
        { $told ->
            [again] { ALL($squares) }だけ返して、{ they }の手をあまりふやさないよ。
           *[first] 返すのは{ ALL($squares) }だけだから、たいていの手より、{ they }の手がふえにくいよ。
        }
    .inside =
        { $told ->
            [again] おもに内がわを返すから、{ they }の手がふえにくいよ。
           *[first] おもに空きマスにふれない内がわを返すから、たいていの手より、{ they }の手がふえにくいよ。
        }

keeps-clear =
    .plain =
        { $count ->
            [1] 空いた角のとなりの、あぶない{ ALL($squares) }に打たずにすむよ。
           *[other] 空いた角のとなりの、あぶない{ $count }か所に打たずにすむよ。
        }

few-flips =
    .plain =
        { PICK($variety, 2) ->
            [1] 返す{ other-disc }は{ $count }こだけ。いちばん多く返す手より、{ they }の手が少なくなるよ。
           *[2] { $count }こだけ返すほうが、いちばん多く返すより、{ they }の手をへらせるよ。
        }

most-choices =
    .plain =
        { PICK($variety, 2) ->
            [1] どう打たれても、次に{ $count }か所は打てるよ。これより多くのこせる手はないんだ。
           *[2] 打てる所をいちばん多くのこせるよ。次も{ $count }か所は打てるんだ。
        }

safe-edge =
    .plain =
        { PICK($variety, 2) ->
            [1] へんの上のマスで、次の手では{ they }に返されないよ。
           *[2] へんのマスで、すぐには{ they }に返されないよ。
        }

wedge =
    .corner = へんの{ other-disc }の間にわりこめば、そこから{ ALL($squares) }の角をねらえるよ。
    .plain = へんの{ other-disc }の間にわりこむから、へんにそっては返されないよ。

unbalanced-edge =
    .plain = へんがウイングの形だね。{ they }が{ NTH($squares, 1) }を取ったら、{ NTH($squares, 2) }にわりこんで{ NTH($squares, 3) }の角を取れるよ。

diagonal =
    .held = ななめラインをひとりじめして、1手かせげるよ。{ they }はまだ{ ALL($squares) }の角を取れないんだ。
    .cut = ななめラインに入れて、{ ALL($squares) }の角への道が開くよ。

stoner-trap =
    .sprung = へんをせめる手だよ。{ they }が返すと{ NTH($squares, 2) }も返るから、{ NTH($squares, 3) }を取れるんだ。
    .laid = ななめラインを通して、{ NTH($squares, 1) }からへんをせめられるよ。守られたら、{ NTH($squares, 3) }を取れるんだ。

trade =
    .corner = 角のこうかんだよ。{ they }に{ NTH($squares, 1) }をあげて、{ you }は{ NTH($squares, 2) }をもらうんだ。
    .wedge = こうかんをさそう手だよ。{ they }が{ NTH($squares, 1) }の角を取れば、{ NTH($squares, 2) }に安全にわりこめるんだ。
    .last_move = こうかんだよ。{ NTH($squares, 1) }の角は{ they }にあげて、その空き地のさいごの1手、{ NTH($squares, 2) }をもらうんだ。

solved =
    .win_later =
        { PICK($variety, 2) ->
            [1] さいごまで読んだよ。ベストの手をつづければ、{ you }の{ $count }{ unit }勝ちだ。
           *[2] ベストの手を見つけていけば、{ you }の{ $count }{ unit }勝ちだよ。
        }
    .draw_later = ここから2人ともベストを打てば、引き分けだよ。
    .loss_later = ベストを打たれると{ they }の{ $count }{ unit }勝ちだけど、これがいちばんねばれる手だよ。
    .loss_soon = うまく打たれると{ $count }{ unit }負けだけど、これがいちばん小さい負けだよ。
    .win_now = これでゲームが終わって、{ you }の{ $count }{ unit }勝ちだよ。
    .draw_now = これでゲームが終わって、引き分けだよ。
    .loss_now = これでゲームが終わって、{ you }の{ $count }{ unit }負けだよ。

behind =
    .plain =
        { PICK($variety, 3) ->
            [1] 今は苦しそうだけど、ミスはだれにでもあるよ。あきらめないで。
            [2] 勝つのはむずかしそうだけど、いい練習になるよ。がんばろう。
           *[3] 苦しそうだけど、ぎゃくてんすることもあるよ。
        }

lookahead =
    .alone = 理由は一言で言えないけど、これがいちばんうまくいくよ。
    .reply = 理由は一言で言えないけど、{ NTH($squares, 2) }と打たれても、これがいちばんいいよ。
    .reply_and_answer = 理由は一言で言えないけど、{ NTH($squares, 2) }と打たれたら{ NTH($squares, 3) }があるよ。

exception =
    .beside_safely =
        { PICK($variety, 2) ->
            [1] 空いた角のとなりは、ふつうはあぶないけど、{ they }は次に{ ALL($squares) }を取れないよ。
           *[2] 空いた角{ ALL($squares) }のとなりだけど、{ they }はまだそこに入れないよ。
        }
    .beside_given = となりの角{ ALL($squares) }を{ they }に取られるかもしれないけど、もっといい手は見つからなかったよ。
    .beside_like_all = 空いた角{ ALL($squares) }のとなりだけど、今はどの手も、空いた角のとなりなんだ。
    .beside_forced = 空いた角{ ALL($squares) }のとなりだけど、しかたがないね。
    .corner_waits =
        { PICK($variety, 2) ->
            [1] { ALL($squares) }の角は次の番でも取れるから、後でいいよ。
           *[2] { ALL($squares) }の角は、急がなくていいよ。次の番でも取れるからね。
        }
    .corner_later = { ALL($squares) }の角は後でいいよ。どのみち、何手か先で取れると思うんだ。
    .corner_is_worse = { ANY($squares) }の角を取りたくなるけど、先を読むと、この手のほうがいいよ。
    .both = 角を取らずに、空いた角のとなりに打つけど、先を読むと、これがいちばんなんだ。

sacrifice =
    .plain = { they }は{ ANY($squares) }の角を取れるけど、先を読んでも、もっといい手はなかったよ。
