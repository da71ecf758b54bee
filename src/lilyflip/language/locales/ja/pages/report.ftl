### The page of the report on a player's games. Its labels and figures are in ../report.ftl.

title = そんのまとめ：Lilyflip
heading = そんのまとめ
none = ゲームをさいごまで遊ぶか、自分のゲームのファイルを入れてね。どこでそんをしているか、教えるよ。
filling = きみのゲームを調べているよ。ほかのページに行っても、もどったらつづきから調べるね。
looked = 調べたゲーム：{ $done }／{ $all }
choose = 行をえらぶと、その場面をやり直せるよ。
all = 全部見る
covers = ここで遊んだものと、ファイルからのこしたもののうち、終わったゲームを、新しいものから{ $most }こまで数えます。
add = ゲームのファイルを入れる
