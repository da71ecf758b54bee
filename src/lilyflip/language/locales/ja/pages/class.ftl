title = クラス：Lilyflip
heading = クラス
