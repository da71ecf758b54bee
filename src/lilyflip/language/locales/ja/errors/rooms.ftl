### Why a request about a room is refused. The API's words stay in English.

no-room = その部屋はありません。{ $days }日間だれも打たない部屋は、消えます
damaged = この部屋は、データがこわれているため開けません
no-seat = せきのトークンがひつようです。"Authorization: Bearer TOKEN"の形で送ってください
seat-taken = せきは2つともうまっていますが、見学はだれでもできます
over = ゲームは終わっています
not-over = もう1回遊べるのは、ゲームが終わってからです
wrong-ply = plyが{ $ply }ですが、正しくは{ $count }です
no-round = 手をもどす前や、前のゲームと同じリクエストなので、部屋のround（今は{ $round }）を送ってください
wrong-round = round { $round }の後で、手がもどされたか、ゲームが新しく始まりました
not-your-turn = 今は相手の番です
alone = まだだれも入っていません
nothing-to-take-back = 取り消せる手がありません
no-offer = 相手から、そのおねがいは来ていません
too-fast = このアドレスからは、もう作れません。1時間に{ $most }部屋までです
most-games = この部屋で遊べるのは、{ $most }ゲームまでです。友だちとのゲームを、新しく始めてください
full = このサーバーは、{ $most }部屋でいっぱいです
crowded = このサーバーは、見学の人が多すぎます。少し待って、もう一度ためしてください
database = データベースにつながらないか、書きこめないため、部屋は使えません。ほかは全部使えます
