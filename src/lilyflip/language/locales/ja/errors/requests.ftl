### Why a page's request is refused. The API's words stay in English.

bad-start = startが、"diagonal"でも"victorian"でも局面でもありません：{ $cause }
too-large = contentが{ NUMBER($most, useGrouping: 0) }バイトをこえています
not-base-64 = contentがbase 64ではありません：{ $cause }
shutting-down = サーバーを止めているところです

no-lesson = { $text }というレッスンはありません。あるのは{ $lessons }です
no-task = レッスン{ $lesson }の問題は1から{ $count }までで、{ $text }はありません
no-pass = この問題ではパスできません

no-puzzle = このバージョンのLilyflipに、パズル{ $id }はありません
not-the-solution = movesは、答えの手じゅんのはじめの部分で、プレイヤーが手をさがす所までにしてください
whose-mistakes = どちらのミスをさがすか分かるように、hopはblackかwhiteにしてください

too-many-empties = コンパイルしたカーネルがないとき、Lilyflipが打てるしゅうばんは、空きが{ $most }マスまでです
not-winning = movesは、プレイヤーの番で、まだ勝てる所までにしてください
not-best = movesは、プレイヤーの番で、まだベストのけっかをねらえる所までにしてください

no-opening = { $text }という定石はありません
off-the-line = movesは、その定石の手じゅんで始めてください
line-finished = movesは、プレイヤーが手をさがす所までにしてください

no-work = このバージョンのLilyflipに、{ $text }というかだいはありません
