### A recorded result.

bare =
    { $winner ->
        [black] { black } a gagné
        [white] { white } a gagné
       *[nobody] égalité
    }
score =
    { $winner ->
        [black] { black } a gagné { $black }-{ $white }
        [white] { white } a gagné { $black }-{ $white }
       *[nobody] égalité { $black }-{ $white }
    }
margin =
    { $winner ->
        [black] { black } a gagné de { $margin }
        [white] { white } a gagné de { $margin }
       *[nobody] égalité, avec un écart de { $margin }
    }

ending =
    { $ending ->
       *[normal] { $result }
        [resignation] { $result } (abandon)
        [time] { $result } (au temps)
        [forfeit] { $result } (forfait)
        [agreement] { $result } (accord mutuel)
        [disconnection] { $result } (déconnexion)
    }
