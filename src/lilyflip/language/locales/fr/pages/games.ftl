### The page My games.

title = Mes parties : Lilyflip
heading = Mes parties
none = Pas encore de partie ! Joues-en une, et je la garderai ici pour toi.
unfinished = En cours
finished = Finies
deleted = Supprimées récemment
    .note = Une partie supprimée peut être restaurée pendant 30 jours.
    .remove = Les effacer pour de bon
erasing =
    { $count ->
        [one] Effacer { $count } partie pour de bon ?
       *[other] Effacer { $count } parties pour de bon ?
    }
    .warning = Les coups et les noms seront effacés, sans retour possible. Tes résultats ne changent pas.
lost = Le navigateur a effacé certaines de tes parties.
    .import = Importer un fichier
    .forget = Je n'ai pas d'export
more = Voir plus

card =
    .with-hop = Avec Hop ({ $levels })
    .between = { $black } et { $white }
    .label = { $title }, { $when }
    .score = { $standing } · { $first }{ "\u00a0" }à{ "\u00a0" }{ $second }
    .stopped =
        { $ending ->
            [time] { $standing } · au temps
            [resignation] { $standing } · par abandon
           *[other] { $standing } · inachevée
        }
    .in-room = Sur deux appareils. Appuie sur Continuer pour voir le dernier coup.
    .other-line = Une autre suite de cette partie
    .gone = Supprimée
    .back = Elle est de retour dans tes parties.
    .resume = Continuer
    .delete = Supprimer
    .put-back = Restaurer
    .with-creature = Avec { $levels }

backup = Exporter met tes parties et tes progrès dans un seul fichier. Importer ajoute un tel fichier à ce qui est ici.
teacher-only = Seul l'enseignant, ou l'ordinateur qui fait tourner Lilyflip, peut effacer des parties pour de bon.
