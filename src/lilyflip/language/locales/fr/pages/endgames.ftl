### The page of endgame practice.

title = Finales à gagner : Lilyflip
heading = Finales à gagner
size = Cases vides au départ
    .option = { $count } cases vides
about = Ici, chaque position peut être gagnée, et Hop ne se trompe jamais. Choisis le nombre de cases vides, au-dessus du plateau. Si tu bloques, essaie la { $lesson }leçon Compter{ $end } ou lis le passage sur { $guide }le dernier coup{ $end }.
to-puzzles = Retour aux défis
won =
    { $count ->
        [0] Tu n'en as pas encore gagné avec { $empties } cases.
       *[other] Tu en as gagné { $count } avec { $empties } cases.
    }

your-move = À toi.

reveal = Montre-moi
another = Une autre
longer = Une case de plus
take-back = Je reprends
count = Comptons
    .next = Coup suivant

bad-link = Impossible d'ouvrir la finale de ce lien. En voici une autre.
refused = Hop ne peut pas proposer cette finale : { $cause }.
