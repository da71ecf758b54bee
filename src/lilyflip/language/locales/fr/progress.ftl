### A player's next step: Hop's sentence, and the label of its link.

first = Faisons une partie, toi et moi ! Je pourrai te montrer où tu en es.
    .label = Jouer avec Hop
again = On réessaie ?
    .label =
        { $kind ->
           *[level] Jouer en { $level }
            [creature] Jouer contre { $level }
        }
harder = Place à ta prochaine partie !
    .label =
        { $kind ->
           *[level] Jouer en { $level }
            [creature] Jouer contre { $level }
        }
build-up = D'abord, gagne une partie presque sans mon aide.
    .label =
        { $kind ->
           *[level] Jouer en { $level }
            [creature] Jouer contre { $level }
        }
gentler = Envie d'une partie plus serrée ?
    .label = Essayer Sur mesure
review = On regarde où la partie a basculé ?
    .label = Revoir avec moi
lesson = On passe à ta prochaine leçon ?
    .label = Leçon : { $title }
needed = Je connais une leçon qui t'aidera à jouer.
    .label = Leçon : { $title }
daily = As-tu vu le défi du jour ?
    .label = Défi du jour
puzzles = Entraînons ta nouvelle idée.
    .label = Faire quelques défis
work = Tu as un travail à faire. On y va ?

new-badge = Nouveau badge : { $badge } !
badge =
    .first-game = Finir une partie
    .beat-easy = Battre Facile
    .beat-medium = Battre Moyen
    .beat-hard = Battre Difficile
    .beat-expert = Battre Expert
    .first-course = Finir le premier cours
    .all-courses = Finir tous les cours
    .puzzles = Réussir 50 défis
    .endgames = Gagner 10 finales

numbered-player = Joueur { $number }
