### The game in a terminal, and the command `review`. What a player types stays in English.

hop-says = Hop : { $words }
sorry = Désolé, { $cause }.
unknown = { $text } n'est ni une case de a1 à h8, ni une commande. Essaie help
pass = Tu passes seulement si tu ne peux pas jouer, et ça se fait tout seul.

help =
    .move = Joue sur une case marquée d'un point. [ ] marque le dernier coup.
    .hint = Hop met une étoile * sur un bon coup, et dit pourquoi.
    .undo = Annule ton dernier coup.
    .level = Choisis parmi { $levels }.
    .save = Enregistre la partie, pour la continuer plus tard.
    .new = Recommence.
    .quit = Quitte, et affiche les coups.

prompt =
    .first = { side }, tape une case, par exemple { $square }
    .over = Tape new, undo, save ou quit
level-word =
    { $level ->
       *[easy] { level-name.easy }
        [medium] { level-name.medium }
        [hard] { level-name.hard }
        [expert] { level-name.expert }
        [master] { level-name.master }
    }
seat =
    .hop = Hop ({ level-word })
    .you = Toi

undone = Annulé : { $moves }.
    .nothing = tu n'as aucun coup à annuler
level =
    .none = deux personnes jouent, donc il n'y a pas de niveau
    .unknown = { $text } n'est pas un niveau : choisis parmi { $levels }
    .changed = Le niveau est maintenant { level-word }.
    .current = Le niveau est { level-word }. Tape level, puis un mot parmi { $levels }.
give-up = Abandonner cette partie ?
save =
    .replace = { $file } existe déjà. Le remplacer ?
    .kept = Rien n'est enregistré : { $file } n'a pas changé.
    .failed = Impossible d'enregistrer { $file } : { $cause }.
    .still-here = Ta partie est toujours là. Essaie save avec un autre nom.
    .no-file = ce n'est pas un fichier ordinaire
    .read-only = il est en lecture seule
    .no-folder = ce dossier n'existe pas
    .forbidden = tu n'as pas le droit d'écrire à cet endroit
    .full = le disque est plein
    .done = C'est enregistré. Pour continuer plus tard : { $command }
    .lost = Le fichier ne peut pas tout garder de la partie, par exemple qui a joué.
transcript = Coups joués : { $moves }
    .earlier = Partie précédente : { $moves }
    .empty = Coups joués : (aucun)

heading = { $place } : { $names }
players = { $black } contre { $white }
to-move = À { side } ({ $letter }) de jouer
verdict =
    { $verdict ->
        [forced] forcé
        [best] meilleur
       *[good] bon
        [slip] imprécis
        [mistake] erreur
        [blunder] gaffe
    }
turning-point = Coup { $number } : { side } a joué { $move } ({ verdict }). La case * était meilleure.
sequel = Suite possible : { $moves }
better = { $move } rapporte { $loss } de plus
losses = Pions perdus par { side } : { $midgame } en milieu de partie, { $endgame } en finale.
accuracy = Précision : { $marks }
    .mark = { side } { $percent } %

input =
    .line = { $name }, ligne { NUMBER($number, useGrouping: 0) }
    .game = { $name }, partie { NUMBER($number, useGrouping: 0) }
    .empty = { $name } ne contient ni position ni partie
    .too-few = il n'y a pas de partie { NUMBER($number, useGrouping: 0) } : il n'y en a pas autant
    .standard-input = entrée standard
    .unknown = { $text } n'est ni un fichier, ni une position, ni une partie

slow-kernel =
    .unbuilt = La partie rapide de Lilyflip n'a pas pu être compilée à l'installation. { slow-kernel.remedy }
    .unloadable = La partie rapide de Lilyflip est installée, mais ne se charge pas ({ $cause }). { slow-kernel.remedy }
    .remedy = Hop cherche donc cent fois moins : ses conseils et ses meilleurs niveaux sont plus faibles. Pour réparer, installe un compilateur C++20 (GCC ou Clang), puis lance « LILYFLIP_REQUIRE_NATIVE=1 pip install --force-reinstall --no-cache-dir . » dans le dossier des sources de Lilyflip. Pour continuer sans ce message, définis LILYFLIP_KERNEL=python.
