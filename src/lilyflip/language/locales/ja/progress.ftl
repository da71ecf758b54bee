### A player's next step: what Hop says, and the link's label.

first = ぼくとゲームをしよう！そうしたら、きみの強さを教えてあげるね。
    .label = ホップと遊ぶ
again = もう1回やる？
    .label = ホップと遊ぶ
harder = もっと強い相手でも、いけそうだね。
    .label = 「{ $level }」で遊ぶ
between = 次のレベルはぐっと強いけど、ぼくは、その間の強さでも打てるよ。
    .label = 「ぴったり」で遊ぶ
gentler = もっといい勝負にしてみる？
    .label = 「ぴったり」で遊ぶ
review = 勝負の分かれ目を見てみる？
    .label = いっしょに見る
lesson = 次のレッスンに進んでみる？
    .label = レッスン：{ $title }
needed = きみのゲームに役立つレッスンがあるよ。
    .label = レッスン：{ $title }
daily = 今日のパズルは、もう見た？
    .label = 今日のパズル
puzzles = きみのゲームに役立つパズルをえらんだよ。
    .label = やってみる

new-badge = 「あゆみ」に新しいバッジがあるよ！

numbered-player = プレイヤー{ $number }
