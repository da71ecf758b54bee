### The columns of the teacher's table, and what a list of names may be headed with.

column =
    .name = Name
    .seen = Last here
    .stop = On the path
    .step = Next on the path
    .stuck = Stuck on
    .games = Games
    .won = Won
    .strength = Strength
    .lessons = Lessons
    .puzzles = Puzzles
    .again = { $title } ({ $number })
    .work = { $title } ({ $day }), out of { $all }

# What Excel expects between two cells, where this language is spoken.
csv-separator = ,

# Such a line is not a pupil. Every language's are recognised, and commas part them.
name-headings = name, names, first name, first names, given name, forename, last name, surname, full name, pupil, pupils, student, students, pupil name, student name
