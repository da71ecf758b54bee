### The repairs of a score sheet.

missing = ぬけている{ $number }は、{ $square }に入ります
uncounted = { $number }の前に打った{ $square }を、数えていません
misplaced = { $number }は、{ $other }ではなく{ $square }です
miswritten = { $square }の{ $written }は、正しくは{ $number }です
swapped = { $other }の{ $number }と{ $square }の{ $written }が、入れかわっています
repeated = { $square }で{ $written }をもう一度使ったので、あとの番号が1つずつ小さくなっています
skipped = { $number }のかわりに{ $written }と書いたので、あとの番号も大きくなっています
passed = { $number }はパスでした
stray = { $square }の{ $written }は、打たれていません

ends = { black }{ $black }、{ white }{ $white }で終わります
stops = 記ろくは{ $moves }手目までで、{ black }{ $black }、{ white }{ $white }です
both = { $first }。{ $second }
repair = { $changes }（{ $outcome }）
note = 記ろく用紙を直しました：{ $change }。

beyond-repair = { $cause }（直し方は見つかりませんでした）
offer = { $cause }。次のように読むと、正しいゲームになります：
choice = { $before } [{ $number }] { $repair }：{ $moves }
more = { $before }（ほかに{ $count }通り）
unsure = { $before }（とちゅうでさがすのをやめたので、ほかにもあるかもしれません）
