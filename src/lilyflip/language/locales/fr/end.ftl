### The end of a game: how it came, and the result.

full = Le plateau est plein.

wipeout = Il n'y a plus de { adverse.pl } !

blocked = Personne ne peut plus jouer.

draw = Égalité, { $high } à { $low } !

won =
    .you =
        { PICK($variety, 2) ->
            [1] Tu gagnes { $high } à { $low }. Bien joué !
           *[2] Tu gagnes { $high } à { $low }. Youpi !
        }
    .hop =
        { PICK($variety, 2) ->
            [1] Je gagne { $high } à { $low }. Merci d'avoir joué avec moi !
           *[2] Cette fois, je gagne { $high } à { $low }. Belle partie !
        }
    .player = { side } gagne { $high } à { $low }. Bravo à vous deux !
    .player-with-rival = Cette fois, { side } gagne { $high } à { $low }. Belle partie !

empties =
    .to_winner =
        { $count ->
            [one] La case vide va au gagnant.
           *[other] Les { $count } cases vides vont au gagnant.
        }
    .shared = Les { $count } cases vides sont partagées.

time =
    .you = Ton temps est écoulé, donc je gagne.
    .hop = Mon temps est écoulé, donc tu gagnes !
    .player = Le temps de { side } est écoulé, donc { other-side } gagne.
    .you-with-rival = Ton temps est écoulé, donc { other-side } gagne.
resignation =
    .you = Tu as abandonné, donc je gagne.
    .hop = J'ai abandonné, donc tu gagnes !
    .player = { side } a abandonné, donc { other-side } gagne.
stopped = La partie s'est arrêtée ici, et { other-side } a gagné.
