### What is wrong with a square, a position or a move.

not-a-square = { $text }はマスではありません。マスはa1からh8までです
position-length = 局面は64マスの後に手番のXかOを書きますが、これは{ NUMBER($count, useGrouping: 0) }文字です
not-a-disc = { $square }の{ $text }は、X、O、-のどれでもありません
not-a-side = 手番は、{ $text }ではなく、XかOにしてください
two-discs = { $square }に、黒石と白石の両方があります

after-the-end = { $square }は、ゲームが終わった後の手です
taken = { $square }は、もううまっています
traps-nothing = { $square }では、何もはさめません
must-pass =
    { $color ->
       *[black] { $square }では、何もはさめません。{ black }は打てる所がないので、パスです
        [white] { $square }では、何もはさめません。{ white }は打てる所がないので、パスです
    }
outside-the-centre = { $square }は真ん中ではありません。先に真ん中をうめます
out-of-turn =
    { $color ->
       *[black] { $square }は{ white }の手になっていますが、{ black }の番です
        [white] { $square }は{ black }の手になっていますが、{ white }の番です
    }
may-not-pass =
    { $color ->
       *[black] { black }は打てる所があるので、パスできません
        [white] { white }は打てる所があるので、パスできません
    }
pass-after-the-end = ゲームが終わっているので、パスできません

game-over = ゲームが終わっているので、打てる手はありません
no-move =
    { $color ->
       *[black] 打てる手がないので、{ black }はパスです
        [white] 打てる手がないので、{ white }はパスです
    }
