### Why a whole file or paste cannot be read.

no-game = ゲームも局面も見つかりません
second-game = ゲームは1つのはずですが、2つ目が始まっています
second-game-on-line = ゲームは1つのはずですが、{ NUMBER($line, useGrouping: 0) }行目で2つ目が始まっています

too-long = { NUMBER($line, useGrouping: 0) }行目：1行や1ゲームに入るのは、{ $most }文字までです
too-deep = { NUMBER($line, useGrouping: 0) }行目：かっこを重ねられるのは、{ $most }重までです
too-much = 中身が多すぎて、一度には読めません。小さいファイルに分けてください
cell-too-long = { NUMBER($line, useGrouping: 0) }行目：セルに入る長さ（{ NUMBER($most, useGrouping: 0) }）をこえています

not-text = テキストでも、WTHORのゲームファイルでもありません
unknown-encoding = { $text }は文字コードの名前ではありません。「utf-8」「cp1252」「shift_jis」などを使ってください
other-encoding = { $encoding }としては読めません
invalid-xml = { NUMBER($line, useGrouping: 0) }行目：正しいXMLではありません（{ $text }）
workbook = 表計算のブックです。CSVでほぞんしてください
document = ワープロの文書です。プレーンテキストでほぞんしてください
office = オフィスソフトのファイルです。ブックならCSVで、ほかはプレーンテキストでほぞんしてください
iwork = NumbersかPagesのファイルです。CSVかプレーンテキストでほぞんしてください
pdf = PDFファイルです。中のゲームをコピーして、プレーンテキストでほぞんしてください
rtf = RTFの文書です。プレーンテキストでほぞんしてください
svg = SVGで読めるのは、Lilyflipがかいた図だけです

tar = tarアーカイブです。先に中身を取り出してください
nested-archive = アーカイブの中にアーカイブがあります。先に中身を取り出してください
damaged-zip = zipファイルがこわれているか、とちゅうで切れています
damaged-archive = アーカイブがこわれているか、とちゅうで切れています
archive-too-large = アーカイブの中身は、全部で{ $most }MiBまでです。数をへらすか、先に中身を取り出してください
locked = パスワードがかかっています。先に中身を取り出してください
unusual-packing = めずらしい方式でまとめられています。先に中身を取り出してください

wthor-names = WTHORの名前ファイルです。ゲームの.wtbファイルを、これといっしょに指定してください
wthor-solitaires = WTHORのソリティアのファイルで、ゲームのファイルではありません
wthor-count = ヘッダーでは{ $count }ゲームですが、ファイルにあるのは{ $found }ゲームです
wthor-count-and-part = ヘッダーでは{ $count }ゲームですが、ファイルにあるのは{ $found }ゲームと、とちゅうまでのものです
