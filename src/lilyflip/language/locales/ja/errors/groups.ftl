### Why a request about a household or a class is refused. The API's words stay in English.

wrong-token = グループのトークンがひつようです。"Authorization: Bearer TOKEN"の形で送ってください
teacher-only = これは先生だけができます
erased = このグループは消されました
removed = このプレイヤーは消されました
no-player = このグループにそのプレイヤーはいません
name-taken = 「{ $name }」という名前の人がもういます
wrong-code = コードがちがうか、{ $minutes }分より前のものです
most-players = このグループは{ $most }人で、これよりふやせません
full = このサーバーのグループは{ $most }こで、これよりふやせません
too-many-codes = ここからちがうコードが{ $most }回とどきました。1分まってください
too-fast = このアドレスは1時間に{ $most }このグループを作りました。これより多くは作れません
large-player = このプレイヤーのきろくは{ $most } MBで、いっぱいです
large-group = このグループのきろくは{ $most } MBで、いっぱいです
large-server = このサーバーのグループは{ $most } MBで、いっぱいです
database = データベースにつながらないか書きこめないので、グループは使えません。ほかは使えます
