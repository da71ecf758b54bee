### What Hop says in the opening trainer. "L'ouverture" goes before a name, which then needs no article of its own.

start = Travaillons l'ouverture { $name }. Tu joues { side }.
returning = Ce coup t'avait échappé.
played = J'ai joué { $move }.
shown = Il faut jouer { $move }.

follow = Quel coup mène à l'ouverture { $name } ?
arrived = Voilà l'ouverture { $name } ! Trouve une bonne suite.
go-on = Trouve un bon coup.

right =
    { PICK($variety, 3) ->
        [1] Oui, { $move } !
        [2] C'est ça, { $move }.
       *[3] Bien, { $move }.
    }
transposes = Oui, { $move } y mène aussi, dans un autre ordre.
playable = { $move } se joue, mais mon livre préfère { $best }.
another = { $move } donne l'ouverture { $other }, pas l'ouverture { $name }. Réessaie !
elsewhere = { $move } est un bon coup, mais l'ouverture { $name } passe ailleurs. Réessaie !

finished = C'est la fin de cette suite : l'ouverture { $name }.
standing =
    .level = La partie est à peu près égale.
    .ahead = Tu as environ { $count } d'avance.
    .behind = Tu as environ { $count } de retard.

study =
    .start = Travaillons ton étude. Tu joues { side }.
    .follow = Que joue ton étude ici ?
    .elsewhere = { $move } est un bon coup, mais ton étude passe ailleurs. Réessaie !
    .finished = C'est la fin de cette suite de ton étude.
