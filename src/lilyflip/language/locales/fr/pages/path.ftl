### The page Learn, which shows the path.

title = Apprendre : Lilyflip
heading = Ton chemin
place = Tu sais déjà jouer ? Trouve ta place
work = Ton travail
level =
    .easy = Apprends les règles, puis joue contre un Hop tout doux.
    .medium = Hop connaît les coins, mais il se trompe encore.
    .hard = Hop prévoit ses coups, et joue bien la fin.
    .expert = Hop joue comme un bon joueur de club.
    .master = Hop donne tout ce qu'il a.
with-hop = Hop : { $level }
step =
    .lesson = Leçon : { $title }
    .puzzles = Défis
    .play = Jouer contre { $name }
    .play-hop = Jouer contre Hop
    .count = { $done } sur { $all }
    .done = (fait)
    .next = À faire
stop =
    .beaten = Gagné
    .helped = Gagné avec de l'aide
more = Pour aller plus loin
    .lessons = Toutes les leçons
