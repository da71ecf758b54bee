### The columns of the teacher's table, and what a list of names may be headed with.

column =
    .name = Prénom
    .seen = Dernière venue
    .stop = Sur le chemin
    .step = Prochaine étape
    .stuck = Bloque sur
    .games = Parties
    .won = Gagnées
    .strength = Force
    .lessons = Leçons
    .puzzles = Défis
    .again = { $title } ({ $number })
    .work = { $title } ({ $day }), sur { $all }

# What Excel expects between two cells, where this language is spoken.
csv-separator = ;

# Such a line is not a pupil. Every language's are recognised, and commas part them.
name-headings = prénom, prénoms, prenom, nom, noms, nom de famille, élève, élèves
