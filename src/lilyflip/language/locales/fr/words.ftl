### What every other file can use: the entries that the program needs, and the shorthand of French alone.

language-name = Français
between-sentences = { " " }
list =
    .comma = ,{ " " }
    .all = { $earlier } et { $last }
    .any = { $earlier } ou { $last }

level-name =
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
    .expert = Expert
    .master = Maître
    .tadpole = Titou
    .minnow = Zig
    .carp = Glouton
    .skater = Patin
    .shrimp = Bob
    .moorhen = Plouf
    .vole = Grignote
    .firefly = Lumi
    .crayfish = Pince
    .beaver = Bûche
    .mayfly = Plume
    .toad = Dodo
    .kingfisher = Zip
    .heron = Guibole
    .owl = Chouka

## The name of the side, and of its opponent. Each takes a singular verb and no article.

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
black =
    { $black_name ->
        [none]
            { $look ->
               *[pond] Vert
                [classic] Noir
            }
       *[other] { $black_name }
    }
white =
    { $white_name ->
        [none]
            { $look ->
               *[pond] Rose
                [classic] Blanc
            }
       *[other] { $white_name }
    }

## Who plays the side. Each is named for what Hop says to the reader, and changes when the side is his own or is named.
## A name comes later than a pronoun does: `a-qui` follows the verb of `te`, and `de-qui` the noun of `ton`.

te =
    { $person ->
        [hop] me{ " " }
        [you] te{ " " }
       *[player] { "" }
    }
a-qui =
    { $person ->
        [hop] { "" }
        [you] { "" }
       *[player] { " " }à { side }
    }
toi =
    { $person ->
        [hop] moi
        [you] toi
       *[player] { side }
    }
ton =
    { $person ->
        [hop] mon
        [you] ton
       *[player] le
    }
ta =
    { $person ->
        [hop] ma
        [you] ta
       *[player] la
    }
tes =
    { $person ->
        [hop] mes
        [you] tes
       *[player] les
    }
de-tes =
    { $person ->
        [hop] de mes
        [you] de tes
       *[player] des
    }
de-qui =
    { $person ->
        [hop] { "" }
        [you] { "" }
       *[player] { " " }de { side }
    }
tu =
    .as =
        { $person ->
            [hop] j'ai
            [you] tu as
           *[player] { side } a
        }
    .auras =
        { $person ->
            [hop] j'aurai
            [you] tu auras
           *[player] { side } aura
        }
    .avais =
        { $person ->
            [hop] j'avais
            [you] tu avais
           *[player] { side } avait
        }
    .dois =
        { $person ->
            [hop] je dois
            [you] tu dois
           *[player] { side } doit
        }
    .en-retournes =
        { $person ->
            [hop] j'en retourne
            [you] tu en retournes
           *[player] { side } en retourne
        }
    .gagnes =
        { $person ->
            [hop] je gagne
            [you] tu gagnes
           *[player] { side } gagne
        }
    .joues =
        { $person ->
            [hop] je joue
            [you] tu joues
           *[player] { side } joue
        }
    .n-as =
        { $person ->
            [hop] je n'ai
            [you] tu n'as
           *[player] { side } n'a
        }
    .ne-peux =
        { $person ->
            [hop] je ne peux
            [you] tu ne peux
           *[player] { side } ne peut
        }
    .perds =
        { $person ->
            [hop] je perds
            [you] tu perds
           *[player] { side } perd
        }
    .peux =
        { $person ->
            [hop] je peux
            [you] tu peux
           *[player] { side } peut
        }
    .pourrais =
        { $person ->
            [hop] je pourrais
            [you] tu pourrais
           *[player] { side } pourrait
        }
    .pourras =
        { $person ->
            [hop] je pourrai
            [you] tu pourras
           *[player] { side } pourra
        }
    .rates =
        { $person ->
            [hop] je rate
            [you] tu rates
           *[player] { side } rate
        }
    .rejoues =
        { $person ->
            [hop] je rejoue
            [you] tu rejoues
           *[player] { side } rejoue
        }
    .te-glisses =
        { $person ->
            [hop] je me glisse
            [you] tu te glisses
           *[player] { side } se glisse
        }
    .vas =
        { $person ->
            [hop] je vais
            [you] tu vas
           *[player] { side } va
        }
    .y-joues =
        { $person ->
            [hop] j'y joue
            [you] tu y joues
           *[player] { side } y joue
        }

