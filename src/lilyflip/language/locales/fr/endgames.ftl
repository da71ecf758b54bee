### What Hop says while a won ending is played out.

start = Tu joues { side }, il reste { $count } cases, et tu peux gagner. Ma défense sera parfaite : réfléchis à chaque coup !
resumed = Tu peux encore gagner. À toi !

kept =
    { PICK($variety, 3) ->
        [1] Bien, { $move } garde la victoire.
        [2] Bien joué ! Avec { $move }, tu gagnes toujours.
       *[3] Oui, { $move } marche.
    }
shown = Le meilleur coup est { $move }.
won = C'est fini, et tu as battu ma meilleure défense, { $own } à { $other } !

slipped =
    .loss = Oh ! { $move } laisse filer la victoire. J'ai compté : je peux gagner { $other } à { $own }.
    .draw = Oh ! { $move } laisse filer la victoire. J'ai compté : je peux faire égalité, { $other } à { $own }.
    .from-draw = Oh ! { $move } laisse filer l'égalité. J'ai compté : je peux gagner { $other } à { $own }.
    .from-loss = C'était perdu, mais de { $count } seulement. Après { $move }, je peux gagner { $other } à { $own }.

count =
    .own = Tu joues { $move } et en retournes { $count } : { $own } pour toi, { $other } pour moi.
    .other = Je joue { $move } et j'en retourne { $count } : { $own } pour toi, { $other } pour moi.
    .own-again = Je dois passer.
    .other-again = Tu dois passer.
    .won = C'est fini, et tu gagnes.
    .lost = C'est fini, et je gagne.
    .drawn = C'est fini : égalité.

mixed =
    .start = Tu joues { side }, il reste { $count } cases. Gagne si tu peux, sinon fais égalité, sinon perds du moins possible.
    .resumed = Le meilleur résultat reste possible. À toi !
    .kept = Bien, avec { $move } le meilleur résultat reste possible.
held =
    .draw = Égalité, { $own } à { $other }, et il n'y avait pas mieux. Bien défendu !
    .loss = Je gagne { $other } à { $own }, mais personne n'aurait fait mieux contre mon meilleur jeu. Bravo !

drill =
    .ask =
        { $count ->
            [one] Tu joues { side }. Joue de tête le coup numéroté. Quel est ton score final ?
           *[other] Tu joues { side }. Joue de tête les coups numérotés. Quel est ton score final ?
        }
    .i-pass =
        { $count ->
            [one] Je passe avant le coup { ALL($numbers) }.
           *[other] Je passe avant les coups { ALL($numbers) }.
        }
    .you-pass =
        { $count ->
            [one] Tu passes avant le coup { ALL($numbers) }.
           *[other] Tu passes avant les coups { ALL($numbers) }.
        }
    .right = Oui, tu finis avec { $own } !
    .wrong = Pas { $answer } : tu finis avec { $own }. Comptons coup par coup.
    .start = Au départ, tu en as { $own }.
    .gain = Tu joues { $move } et en retournes { $count }. Avec celui que tu poses, ça fait +{ $change } : tu en as { $own }.
    .loss = Je joue { $move } et j'en retourne { $count }. Ça fait −{ $change } : tu en as { $own }.
