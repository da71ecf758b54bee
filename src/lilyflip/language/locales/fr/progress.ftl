### A player's next step: Hop's sentence, and the label of its link.

first = Faisons une partie, toi et moi ! Je pourrai te montrer où tu en es.
    .label = Jouer avec Hop
again = On refait une partie ?
    .label = Jouer avec Hop
harder = Tu peux essayer un niveau plus difficile.
    .label = Essayer { $level }
between = Le niveau suivant est bien plus dur, mais je peux m'adapter.
    .label = Essayer Sur mesure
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
puzzles = J'ai choisi des défis qui t'aideront à jouer.
    .label = Les essayer

new-badge = Nouveau badge dans Progrès !

numbered-player = Joueur { $number }
