### The printed worksheet. Its discs are black and white in either look.

title = プリント：Lilyflip
heading = プリント
print = いんさつ
with-key = 答えもつける
name = 名前：
how = 相手のホップからの問題です。打つマスに×をつけて、マスの名前を書きましょう。点があるときは、そこに打てます。太いわくは、しるしのマスです。
to-move =
    { $turn ->
       *[black] { $number }. 黒の番
        [white] { $number }. 白の番
    }
answer = 答え：
key = 答え（{ $title }）
numbered = { $number }. { $answer }
diagram = 黒の石：{ $black }。白の石：{ $white }。
no-work = プリントは、先生のページのかだいから開きます。
