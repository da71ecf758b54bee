### The game in a terminal, and the command `review`. What a player types stays in English.

hop-says = ホップ：{ $words }
sorry = すみません。{ $cause }。
unknown = { $text }は、a1からh8のマスでも、コマンドでもありません。helpで使い方が見られます
pass = パスできるのは打てないときだけで、そのときは自動でパスします。

help =
    .move = 点のあるマスに打ちます。[ ]は、さいごに打たれた所です。
    .hint = ホップがいい手に*をつけて、理由を教えます。
    .undo = 自分のさいごの手を取り消します。
    .level = { $levels }からえらびます。
    .save = 後でつづけられるように、ほぞんします。
    .new = はじめからやり直します。
    .quit = 終わって、打った手を書き出します。

prompt =
    .first = { side }の番です。{ $square }のようにマスを入力
    .over = new、undo、save、quitのどれかを入力
level-word =
    { $level ->
       *[easy] { level-name.easy }
        [medium] { level-name.medium }
        [hard] { level-name.hard }
        [expert] { level-name.expert }
        [master] { level-name.master }
    }
seat =
    .hop = ホップ（{ level-word }）
    .you = きみ

undone = { $moves }を取り消しました。
    .nothing = 取り消せる手がありません
level =
    .none = 2人で遊んでいるので、レベルはありません
    .unknown = { $text }というレベルはありません。{ $levels }からえらんでください
    .changed = レベルを「{ level-word }」にしました。
    .current = 今のレベルは「{ level-word }」です。levelの後に、{ $levels }のどれかを入力してください。
give-up = このゲームをやめますか？
save =
    .replace = { $file }はもうあります。上書きしますか？
    .kept = ほぞんしませんでした。{ $file }は元のままです。
    .failed = { $file }をほぞんできませんでした：{ $cause }。
    .still-here = ゲームはのこっています。べつの名前でsaveしてみてください。
    .no-file = ふつうのファイルではありません
    .read-only = 書きこみのできないファイルです
    .no-folder = そのフォルダーはありません
    .forbidden = そこには書きこめません
    .full = ディスクがいっぱいです
    .done = ほぞんしました。後でつづけるには：{ $command }
    .lost = だれが打ったかなど、このファイルには書きのこせないことがあります。
transcript = 手じゅん：{ $moves }
    .earlier = 前のゲーム：{ $moves }
    .empty = 手じゅん：（なし）

heading = { $place }：{ $names }
players = { $black } 対 { $white }
to-move = { side }（{ $letter }）の番
verdict =
    { $verdict ->
        [forced] この手だけ
        [best] ベスト
       *[good] いい手
        [slip] おしい
        [mistake] ミス
        [blunder] 大ミス
    }
turning-point = { $number }手目：{ side }の{ $move }は「{ verdict }」。*のほうがいい手です。
sequel = つづきの予想：{ $moves }
better = { $move }のほうが{ $loss }石おとく
losses = { side }は、ちゅうばんで{ $midgame }石、しゅうばんで{ $endgame }石そんをしました。
accuracy = せいかくさ：{ $marks }
    .mark = { side } { $percent }%

input =
    .line = { $name }の{ NUMBER($number, useGrouping: 0) }行目
    .game = { $name }の{ NUMBER($number, useGrouping: 0) }ゲーム目
    .empty = { $name }には、局面もゲームも入っていません
    .too-few = { NUMBER($number, useGrouping: 0) }ゲーム目はありません。そんなにたくさんは入っていません
    .standard-input = 入力
    .unknown = { $text }は、ファイルでも、局面でも、ゲームでもありません

slow-kernel =
    .unbuilt = インストールのときに、Lilyflipのはやく計算する部分をコンパイルできませんでした。{ slow-kernel.remedy }
    .unloadable = Lilyflipのはやく計算する部分は入っていますが、読みこめません（{ $cause }）。{ slow-kernel.remedy }
    .remedy = そのため、ホップが読む手の数はとても少なくなり、アドバイスも強いレベルも弱くなります。直すには、C++20のコンパイラー（GCCかClang）を入れて、Lilyflipのソースのフォルダーで「LILYFLIP_REQUIRE_NATIVE=1 pip install --force-reinstall --no-cache-dir .」を実行してください。このままでメッセージを消すには、LILYFLIP_KERNEL=pythonをせっていしてください。
