### A report on many games.

measure =
    { $look ->
       *[pond] Points perdus par partie
        [classic] Pions perdus par partie
    }
figure = { NUMBER($discs, minimumFractionDigits: 1, maximumFractionDigits: 1) }
whole =
    { $games ->
        [one] Sur { $games } partie
       *[other] Sur { $games } parties
    }, tes { $look ->
       *[pond] points
        [classic] pions
    } perdus face aux meilleurs coups : { NUMBER($per_game, minimumFractionDigits: 1, maximumFractionDigits: 1) } par partie, soit { NUMBER($per_move, minimumFractionDigits: 1, maximumFractionDigits: 1) } par coup.
    .thin = Avec moins de { $enough } parties, l'ordre peut tenir au hasard.

by =
    .idea = Par idée
    .stage = Par phase
    .color = Par couleur
    .opening = Par ouverture
note =
    .idea = Seules les erreurs nettes comptent ici, pas les petites imprécisions.
    .opening = Chaque chiffre vaut pour la partie entière. Les ouvertures peu jouées viennent en dernier.
idea =
    .safe-discs = Les pions impossibles à retourner
    .wipeout = Perdre tous ses pions
stage =
    .first = Les 20 premiers coups
    .middle = Les 20 coups du milieu
    .last = Les 20 derniers coups
color = Avec { side }
none =
    .idea = Sans idée précise
    .opening = Tirée au sort ou sans nom

detail = { " · " }
    .games =
        { $count ->
            [one] { $count } partie
           *[other] { $count } parties
        }
    .few-games =
        { $count ->
            [one] Seulement { $count } partie
           *[other] Seulement { $count } parties
        }
    .mistakes =
        { $count ->
            [one] { $count } erreur
           *[other] { $count } erreurs
        }
    .per-move = { figure } par coup

left-out = Parties écartées : { ALL($causes) }.
    .others = { $count } d'autres joueurs
    .other_colour = { $count } avec l'autre couleur
    .repeats = { $count } en double
    .unfinished = { $count } sans fin
    .unreadable =
        { $count ->
            [one] { $count } illisible
           *[other] { $count } illisibles
        }
command =
    .heading = Les parties de { $name }
    .ranking = { $title }. { $unit } :
    .nameless = ces parties ne nomment aucun joueur : donne ta couleur avec --player
    .whose = indique avec --name à qui sont ces parties : { ANY($names) }
    .unknown = personne ne s'appelle { $name } dans ces parties : essaie { ANY($names) }
    .no-games = aucune partie de ce joueur n'est finie
    .no-games-with-colour = ce joueur n'a fini aucune partie avec cette couleur
    .no-moves = --moves sert à revoir chaque partie, et ne va pas avec un bilan
