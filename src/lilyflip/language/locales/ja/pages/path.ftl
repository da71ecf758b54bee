### The page Learn, which shows the path.

title = 学ぶ：Lilyflip
heading = 学びの道
place = 遊んだことがある人は、力だめし
work = きみのかだい
level =
    .easy = ルールをおぼえて、いちばんやさしいホップと遊ぼう。
    .medium = ホップは角のことを知っているけど、まだミスもするよ。
    .hard = ホップは先を読んで、しゅうばんも上手だよ。
    .expert = ホップはクラブの強い人のように打つよ。
    .master = ホップの全力だよ。
with-hop = ホップ（{ $level }）
step =
    .lesson = レッスン：{ $title }
    .puzzles = パズル
    .play = { $name }と遊ぶ
    .play-hop = ホップと遊ぶ
    .count = { $done }／{ $all }
    .done = （クリア）
    .next = 次はこれ
stop =
    .beaten = 勝った
    .helped = 助けをかりて勝った
more = もっと学ぶ
    .lessons = レッスンを全部見る
