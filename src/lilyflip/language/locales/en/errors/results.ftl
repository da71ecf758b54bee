### A recorded result. $winner is black, white or nobody.

bare =
    { $winner ->
        [black] { black } won
        [white] { white } won
       *[nobody] drawn
    }
score =
    { $winner ->
        [black] { black } won { $black }-{ $white }
        [white] { white } won { $black }-{ $white }
       *[nobody] drawn { $black }-{ $white }
    }
margin =
    { $winner ->
        [black] { black } won by { $margin }
        [white] { white } won by { $margin }
       *[nobody] drawn by { $margin }
    }

# $result is one of those above.
ending =
    { $ending ->
       *[normal] { $result }
        [resignation] { $result } (resignation)
        [time] { $result } (time)
        [forfeit] { $result } (forfeit)
        [agreement] { $result } (agreement)
        [disconnection] { $result } (disconnection)
    }
