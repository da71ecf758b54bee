### A player's next step: what Hop says, and the link's label.

first = ぼくとゲームをしよう！そうしたら、きみの強さを教えてあげるね。
    .label = ホップと遊ぶ
again = もう1回ちょうせんする？
    .label =
        { $kind ->
           *[level] 「{ $level }」で遊ぶ
            [creature] { $level }と遊ぶ
        }
harder = 次のゲームにちょうせんしよう。
    .label =
        { $kind ->
           *[level] 「{ $level }」で遊ぶ
            [creature] { $level }と遊ぶ
        }
build-up = まずは、なるべく自分の力で勝ってみよう。
    .label =
        { $kind ->
           *[level] 「{ $level }」で遊ぶ
            [creature] { $level }と遊ぶ
        }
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
puzzles = 新しいコツを練習しよう。
    .label = パズルをとく
work = かだいが出ているよ。やってみよう！

new-badge = 新しいバッジ：{ $badge }！
badge =
    .first-game = さいごまで遊ぶ
    .beat-easy = 「やさしい」に勝つ
    .beat-medium = 「ふつう」に勝つ
    .beat-hard = 「強い」に勝つ
    .beat-expert = 「上級」に勝つ
    .first-course = はじめのコースをクリア
    .all-courses = 全部のコースをクリア
    .puzzles = パズルを50問とく
    .endgames = しゅうばん練習で10勝

numbered-player = プレイヤー{ $number }
