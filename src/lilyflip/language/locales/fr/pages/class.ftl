title = Ma classe : Lilyflip
heading = Ma classe