## Who plays against it: Hop, the reader, or a named side. `je` has a verb's subject, and `me` its object.

moi =
    { $opponent ->
        [hop] moi
        [you] toi
       *[player] { other-side }
    }
je =
    .ai =
        { $opponent ->
            [hop] j'ai
            [you] tu as
           *[player] { other-side } a
        }
    .devrai =
        { $opponent ->
            [hop] je devrai
            [you] tu devras
           *[player] { other-side } devra
        }
    .n-ai =
        { $opponent ->
            [hop] je n'ai
            [you] tu n'as
           *[player] { other-side } n'a
        }
    .n-aurai =
        { $opponent ->
            [hop] je n'aurai
            [you] tu n'auras
           *[player] { other-side } n'aura
        }
    .ne-peux =
        { $opponent ->
            [hop] je ne peux
            [you] tu ne peux
           *[player] { other-side } ne peut
        }
    .peux =
        { $opponent ->
            [hop] je peux
            [you] tu peux
           *[player] { other-side } peut
        }
    .peux-me-glisser =
        { $opponent ->
            [hop] je peux me glisser
            [you] tu peux te glisser
           *[player] { other-side } peut se glisser
        }
    .pourrais =
        { $opponent ->
            [hop] je pourrais
            [you] tu pourrais
           *[player] { other-side } pourrait
        }
me =
    .aide =
        { $opponent ->
            [hop] m'aide
            [you] t'aide
           *[player] aide { other-side }
        }
    .aider =
        { $opponent ->
            [hop] m'aider
            [you] t'aider
           *[player] aider { other-side }
        }
    .donne =
        { $opponent ->
            [hop] me donne
            [you] te donne
           *[player] donne à { other-side }
        }
    .donnerait =
        { $opponent ->
            [hop] me donnerait
            [you] te donnerait
           *[player] donnerait à { other-side }
        }
    .empeche =
        { $opponent ->
            [hop] m'empêche
            [you] t'empêche
           *[player] empêche { other-side }
        }
    .faire-passer =
        { $opponent ->
            [hop] me faire passer
            [you] te faire passer
           *[player] faire passer { other-side }
        }
    .laisse =
        { $opponent ->
            [hop] me laisse
            [you] te laisse
           *[player] laisse à { other-side }
        }
    .laisser-sans =
        { $opponent ->
            [hop] me laisser sans
            [you] te laisser sans
           *[player] laisser { other-side } sans
        }
    .n-aide-pas =
        { $opponent ->
            [hop] ne m'aide pas
            [you] ne t'aide pas
           *[player] n'aide pas { other-side }
        }
    .priver =
        { $opponent ->
            [hop] me priver
            [you] te priver
           *[player] priver { other-side }
        }

## A disc of the side (`pion`) and of its opponent (`adverse`), with the words that agree with it: only "fleur" is
## feminine. `pl` is the plural, `n` follows $count, and `e` ends an adjective.

