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
    { $look ->
       *[pond] Vert
        [classic] Noir
    }
white =
    { $look ->
       *[pond] Rose
        [classic] Blanc
    }

## Who plays the side. Each is named for what Hop says to his opponent, and changes when the side is his own.

te =
    { $person ->
        [hop] me
       *[you] te
    }
toi =
    { $person ->
        [hop] moi
       *[you] toi
    }
ton =
    { $person ->
        [hop] mon
       *[you] ton
    }
ta =
    { $person ->
        [hop] ma
       *[you] ta
    }
tes =
    { $person ->
        [hop] mes
       *[you] tes
    }
tu =
    .as =
        { $person ->
            [hop] j'ai
           *[you] tu as
        }
    .auras =
        { $person ->
            [hop] j'aurai
           *[you] tu auras
        }
    .avais =
        { $person ->
            [hop] j'avais
           *[you] tu avais
        }
    .commences =
        { $person ->
            [hop] je commence
           *[you] tu commences
        }
    .dois =
        { $person ->
            [hop] je dois
           *[you] tu dois
        }
    .donnais =
        { $person ->
            [hop] je donnais
           *[you] tu donnais
        }
    .en-retournes =
        { $person ->
            [hop] j'en retourne
           *[you] tu en retournes
        }
    .gagnes =
        { $person ->
            [hop] je gagne
           *[you] tu gagnes
        }
    .gardes =
        { $person ->
            [hop] je garde
           *[you] tu gardes
        }
    .joues =
        { $person ->
            [hop] je joue
           *[you] tu joues
        }
    .le-perds =
        { $person ->
            [hop] je le perds
           *[you] tu le perds
        }
    .n-as =
        { $person ->
            [hop] je n'ai
           *[you] tu n'as
        }
    .ne-peux =
        { $person ->
            [hop] je ne peux
           *[you] tu ne peux
        }
    .perds =
        { $person ->
            [hop] je perds
           *[you] tu perds
        }
    .peux =
        { $person ->
            [hop] je peux
           *[you] tu peux
        }
    .pourrais =
        { $person ->
            [hop] je pourrais
           *[you] tu pourrais
        }
    .pourras =
        { $person ->
            [hop] je pourrai
           *[you] tu pourras
        }
    .pouvais =
        { $person ->
            [hop] je pouvais
           *[you] tu pouvais
        }
    .quittes =
        { $person ->
            [hop] je quitte
           *[you] tu quittes
        }
    .rates =
        { $person ->
            [hop] je rate
           *[you] tu rates
        }
    .rejoues =
        { $person ->
            [hop] je rejoue
           *[you] tu rejoues
        }
    .t-inseres =
        { $person ->
            [hop] je m'insère
           *[you] tu t'insères
        }
    .tiens =
        { $person ->
            [hop] je tiens
           *[you] tu tiens
        }

## Who plays against it: Hop, his opponent, or a named side. `je` has a verb's subject, and `me` its object.

moi =
    { $person ->
        [hop] toi
        [you] moi
       *[player] { other-side }
    }
je =
    .aurai =
        { $person ->
            [hop] tu auras
            [you] j'aurai
           *[player] { other-side } aura
        }
    .devrai =
        { $person ->
            [hop] tu devras
            [you] je devrai
           *[player] { other-side } devra
        }
    .la-prendrais =
        { $person ->
            [hop] tu la prendrais
            [you] je la prendrais
           *[player] { other-side } la prendrait
        }
    .le-retourne =
        { $person ->
            [hop] tu le retournes
            [you] je le retourne
           *[player] { other-side } le retourne
        }
    .n-ai =
        { $person ->
            [hop] tu n'as
            [you] je n'ai
           *[player] { other-side } n'a
        }
    .n-aurai =
        { $person ->
            [hop] tu n'auras
            [you] je n'aurai
           *[player] { other-side } n'aura
        }
    .ne-peux =
        { $person ->
            [hop] tu ne peux
            [you] je ne peux
           *[player] { other-side } ne peut
        }
    .peux =
        { $person ->
            [hop] tu peux
            [you] je peux
           *[player] { other-side } peut
        }
    .peux-m-inserer =
        { $person ->
            [hop] tu peux t'insérer
            [you] je peux m'insérer
           *[player] { other-side } peut s'insérer
        }
    .pourrais =
        { $person ->
            [hop] tu pourrais
            [you] je pourrais
           *[player] { other-side } pourrait
        }
    .prendrai =
        { $person ->
            [hop] tu prendras
            [you] je prendrai
           *[player] { other-side } prendra
        }
    .prends =
        { $person ->
            [hop] tu prends
            [you] je prends
           *[player] { other-side } prend
        }
    .reponds =
        { $person ->
            [hop] tu réponds
            [you] je réponds
           *[player] { other-side } répond
        }
    .voudrais =
        { $person ->
            [hop] tu voudrais
            [you] je voudrais
           *[player] { other-side } voudrait
        }
me =
    .aide =
        { $person ->
            [hop] t'aide
            [you] m'aide
           *[player] aide { other-side }
        }
    .aider =
        { $person ->
            [hop] t'aider
            [you] m'aider
           *[player] aider { other-side }
        }
    .donne =
        { $person ->
            [hop] te donne
            [you] me donne
           *[player] donne à { other-side }
        }
    .donneraient =
        { $person ->
            [hop] te donneraient
            [you] me donneraient
           *[player] donneraient à { other-side }
        }
    .donnerait =
        { $person ->
            [hop] te donnerait
            [you] me donnerait
           *[player] donnerait à { other-side }
        }
    .empeche =
        { $person ->
            [hop] t'empêche
            [you] m'empêche
           *[player] empêche { other-side }
        }
    .faire-passer =
        { $person ->
            [hop] te faire passer
            [you] me faire passer
           *[player] faire passer { other-side }
        }
    .forcer =
        { $person ->
            [hop] te forcer
            [you] me forcer
           *[player] forcer { other-side }
        }
    .laisse =
        { $person ->
            [hop] te laisse
            [you] me laisse
           *[player] laisse à { other-side }
        }
    .laisser-sans =
        { $person ->
            [hop] te laisser sans
            [you] me laisser sans
           *[player] laisser { other-side } sans
        }
    .limite =
        { $person ->
            [hop] te limite
            [you] me limite
           *[player] limite { other-side }
        }
    .offre =
        { $person ->
            [hop] t'offre
            [you] m'offre
           *[player] offre à { other-side }
        }
    .prive =
        { $person ->
            [hop] te prive
            [you] me prive
           *[player] prive { other-side }
        }
    .priver =
        { $person ->
            [hop] te priver
            [you] me priver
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
    .ils =
        { $look ->
           *[pond]
                { $side ->
                   *[black] ils
                    [white] elles
                }
            [classic] ils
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
           *[you] { pion.ton }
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

# What the side's score is counted in.
points =
    { $look ->
       *[pond] { pion.n }
        [classic]
            { $count ->
                [one] pion
               *[other] pions
            }
    }
