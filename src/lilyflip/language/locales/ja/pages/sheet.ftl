### The score sheet. $fault and $outcome are sentences of errors/, with no full stop.

title = 記ろく用紙：Lilyflip
heading = 記ろく用紙
link = 紙の記ろく用紙を入力する
about = まちがいもそのまま、紙のとおりに写してください。正しいゲームにならないときは、直し方をえらべます。用紙は、このページのアドレスにのこります。
way = 番号の入れ方
    .tap = じゅんにタップ
    .type = 数字で入れる
undo = 取り消す
clear = 新しい用紙
next = 次の番号：{ $number }
lower = 1つ小さく
higher = 1つ大きく
keypad = 数字キー
rub-out = 消す
onward = 次のマス

begin =
    .tap = 打ったマスを、じゅんにタップしてください。
    .type = 上の行から、マスの番号を入れてください。マスはタップでえらべます。
taken = { $square }には、もう{ $number }があります。「数字で入れる」で直せます。
fault = { $fault }。
legal = すべて正しい手です。{ $outcome }。
review = ふり返る
repair = 直し方をさがす
legal-part =
    { $count ->
        [1] はじめの1手だけふり返る
       *[other] はじめの{ $count }手だけふり返る
    }
bad-link = そのリンクの記ろく用紙は、こわれています。

repairs = 直し方
    .found =
        { $count ->
            [1] 正しいゲームになる読み方は1つです。えらぶと、ふり返りが始まります。
           *[other] 正しいゲームになる読み方は{ $count }通りです。石の数を手がかりに、打ったものをえらんでください。
        }
    .unsure = ほかにもあるかもしれません。
    .none = 直し方は見つかりませんでした。番号を紙と見くらべてください。
