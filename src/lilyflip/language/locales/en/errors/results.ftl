### A recorded result. $winner is black, white or nobody.

bare =
    { $winner ->
        [black] Black won
        [white] White won
       *[nobody] drawn
    }
score =
    { $winner ->
        [black] Black won { $black }-{ $white }
        [white] White won { $black }-{ $white }
       *[nobody] drawn { $black }-{ $white }
    }
margin =
    { $winner ->
        [black] Black won by { $margin }
        [white] White won by { $margin }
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
