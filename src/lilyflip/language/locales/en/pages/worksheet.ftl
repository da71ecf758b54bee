### The printed worksheet. Its discs are black and white in either look.

title = Worksheet: Lilyflip
heading = Worksheet
print = Print
with-key = With the answers
name = Name:
how = Hop, your opponent, asks the questions. Put a cross on your square, and write its name. If there are dots, they show your moves. Marked squares have a thick frame.
to-move =
    { $turn ->
       *[black] { $number }. Black to move
        [white] { $number }. White to move
    }
answer = Answer:
key = Answers. { $title }
numbered = { $number }. { $answer }
diagram = Black discs: { $black }. White discs: { $white }.
no-work = A worksheet opens from the set work on a teacher's page.
