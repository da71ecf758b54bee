### The page Progress.

title = Progrès : Lilyflip
heading = Mes progrès
    .named = { $name } et ses progrès
to-export = Aller à Exporter

strength = Force
    .near = Niveau le plus proche : { $level }
    .none = Finis une partie presque sans aide, et ta force s'affichera ici.
    .note = Une victoire ne la fait jamais baisser. Une partie compte si « Aide-moi » et « Retour » ont servi cinq fois au plus.
    .mark = { $level } { $mark }
    .graph =
        { $count ->
            [one] Après une partie, ta force est de { $last }.
           *[other] En { $count } parties, ta force est passée de { $first } à { $last }.
        }
    .early = Il faut trois parties pour le savoir. Voir la première idée de Hop

results = Résultats
    .level = Contre
    .won = Gagnées
    .drawn = Égalités
    .lost = Perdues
    .mixed = Autres parties
    .uncounted =
        { $count ->
            [one] { $count } partie contre Hop ne compte pas pour ta force. Une partie compte si tu la joues en entier à un seul niveau, avec peu d'aide, sans perdre au temps.
           *[other] { $count } parties contre Hop ne comptent pas pour ta force. Une partie compte si tu la joues en entier à un seul niveau, avec peu d'aide, sans perdre au temps.
        }

done = Leçons et défis
    .lessons = Leçons finies : { $done } sur { $all }
    .puzzles =
        { $count ->
            [one] { $count } défi réussi
           *[other] { $count } défis réussis
        }
    .endgames =
        { $count ->
            [one] { $count } finale gagnée
           *[other] { $count } finales gagnées
        }

ideas = Les idées dans tes parties
    .strong = Tes points forts
    .weak = À travailler
    .tally = Trouvé : { $found }. Raté : { $missed }.
    .lesson = Leçon
    .puzzles = S'entraîner
    .none = Encore quelques parties, et Hop te montrera tes points forts et ce que tu peux travailler.
    .looking =
        { $count ->
            [one] Hop regarde { $count } partie…
           *[other] Hop regarde { $count } parties…
        }

badges = Badges
    .earned = (gagné)
    .ahead = (pas encore)
