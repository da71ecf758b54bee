### What every other file can use: the words that the program needs, and shorthand for Japanese alone.

language-name = 日本語
between-sentences = { "" }
list =
    .comma = 、
    .all = { $earlier }と{ $last }
    .any = { $earlier }か{ $last }

side =
    { $side ->
       *[black] { black }
        [white] { white }
    }
other-side =
    { $side ->
       *[black] { white }
        [white] { black }
    }
black =
    { $black_name ->
        [none]
            { $look ->
               *[pond] 緑
                [classic] 黒
            }
       *[other] { $black_name }
    }
white =
    { $white_name ->
        [none]
            { $look ->
               *[pond] ピンク
                [classic] 白
            }
       *[other] { $white_name }
    }

you =
    { $person ->
        [hop] ぼく
        [you] きみ
       *[player] { side }
    }
they =
    { $opponent ->
        [hop] ぼく
        [you] きみ
       *[player] { other-side }
    }

own-disc =
    { $side ->
       *[black] { black-disc }
        [white] { white-disc }
    }
other-disc =
    { $side ->
       *[black] { white-disc }
        [white] { black-disc }
    }
black-disc =
    { $look ->
       *[pond] 葉っぱ
        [classic] 黒石
    }
white-disc =
    { $look ->
       *[pond] 花
        [classic] 白石
    }
# The counter for a margin, as in "8石勝ち".
unit =
    { $look ->
       *[pond] こ
        [classic] 石
    }

level-name =
    .easy = やさしい
    .medium = ふつう
    .hard = 強い
    .expert = 上級
    .master = 名人
    .tadpole = タマ
    .minnow = メダ
    .carp = パク
    .skater = スイ
    .shrimp = ピョン
    .moorhen = バシャ
    .vole = カリ
    .firefly = ピカ
    .crayfish = チョキ
    .beaver = ビーノ
    .mayfly = フワ
    .toad = ネム
    .kingfisher = シュン
    .heron = ノッポ
    .owl = ホー
