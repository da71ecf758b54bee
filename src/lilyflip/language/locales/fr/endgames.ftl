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

count =
    .own = Tu joues { $move } et en retournes { $count } : { $own } pour toi, { $other } pour moi.
    .other = Je joue { $move } et j'en retourne { $count } : { $own } pour toi, { $other } pour moi.
    .own-again = Je dois passer.
    .other-again = Tu dois passer.
    .won = C'est fini, et tu gagnes.
    .lost = C'est fini, et je gagne.
    .drawn = C'est fini : égalité.
