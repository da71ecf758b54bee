### Why a move is good: it avoids a fault that its rival, $move, has.

wipeout =
    .given = { own-disc }を全部返される心配がないよ。{ $move }だと、あぶないんだ。
    .missed = { other-disc }を全部返せるよ。

gives-corner =
    .now = { ALL($squares) }の角を、ひとまず守れるよ。{ $move }では守れないんだ。
    .forced = わなをよけられるよ。{ $move }の後、{ they }に{ NTH($squares, 1) }と打たれると、角を守れないんだ。
    .later = { ALL($squares) }の角を守れるよ。{ $move }だと、そのうち{ they }に取られるかもしれないんだ。

x-square =
    .plain = { NTH($squares, 1) }の{ other-disc }を返さずにすむよ。{ $move }で返すと、{ NTH($squares, 2) }を取られやすいんだ。

drops-corner =
    .plain = { ALL($squares) }の角を取るチャンスがのこるよ。{ $move }だと、なくなるんだ。

loses-corner =
    .swapped = { ALL($squares) }の角を取れそうだよ。{ $move }だと、{ they }のものになるんだ。
    .given = { ALL($squares) }の角を守れそうだよ。{ $move }だと、{ they }に取られるんだ。
    .not_won = { ALL($squares) }の角を取れそうだよ。{ $move }では取れないんだ。

beside-corner =
    .plain = 空いた角に近づかずにすむよ。{ $move }は、{ ALL($squares) }のすぐとなりなんだ。
    .taken = 空いた角に近づかずにすむよ。{ $move }だと、{ ALL($squares) }を取られやすいんだ。

runs-out =
    .pass = 次の番も打つ所があるよ。{ $move }だと、パスさせられるかもしれないんだ。
    .few = 次も{ $instead }か所は打てるよ。{ $move }だと、{ $count }か所だけになるかもしれないんだ。

many-replies =
    .plain =
        { $instead ->
            [1] { they }の打てる所は1か所だけになるよ。{ $move }だと{ $count }か所なんだ。
           *[other]
                { $told ->
                    [again] { they }の打てる所は{ $instead }か所になるよ。{ $move }だと{ $count }か所なんだ。
                   *[first] { they }の打てる所は{ $instead }か所になるよ。{ $move }だと{ $count }か所。手がへれば、いい手もへるんだ。
                }
        }

fewer-choices =
    .plain = 次も{ $instead }か所は打てるよ。{ $move }だと、{ $count }か所だけになるかもしれないんだ。

loses-mobility =
    .theirs = { they }の安全な手を、少し先で{ $instead }か所におさえられそうだよ。{ $move }だと{ $count }か所なんだ。
    .own = { you }の安全な手が、少し先で{ $instead }か所のこりそうだよ。{ $move }だと{ $count }か所なんだ。

tempo =
    .none =
        { $told ->
            [again] { $move }とちがって、{ they }の安全な手をふやさない、待ちの手だよ。
           *[first] { they }の安全な手をふやさず、今ある手を使わせる、待ちの手だよ。{ $move }だと、ふえるんだ。
        }
    .more = { they }に新しくできる安全な手は、{ $instead }か所ですむよ。{ $move }だと{ $count }か所なんだ。

squeeze =
    .now =
        { $instead ->
            [0] { they }は安全な手がなくなって、角を取られやすい手を打つしかないよ。
           *[other] { they }の安全な手を{ $instead }か所までへらせるよ。{ $move }だと{ $count }か所のこるんだ。
        }
    .missed = { they }はもうすぐ安全な手がなくなって、角を取られやすい手を打つことになりそうだよ。
    .allowed = 安全な手をのこせるよ。{ $move }だと、もうすぐなくなって、角があぶなくなるんだ。

free-move =
    .plain =
        { $told ->
            [again] とっておきの手{ $move }をのこせるよ。
           *[first] { $move }は、とっておきの手として、後にのこせるよ。
        }

access =
    .shared =
        { $told ->
            [again] { they }も打ちたいマスを、先に取れるよ。
           *[first] 2人とも打ちたいマスを取れるよ。{ $move }だと、{ they }に先をこされるんだ。
        }
    .left = { they }は、しずかないい手{ ALL($squares) }を打てなくなるよ。{ $move }だと打てるんだ。
    .opened = { they }は{ ALL($squares) }に打てないままだよ。{ $move }だと、そこが{ they }のしずかないい手になるんだ。
    .lost = しずかな手{ ALL($squares) }を、次の番にのこせるよ。{ $move }だと、なくなるかもしれないんだ。
    .not_gained = 次に打ちたい、しずかないい手{ ALL($squares) }への入り口を作れるよ。

poison =
    .missed = { they }が打ちたいしずかな手{ ALL($squares) }に、どくをしかけるよ。外がわまで返る手になるんだ。
    .cleared = { ALL($squares) }のどくをのこせるよ。{ $move }だと、そこが{ they }のしずかないい手になるんだ。
    .own = { ALL($squares) }を、しずかな手のままのこせるよ。{ $move }だと、どくが入るんだ。

