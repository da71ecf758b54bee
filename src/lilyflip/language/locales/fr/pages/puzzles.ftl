### The puzzles page.

title = Défis : Lilyflip
heading = Défis
puzzle = Défi
difficulty = Difficulté { $stars } sur { $most }

hint = Indice
reveal = Montre-moi
again = Réessayer
explore = Explorer
skip = Un autre
next = Défi suivant

choice = Choisis tes défis
    .theme = Thème
    .any-theme = Tous les thèmes
    .difficulty = Étoiles
    .own-level = Mon niveau
    .stars =
        { $count ->
            [one] { $count } étoile
           *[other] { $count } étoiles
        }
    .go = C'est parti
    .learned = De tes leçons
    .others = Autres thèmes

purpose =
    .to-review = Retour à la partie revue
    .to-report = Retour au bilan
    .report = Tes erreurs : { $number } sur { $all }
    .to-path = Retour au chemin
    .solved = Réussis : { $done } sur { $all }
    .work = Ton travail : { $number } sur { $all }
    .placing = Trouve ta place : défi { $number }

returned = Une nouvelle chance
returning =
    { $count ->
        [one] { $count } défi raté revient aujourd'hui.
       *[other] { $count } défis ratés reviennent aujourd'hui.
    }

more = D'autres défis
endgames = Finales
    .note = Va jusqu'à la victoire
daily = Défi du jour
    .solved = Réussi ! À demain
own = Dans mes parties
    .waiting = { $count } à corriger
    .unseen = Laisse Hop regarder
    .none = Rien en attente
    .looking = Je regarde tes parties…
    .spotless = Je n'ai aucune erreur à te montrer. Fais une partie avec moi, puis reviens voir !

progress = Tes progrès
    .solved = Réussis
    .days = Défis du jour
    .level = Ton niveau
trail = Tes derniers défis
    .result =
        { $result ->
            [clean] Réussi du premier coup
            [solved] Réussi
           *[unsolved] Pas encore réussi
        }

refused = Hop ne peut pas proposer de défi : { $cause }.
bad-link =
    .unknown = Le défi de ce lien n'est pas dans ce Lilyflip. En voici un autre.
    .unsaved = Ce défi vient d'une partie qui n'est pas dans ce navigateur. En voici un autre.
    .choice = Ce lien demande un thème ou des étoiles que je n'ai pas. Voici un autre défi.
    .empty = Ce lien n'indique aucun défi. En voici un autre.
