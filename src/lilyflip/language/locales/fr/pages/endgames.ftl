### The page of endgame practice.

title = Finales : Lilyflip
heading = Finales
size = Cases vides au départ
    .option = { $count } cases vides
about = Hop ne se trompe jamais. Choisis le nombre de cases vides, au-dessus du plateau. Si tu bloques, essaie la { $lesson }leçon Compter{ $end } ou lis le passage sur { $guide }le dernier coup{ $end }.
    .won = Ici, chaque position peut être gagnée.
    .mixed = La position peut être gagnante, nulle ou perdante, et Hop ne le dit pas. Elle ne compte pas dans les finales gagnées.
mixed = Inclure des positions nulles ou perdantes
best =
    { $count ->
        [0] Tu n'as pas encore obtenu le meilleur résultat avec { $empties } cases.
       *[other] Tu as obtenu { $count } fois le meilleur résultat avec { $empties } cases.
    }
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

drill = Compter de tête
    .length =
        { $count ->
            [one] { $count } coup
           *[other] { $count } coups
        }
    .move =
        { $side ->
           *[black] coup { $number }, à toi
            [white] coup { $number }, à Hop
        }
    .answer = Ton score final
    .erase = Effacer un chiffre
    .check = Vérifier
    .how = Comment compter
    .about = Ne suis que ton camp. Compte ce que tu as. À chacun de tes coups, ajoute ce qu'il retourne, plus un. À chaque coup de Hop, enlève ce qu'il retourne. Les cases restées vides ne comptent pour personne. Les suites s'allongent quand tu réussis.
    .so-far = Réussites : { $right } sur { $count }.
    .back = Retour aux finales
