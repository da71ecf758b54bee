### The review page.

title = Revoir une partie : Lilyflip
heading = Revoir une partie

welcome = Montre-moi une partie, et je trouverai ses moments clés.
working = Je regarde chaque coup…
whose = On regarde les coups de qui ?
beginning = Voici le début de la partie.
retry = Remontons le temps ! Trouveras-tu un meilleur coup ? Touche un point.

paste = Colle une partie
    .submit = La revoir
    .choose = Choisir un fichier
    .formats = Ou dépose des fichiers sur cette page : liste de coups, PGN, GGF, SGF, WTHOR, Othello Quest ou CSV, jusqu'à { $megabytes }{ "\u00a0" }Mo.
mine = Ce sont mes parties
    .name = Quel est ton nom ?
    .option = { $name } ({ $games })
    .keep = Garder mes parties
    .limit = Les { $most } dernières parties finies à ce nom vont dans Mes parties. Elles ne changent pas ta force.
    .nameless = Ces parties ne nomment aucun joueur. Ouvres-en une pour la garder.
    .kept =
        { $count ->
            [0] Aucune nouvelle partie gardée.
            [one] { $count } partie gardée.
           *[other] { $count } parties gardées.
        }
    .known = Déjà là : { $count }.
    .others = Pas à toi : { $count }.
    .unfinished = Inachevées, donc écartées : { $count }.
    .older = Plus anciennes, au-delà de la limite : { $count }.
    .unreadable = Illisibles : { $count }.
several = Quelle partie ?
    .search = Un nom de joueur, ou un numéro de partie
    .placeholder = Nom ou numéro
    .find = Chercher
    .none = Aucune partie n'a ce nom ou ce numéro.
    .more = D'autres parties
found =
    .number = Partie { $number }
    .length =
        { $count ->
            [one] { $count } coup
           *[other] { $count } coups
        }
    .problem = a un problème
    .separator = { " · " }
    .position = Une position
bad-file =
    .refused = Impossible de l'ouvrir : { $cause }.
    .large = Impossible de l'ouvrir : sa taille dépasse { $megabytes } Mo. Une grande base de parties peut être ajoutée au plateau d'analyse.
    .many = Impossible de les ouvrir ensemble : il y a plus de { $most } fichiers.
bad-game = Cette partie a un problème ({ $cause }).
    .offer =
        { $count ->
            [one] Revoir le premier coup
           *[other] Revoir les { $count } premiers coups
        }
    .note = Seul le début conforme aux règles est ici ({ $cause }).
bad-link =
    .unsaved = Cette partie n'est pas enregistrée dans ce navigateur.
    .unplayed = Cette partie n'a pas encore de coups à revoir.
    .field = Lilyflip ne connaît pas la valeur « { $field } » de ce lien, et l'a ignorée.

progress = Examen de chaque coup
stops = Moments clés
    .summary = Résumé
    .praise = Bravo
move = Coup { $number }
start = Début
step = Étape { $step }{ "\u00a0" }sur{ "\u00a0" }{ $steps }
score = { $black }–{ $white }
verdict =
    { $verdict ->
        [forced] Forcé
        [best] Meilleur
       *[good] Bon
        [slip] Imprécis
        [mistake] Erreur
        [blunder] Gaffe
    }
lesson = Leçon{ $optional } : { $title }{ $end }
    .label = Leçon : { $title }
practise = S'entraîner
    .label = S'entraîner : { $title }

show-me = Montre-moi
another = Autre partie
why = La preuve
again = Réessayer
better = Meilleur coup
next-step = Avancer
step-back = Reculer
done = Fini
back = Retour
answer = Voir la réponse
next-move = Coup suivant
next = Suivant
explore = Explorer ici
new-game = Nouvelle partie
what-next = Et ensuite ?
change-sides = Voir l'autre camp

fold = La partie en détail
graph = Qui menait ?
    .label = Chances de gagner, coup par coup
    .estimated = Estimation de Hop
    .solved = Calculé jusqu'au bout
    .good-for =
        { $person ->
            [hop] Bon pour Hop
            [you] Bon pour toi
            [named] Bon pour { $name }
           *[player] Bon pour { side }
        }
reading =
    .start = Le début
    .unjudged = Coup { $number }, { $move }
    .estimated =
        { $person ->
            [hop] { judged-move }, environ { $chance } % pour Hop
            [you] { judged-move }, environ { $chance } % pour toi
            [named] { judged-move }, environ { $chance } % pour { $name }
           *[player] { judged-move }, environ { $chance } % pour { side }
        }
    .draw = { judged-move }, calcul exact : égalité
    .solved =
        { $person ->
            [hop] { judged-move }, calcul exact : +{ $margin } pour Hop
            [you] { judged-move }, calcul exact : +{ $margin } pour toi
            [named] { judged-move }, calcul exact : +{ $margin } pour { $name }
           *[player] { judged-move }, calcul exact : +{ $margin } pour { side }
        }
judged-move = Coup { $number }, { $move } : { verdict }
accuracy = Précision
    .value = { $percent } %
    .note = Choisis un joueur pour revoir ses coups.
record = À propos de la partie
    .result = Résultat enregistré : { $result }.
    .more = La suite est dans « La partie en détail ».
keep = Garder dans Mes parties
    .as = Elle sera gardée avec toi dans le rôle de « { $name } », et comptera dans tes progrès.
    .done = Cette partie est dans Mes parties.
opening = L'ouverture
    .practise = Travailler cette ouverture
moves = Tous les coups
deep = Bilan approfondi
    .note = Plus lent, et exact plus tôt dans la finale
dealt = Les huit premiers coups étaient tirés au sort
    .note = Ils ne comptent pas comme des erreurs
was-dealt = Tiré au sort
losses =
    .lost = Pertes
    .midgame = Milieu
    .endgame = Finale

repertoire = Ton répertoire
    .player = Tu as quitté « { $name } » au coup { $number }, avec { $move }. L'étude y joue { $moves }.
    .opponent = Ton adversaire a quitté « { $name } » au coup { $number }, avec { $move }. L'étude n'y prévoit que { $moves }.
    .ended = Cette partie a suivi « { $name } » jusqu'au bout d'une suite, au coup { $number }.
    .stayed = Cette partie n'a jamais quitté « { $name } ».
    .from-there = Réviser à partir de là
    .drill = Réviser
