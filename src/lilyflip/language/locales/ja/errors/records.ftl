### Why one game in a file or paste cannot be read.

other-game = リバーシではなく、{ $text }のゲームです
other-board = { $size }x{ $size }のゲームです。読めるのは8x8だけです
other-size = サイズが{ $text }のゲームです。読めるのは8x8だけです
never-closed = { $text }がとじられていません
empty-element = { $text }の中には、手じゅんも局面もありません
number-for-square = 「数{ $number }」はマスではありません。マスはa1からh8までです
byte-for-square = 「バイト{ $byte }」はマスではありません。マスはa1からh8までです

board-length = 局面は64マスですが、これは{ NUMBER($count, useGrouping: 0) }マスです
digit-for-disc = { $square }の{ $text }は、ソフトによって黒にも白にもなります。X、O、-を使ってください
star-for-disc = { $square }の「*」は、黒石なのか、しるしなのか、分かりません。Xか-を使ってください
no-side = 局面は64マスの後に手番のXかOを書きますが、手番がありません
row-length = { $text }のどの行も、8マスにしてください
grid-lacks-move = 手の番号の表に、{ $move }手目がありません
grid-repeats-move = 手の番号の表に、{ $move }手目が2つあります

open-quote = { NUMBER($line, useGrouping: 0) }行目のクォート（"）がとじられていません
extra-cells = この行のセルは{ NUMBER($count, useGrouping: 0) }こですが、見出しは{ NUMBER($headings, useGrouping: 0) }こです
row-without-moves = この行には、{ $text }の列に手じゅんがありません
row-without-position = この行には局面がありません

cut-short = きろくがとちゅうで切れています
not-a-property = { NUMBER($line, useGrouping: 0) }行目の{ $text }は、プロパティではありません
other-game-number = GMが{ $text }ですが、リバーシはGM[2]です
late-setup = { $property }が、ゲームのとちゅうでボードを書きかえています
setup-square = はじめの局面の{ $text }は、マスではありません

empty-json = このJSONには、手じゅんも局面もありません
egaroucid-board = このEgaroucidのゲームは、はじめの局面がないか、数になっていません
egaroucid-discs =
    { $color ->
       *[black] blackは、{ $number }ではなく、0から18446744073709551615までの整数にしてください
        [white] whiteは、{ $number }ではなく、0から18446744073709551615までの整数にしてください
    }
invalid-json = 正しいJSONではありません。{ NUMBER($line, useGrouping: 0) }行目の{ NUMBER($column, useGrouping: 0) }文字目：{ $cause }
json-value = あたいがありません
json-name = ダブルクォートでかこんだプロパティ名がありません
json-colon = 区切りの「:」がありません
json-comma = 区切りの「,」がありません
json-open-string = ここから始まる文字列がとじられていません
json-control = 使えないコントロール文字があります
json-escape = \のエスケープが正しくありません
json-unicode-escape = \uXXXXのエスケープが正しくありません
json-extra = よけいなデータがあります
json-comma-ends-object = オブジェクトの終わりに、よけいなカンマがあります
json-comma-ends-array = 配列の終わりに、よけいなカンマがあります
