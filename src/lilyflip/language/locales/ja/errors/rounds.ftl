### Why a request about a class's rounds is refused.

too-few = 組み合わせには、2人いじょうがひつようです
most = このクラスのラウンドは{ $most }回で、これよりふやせません。じゅんい表をはじめからにしてください
unfinished = 前のラウンドに、けっかのないゲームがあります
moved-on = その間に、ラウンドがかわりました
no-game = このクラスのラウンドに、そのゲームはありません
bad-result = 勝った方か、両方の数を入れてください。数は合わせて{ $most }までです
own-name = クラスのゲームの名前は、先生だけがかえられます
