### The ideas that Hop teaches: each one's name, and the term that Japanese players use.

corner =
    .name = 角
    .term = 角はいちばんいいマスで、安全な列はそこからのびるんだ。

beside-corner =
    .name = 空いた角のとなり
    .term = 角のななめとなりに打つのを「X打ち」、へんの上のとなりに打つのを「C打ち」というよ。

trade =
    .name = 角のこうかん
    .term = これを「角をすてる」というよ。

pass =
    .name = 相手をパスさせること
    .term = これを「パスに追いこむ」というよ。

mobility =
    .name = 打てる所を多くすること
    .term = 打てる所の多さを「モビリティ」というよ。

tempo =
    .name = 待ちの手
    .term = 1手とくをするから、「手どく」というよ。

free-move =
    .name = とっておきの手をのこすこと
    .term = とっておきの手を「よゆう手」というよ。

access =
    .name = 2人とも打ちたい、いいマス
    .term = あるマスに打つのに使う石を「たね石」というよ。

poison =
    .name = しずかな手にどくをしかけること
    .term = このどくになる石を「じゃま石」というよ。

frontier =
    .name = 内がわにいること
    .term = 外がわを返さずに、内がわを返す手を「中わり」というよ。

wall =
    .name = かべ
    .term = 外がわの石をまとめて「フロンティア」というよ。かべも、その一部なんだ。

centre =
    .name = 真ん中にいること
    .term = 真ん中のマスを、まとめて「ボックス」というよ。

safe-discs =
    .name = もう返されない{ own-disc }
    .term = 返されない{ own-disc }を「かくてい石」というよ。

edge =
    .name = へんの取り合い
    .term = これを「へんのこうぼう」というよ。

wedge =
    .name = わりこみ
    .term = 相手の色の間に打つ手を「わりこみ」というよ。

unbalanced-edge =
    .name = ウイング
    .term = こんな5このならびを「ウイング」というよ。

diagonal =
    .name = ななめライン
    .term = これを「ライン通し」というよ。

stoner-trap =
    .name = ななめラインとへんのわな
    .term = このわなを「ストナー」というよ。

parity =
    .name = つながった空きマスの、さいごの1手
    .term = つながった空きマスは「空き地」。そのさいごの1手の考え方を「ぐう数理ろん」というよ。

swindle =
    .name = 空き地で2回つづけて打つこと
    .term = 空き地で2回つづけて打つことを「れん打」というよ。

order =
    .name = 打つじゅんばん
    .term = 打つじゅんばんを「手じゅん」というよ。

counting =
    .name = さいごの数手を数えること
    .term = これを「しゅうばんを数える」というよ。

wipeout =
    .name = { own-disc }を全部返されること
    .term = これを「ぜんめつ」というよ。