pion =
    { $look ->
       *[pond]
            { $side ->
               *[black] nénuphar
                [white] fleur
            }
        [classic]
            { $side ->
               *[black] pion noir
                [white] pion blanc
            }
    }
    .pl =
        { $look ->
           *[pond]
                { $side ->
                   *[black] nénuphars
                    [white] fleurs
                }
            [classic]
                { $side ->
                   *[black] pions noirs
                    [white] pions blancs
                }
        }
    .un =
        { $look ->
           *[pond]
                { $side ->
                   *[black] un nénuphar
                    [white] une fleur
                }
            [classic]
                { $side ->
                   *[black] un pion noir
                    [white] un pion blanc
                }
        }
    .le =
        { $look ->
           *[pond]
                { $side ->
                   *[black] le nénuphar
                    [white] la fleur
                }
            [classic]
                { $side ->
                   *[black] le pion noir
                    [white] le pion blanc
                }
        }
    .mon =
        { $look ->
           *[pond]
                { $side ->
                   *[black] mon nénuphar
                    [white] ma fleur
                }
            [classic]
                { $side ->
                   *[black] mon pion noir
                    [white] mon pion blanc
                }
        }
    .ton =
        { $look ->
           *[pond]
                { $side ->
                   *[black] ton nénuphar
                    [white] ta fleur
                }
            [classic]
                { $side ->
                   *[black] ton pion noir
                    [white] ton pion blanc
                }
        }
    .e =
        { $look ->
           *[pond]
                { $side ->
                   *[black] { "" }
                    [white] e
                }
            [classic] { "" }
        }
    .tous =
        { $look ->
           *[pond]
                { $side ->
                   *[black] tous
                    [white] toutes
                }
            [classic] tous
        }
    .ceux =
        { $look ->
           *[pond]
                { $side ->
                   *[black] ceux
                    [white] celles
                }
            [classic] ceux
        }
    .tiens =
        { $look ->
           *[pond]
                { $side ->
                   *[black] tiens
                    [white] tiennes
                }
            [classic] tiens
        }
    .n =
        { $count ->
            [one] { pion }
           *[other] { pion.pl }
        }
    .a-toi =
        { $person ->
            [hop] { pion.mon }
            [you] { pion.ton }
           *[player]
                { $look ->
                   *[pond] { pion.le } de { side }
                    [classic] { pion.le }
                }
        }
adverse =
    { $look ->
       *[pond]
            { $side ->
               *[white] nénuphar
                [black] fleur
            }
        [classic]
            { $side ->
               *[white] pion noir
                [black] pion blanc
            }
    }
    .pl =
        { $look ->
           *[pond]
                { $side ->
                   *[white] nénuphars
                    [black] fleurs
                }
            [classic]
                { $side ->
                   *[white] pions noirs
                    [black] pions blancs
                }
        }
    .un =
        { $look ->
           *[pond]
                { $side ->
                   *[white] un nénuphar
                    [black] une fleur
                }
            [classic]
                { $side ->
                   *[white] un pion noir
                    [black] un pion blanc
                }
        }
    .le =
        { $look ->
           *[pond]
                { $side ->
                   *[white] le nénuphar
                    [black] la fleur
                }
            [classic]
                { $side ->
                   *[white] le pion noir
                    [black] le pion blanc
                }
        }
    .mon =
        { $look ->
           *[pond]
                { $side ->
                   *[white] mon nénuphar
                    [black] ma fleur
                }
            [classic]
                { $side ->
                   *[white] mon pion noir
                    [black] mon pion blanc
                }
        }
    .quel =
        { $look ->
           *[pond]
                { $side ->
                   *[white] quel nénuphar
                    [black] quelle fleur
                }
            [classic]
                { $side ->
                   *[white] quel pion noir
                    [black] quel pion blanc
                }
        }
    .e =
        { $look ->
           *[pond]
                { $side ->
                   *[white] { "" }
                    [black] e
                }
            [classic] { "" }
        }
    .tous =
        { $look ->
           *[pond]
                { $side ->
                   *[white] tous
                    [black] toutes
                }
            [classic] tous
        }
    .pronom =
        { $look ->
           *[pond]
                { $side ->
                   *[white] le
                    [black] la
                }
            [classic] le
        }
    .n =
        { $count ->
            [one] { adverse }
           *[other] { adverse.pl }
        }

# "Les pions noirs" says whose they are, so it takes no "de Noir".
tes-pions = { tes } { pion.pl }{ pions-de-qui }
de-tes-pions = { de-tes } { pion.pl }{ pions-de-qui }
pions-de-qui =
    { $look ->
       *[pond] { de-qui }
        [classic] { "" }
    }
