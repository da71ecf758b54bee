### Set work and how a pupil stands. These are short labels, for the path and for a teacher's table.
### $level is a creature's name, or one of Hop's levels, as $kind says.

lesson = Leçon : { $title }
game =
    { $kind ->
       *[level] Jouer contre Hop en { $level }
        [creature] Jouer contre { $level }
    }
puzzles =
    { $count ->
        [one] { $count } défi
       *[other] { $count } défis
    }
    .themed = { puzzles } : { $theme }

standing =
    .none = Pas encore
    .part = { $done } sur { $all }
    .done = Fait
    .won = Gagné
    .played = Joué

stop =
    { $kind ->
       *[level] { $number } sur { $all } : Hop en { $level }
        [creature] { $number } sur { $all } : { $level }
    }
    .top = Au bout du chemin

stuck =
    .task = Leçon : { $title }, exercice { $number }
    .puzzle = Défi : { $theme }
    .opponent =
        { $kind ->
           *[level] { $count } défaites de suite contre Hop en { $level }
            [creature] { $count } défaites de suite contre { $level }
        }
