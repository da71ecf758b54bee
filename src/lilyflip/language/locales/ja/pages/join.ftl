### The page that a class's link opens.

title = だれがあそぶ？ Lilyflip
heading = クラスに入る
who = だれがあそぶ？
fetching = きろくをよみこんでいます…
empty = 先生が、まだ名前を入れていません。
missing = 名前がないときは、先生に言ってね。
other-class = べつのクラス
own = クラスの外
code = 先生が見せるコードを入れてね
go = 入る
alone = クラスに入らないであそぶ
old-link = このリンクは、もう使えません。新しいQRコードを読みとるか、コードを入れてね。
refused = ごめんね。{ $cause }。
away = Lilyflipのサーバーにつながりません。もう一度ためしています…
