### What Hop says around a review and at the analysis board.

attempt =
    .right =
        { PICK($variety, 3) ->
            [1] Oui !
            [2] Tu as trouvé !
           *[3] C'est ça !
        }
    .wrong = Non, pas { $move } : un meilleur coup se cache ici.
    .again =
        { PICK($variety, 2) ->
            [1] Essaie encore !
           *[2] Encore un essai !
        }

values =
    .estimated = Ces nombres estiment l'avance (+) ou le retard (−) de { side } à la fin, en { pion.pl }. Le meilleur coup est en jaune.
    .book = Mon livre d'ouvertures estime l'avance (+) ou le retard (−) de { side } à la fin, en { pion.pl }. Le meilleur coup est en jaune.
    .win = Je vois jusqu'au bout ! Avec un jeu parfait, { side } gagne de { $count } en jouant { $move }.
    .draw = Je vois jusqu'au bout ! Avec un jeu parfait, { $move } donne l'égalité.
    .loss = Je vois jusqu'au bout ! Avec un jeu parfait, { side } perd de { $count }, même après le meilleur coup, { $move }.
