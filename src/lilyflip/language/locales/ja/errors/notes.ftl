### What a reader had to do to read a game, or left unread.

turned = はじめの形が反対向きだったので、r行目を9 - r行目にして、向きを直しました。
joined = どの行も、それだけで1つのゲームになりますが、全部で1つとして読みました。ゲームを区切るには、行の終わりに「;」をつけてください。
mention = 手じゅんの後の文に{ $square }がありますが、手としては読みませんでした。
moves-in-comment = コメントの中の手は、読みませんでした。
stray-moves = きろくの外にある手じゅんの行は、読みませんでした。その行だけで入力してください。
analysis = エンジンの分せきと、そのおすすめの手は、読みとばしました。
variation = べつの手じゅんや、かっこの中の手は、打ちませんでした。
moves-in-remark = ゲームのそばのメモにある手は、読みませんでした。
padding = さいごの手の後のパスや記号は、空らんとして読みとばしました。
taken-for-pass = { $text }は、パスしかできないところにあるので、パスとして読みました。

side-inferred =
    { $color ->
       *[black] 手番が書かれていませんが、この手じゅんを打てるのは{ black }だけです。
        [white] 手番が書かれていませんが、この手じゅんを打てるのは{ white }だけです。
    }
unused-board = 手じゅんのそばの図は、はじめの局面でも、打った後の局面でもないので、読みませんでした。
board-in-comment = コメントの中の図は、読みませんでした。
several-boards = コメントの中の図は、1つ目だけを読みました。
grid-beside-board = 図のそばの手の番号は、読みませんでした。

unsided-names = どちらが黒か分からないので、手じゅんのそばの名前は読みませんでした。「Black: Ann」のように書いてください。
unsided-heading = { $text }では、どちらが{ black }か分からないので、名前はタグとしてのこしました。
second-name =
    { $color ->
       *[black] { black }の2つ目の名前{ $text }は、読みませんでした。
        [white] { white }の2つ目の名前{ $text }は、読みませんでした。
    }
old-names = 名前ファイルがこのゲームより古いので、分からない名前があります。
unknown-winner = 勝者{ $text }は読みませんでした。1、-1、0、black、white、drawのどれかを使ってください。
other-result = Resultタグはのこしましたが、手じゅんどおりに打つと、べつのけっかになります：{ $result }。
unknown-result = けっか{ $text }は読みませんでした。1-0、0-1、1/2-1/2か、40-24のような石の数を使ってください。
names-outside = このゲームのきろくの外にある名前は、読みませんでした。

assumed-encoding = このファイルはUnicodeではないので、{ $encoding }として読みました。名前がおかしいときは、UTF-8でほぞんするか、文字コードを指定してください。
lost-letters = { $encoding }として読めない文字は、べつの記号におきかえました。

study-full = 研究に入る手じゅんは{ $most }本までなので、後のものは入れませんでした。
other-start = はじめの形がちがうゲームは、研究に入れませんでした。
line-cut = { $moves }で止めた手じゅんがあります（{ $cause }）。
line-left-out = 入れなかった手じゅんがあります（{ $cause }）。
