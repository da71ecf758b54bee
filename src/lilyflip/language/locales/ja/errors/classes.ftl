### Why a request from the teacher's page is refused.

most-work = 出している宿題は{ $most }こで、これよりふやせません。先に1つ取り消してください

no-work = その宿題は取り消されました

no-address = { $text }はサイトのアドレスではありません
