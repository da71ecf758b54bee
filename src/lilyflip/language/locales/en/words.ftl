### What every other file can use. The program needs `language-name`, `between-sentences`, `list`,
### `black`, `white` and `level-name`. The rest are
### shorthand for English alone, seen from the side that a sentence is about: another language may define its own, or
### none.

# In the language itself.
language-name = English
between-sentences = { " " }
list =
    .comma = ,{ " " }
    .all = { $earlier } and { $last }
    .any = { $earlier } or { $last }

## The name of the side, and of its opponent

side =
    { $side ->
       *[black] { black }
        [white] { white }
    }
other-side =
    { $side ->
       *[black] { white }
        [white] { black }
    }
# A side that a creature plays has its name.
black =
    { $black_name ->
        [none]
            { $look ->
               *[pond] Green
                [classic] Black
            }
       *[other] { $black_name }
    }
white =
    { $white_name ->
        [none]
            { $look ->
               *[pond] Pink
                [classic] White
            }
       *[other] { $white_name }
    }

## Who plays the side. A verb after { you } ends in { s }, or is { have } or { do }, unless it is one such as "can".

you =
    { $person ->
        [hop] I
        [you] you
       *[player] { side }
    }
to-you =
    { $person ->
        [hop] me
        [you] you
       *[player] { side }
    }
your =
    { $person ->
        [hop] my
        [you] your
       *[player] { side }'s
    }
yours =
    { $person ->
        [hop] mine
        [you] yours
       *[player] { side }'s
    }
s =
    { $person ->
        [hop] { "" }
        [you] { "" }
       *[player] s
    }
have =
    { $person ->
        [hop] have
        [you] have
       *[player] has
    }
do =
    { $person ->
        [hop] do
        [you] do
       *[player] does
    }

## Who plays against it. Since this may be "I", follow it with a verb such as "can" or "must".

they =
    { $opponent ->
        [hop] I
        [you] you
       *[player] { other-side }
    }
them =
    { $opponent ->
        [hop] me
        [you] you
       *[player] { other-side }
    }

## One disc of the side and of its opponent, several, and as many as $count

own-disc =
    { $side ->
       *[black] { black-disc }
        [white] { white-disc }
    }
other-disc =
    { $side ->
       *[black] { white-disc }
        [white] { black-disc }
    }
own-discs = { own-disc }s
# Not "Black's black disc".
your-disc =
    { $person ->
        [player]
            { $look ->
                [classic] { your } disc
               *[pond] { your } { own-disc }
            }
       *[other] { your } { own-disc }
    }
your-discs = { your-disc }s
other-discs = { other-disc }s
own-counted =
    { $count ->
        [one] { own-disc }
       *[other] { own-discs }
    }
other-counted =
    { $count ->
        [one] { other-disc }
       *[other] { other-discs }
    }
black-disc =
    { $look ->
       *[pond] pad
        [classic] black disc
    }
white-disc =
    { $look ->
       *[pond] flower
        [classic] white disc
    }
# What the side's score is counted in.
points =
    { $look ->
       *[pond] { own-discs }
        [classic] discs
    }

level-name =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .master = Master
    .tadpole = Tad
    .minnow = Dart
    .carp = Gulp
    .skater = Skip
    .shrimp = Bob
    .moorhen = Splash
    .vole = Munch
    .firefly = Flick
    .crayfish = Pinch
    .beaver = Bucky
    .mayfly = Wisp
    .toad = Dozy
    .kingfisher = Zip
    .heron = Stilts
    .owl = Hoot
