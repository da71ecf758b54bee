### The opening trainer. What Hop says is in ../trainer.ftl.

title = Opening trainer: Lilyflip
heading = Opening trainer
opening = Opening
your-side = Your side
    .first = I go first
    .second = I go second
about =
    Choose an opening and a side at the top. Play its moves, and then a few more, while Hop varies his replies.
    If you don't know a move, press Show me. A move that you miss comes back, and again after some days.
moves = The moves of this opening

reveal = Show me
again = Start again
next = Next line
missed =
    { $count ->
        [0] No missed moves waiting
        [one] Try { $count } missed move
       *[other] Try { $count } missed moves
    }

bad-link = That link's opening can't be opened, so here is another.

# The groups in the list of openings. $name is an opening's.
group =
    .studies = My studies
    .first = Start here
    .after = After the { $name }
    .others = Other openings
where-to-start = New to openings? Learn the { $name } from both sides, and then the rest of Start here. Each group below that runs from short lines to long ones.
repertoire = In my repertoire, for this side
    .note = A review then says where your game left it.