opens-frontier =
    .plain =
        { $told ->
            [again] 外がわの{ own-disc }は{ $instead }こですむよ。{ $move }だと{ $count }こなんだ。
           *[first] { they }の手をふやす外がわの{ own-disc }が、{ $instead }こですむよ。{ $move }だと{ $count }こなんだ。
        }

flips-outside =
    .none =
        { $told ->
            [again] { $move }とちがって、内がわだけを返すよ。
           *[first] 内がわだけを返す、しずかな手だよ。{ $move }は外がわを返して、{ they }の手をふやすんだ。
        }
    .more =
        { $told ->
            [again] 外がわを返すのは{ $instead }こだよ。{ $move }だと{ $count }こなんだ。
           *[first] 外がわを{ $instead }こしか返さない、しずかな手だよ。{ $move }は{ $count }こ返すから、せめられやすいんだ。
        }

wall =
    .broken =
        { $told ->
            [again] { $move }とちがって、{ other-disc }のかべをのこせるよ。
           *[first] { other-disc }のかべをのこせるよ。{ $move }でやぶると、そこに{ they }の新しい手ができるんだ。
        }
    .built =
        { $told ->
            [again] { $move }とちがって、長いかべを作らないよ。
           *[first] かべを作らずにすむよ。{ $move }だと{ own-disc }が{ $count }こならんで、その向こうに打たれるんだ。
        }

centre =
    .plain =
        { $told ->
            [again] { $move }とちがって、真ん中にいられるよ。
           *[first] 真ん中で小さくまとまれるよ。{ $move }だと、外へ出るのが早すぎるんだ。
        }
    .uncut = 真ん中の{ other-disc }を切って、{ $move }よりもばらばらにできるよ。
    .parallel = 真ん中を横切る手だよ。{ $move }だと{ own-disc }が外がわにならんで、切りこまれるんだ。

gives-safe-discs =
    .plain = { they }が{ ALL($squares) }で安全な{ other-disc }を{ $count }こ作るのをふせげるよ。{ $move }ではふせげないんだ。

wedge =
    .allowed = わりこみをふせげるよ。{ $move }だと、{ they }が{ own-disc }の間の{ ALL($squares) }に入れるんだ。
    .allowed_corner = わりこみをふせげるよ。{ $move }だと、{ they }が{ NTH($squares, 1) }に入って、{ NTH($squares, 2) }の角をねらえるんだ。

edge =
    .lost = { NTH($squares, 1) }から{ NTH($squares, 2) }のへんを、{ $instead }マス取れるよ。{ $move }だと{ $count }マスなんだ。
    .captured = へんで1手そんをせずにすむよ。{ $move }だと、{ they }に{ ALL($squares) }で返されるんだ。
    .taken = { $move }とちがって、{ they }に{ ALL($squares) }でへんを取られずにすむよ。

diagonal =
    .allowed_held = { NTH($squares, 1) }をふせげるよ。{ $move }だと、そこでななめラインを通されて、{ NTH($squares, 2) }を取れないんだ。
    .allowed_cut = ななめラインを守れるよ。{ $move }だと、{ NTH($squares, 1) }で切られて、{ NTH($squares, 2) }をねらわれるんだ。

stoner-trap =
    .allowed_sprung = わなをよけられるよ。{ $move }だと、{ they }が{ NTH($squares, 1) }でへんをせめて、角を取れるんだ。

gives-last-move =
    .pair = き数の空き地に打つ手だよ。{ $move }は2マスの空き地だから、さいごの1手を{ they }に打たれるんだ。
    .even = き数の空き地に打つ手だよ。{ $move }は4マスの空き地だから、さいごの1手を{ they }に打たれるんだ。

last-move =
    .single = 1マスの空き地{ ALL($squares) }を取れるよ。{ $move }だと、{ they }のものになるんだ。
    .plain = { ALL($squares) }のあたりの空き地で、さいごの1手を打てるよ。{ $move }だと、{ they }に打たれるんだ。

swindle =
    .allowed = れん打をふせげるよ。{ $move }だと、{ they }が{ NTH($squares, 1) }から、空き地のさいごの2手を打てるんだ。

order =
    .taken = 次に{ they }に取られそうなマスを、先に取れるよ。{ $move }は後でもいいんだ。
    .barred = { $move }の後では打てなくなりそうなマスを、先に取れるよ。{ $move }は後でもいいんだ。

counting =
    .exchange = 数えると、{ $instead }こ返して、{ $back_instead }こ返されるよ。{ $move }だと、{ $count }こ返して、{ $back }こ返されるんだ。
    .to_the_end = 全部で、{ $instead }こ返して、{ $back_instead }こ返されるよ。{ $move }だと、{ $count }こ返して、{ $back }こ返されるんだ。
