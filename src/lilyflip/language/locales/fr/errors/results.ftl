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
        [black] { black } a gagné avec { $margin } d'avance
        [white] { white } a gagné avec { $margin } d'avance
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
