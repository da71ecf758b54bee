### A recorded result.

bare =
    { $winner ->
        [black] { black }の勝ち
        [white] { white }の勝ち
       *[nobody] 引き分け
    }
score =
    { $winner ->
        [black] { $black }対{ $white }で{ black }の勝ち
        [white] { $black }対{ $white }で{ white }の勝ち
       *[nobody] { $black }対{ $white }で引き分け
    }
margin =
    { $winner ->
        [black] { black }の{ $margin }{ unit }勝ち
        [white] { white }の{ $margin }{ unit }勝ち
       *[nobody] { $margin }{ unit }ちがいで引き分け
    }

ending =
    { $ending ->
       *[normal] { $result }
        [resignation] { $result }（こうさん）
        [time] { $result }（時間切れ）
        [forfeit] { $result }（きけん・はんそく）
        [agreement] { $result }（合意）
        [disconnection] { $result }（回線切れ）
    }
