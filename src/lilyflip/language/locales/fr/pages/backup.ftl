### Export and Import, in My games and All players.

export = Exporter
    .nothing = Il n'y a encore rien à exporter.
    .last = Dernier export le { $date }.
    .done = Le fichier { $file } est dans les téléchargements.
import = Importer
    .checking = Vérification du fichier…
    .foreign = « { $file } » est abîmé, ou n'a pas été créé par Exporter. Rien n'a été importé. Pour une partie d'un autre programme, il y a Revoir une partie.
    .newer = « { $file } » vient d'un Lilyflip plus récent. Il faut mettre celui-ci à jour. Rien n'a été importé.
    .damaged = « { $file } » est abîmé. Rien n'a été importé.
    .large = « { $file } » dépasse { $megabytes } Mo, ce n'est donc pas un export. Rien n'a été importé.
    .players =
        { $count ->
            [one] { $count } joueur ajouté.
           *[other] { $count } joueurs ajoutés.
        }
    .known = Tout le contenu de ce fichier est déjà là.
    .games =
        { $count ->
            [one] { $count } partie importée.
           *[other] { $count } parties importées.
        }
    .added =
        { $count ->
            [one] { $count } autre élément importé, par exemple des réglages ou des progrès.
           *[other] { $count } autres éléments importés, par exemple des réglages ou des progrès.
        }
    .aside =
        { $count ->
            [one] { $count } élément mis de côté : abîmé, plus récent, ou en conflit avec ce qui est ici.
           *[other] { $count } éléments mis de côté : abîmés, plus récents, ou en conflit avec ce qui est ici.
        }
    .failed =
        { $count ->
            [one] Impossible d'enregistrer { $count } élément : le stockage est plein ou désactivé. Il faut garder le fichier.
           *[other] Impossible d'enregistrer { $count } éléments : le stockage est plein ou désactivé. Il faut garder le fichier.
        }

whose = À qui sont ces parties ?
    .note = Fusionner complète les parties et les progrès d'un joueur, sans rien enlever.
    .contents =
        { $count ->
            [one] { $count } partie dans { $file }
           *[other] { $count } parties dans { $file }
        }
    .add = Ajouter comme nouveau joueur
    .merge = Fusionner avec { $name }
    .go = Les importer
    .numbered = Joueur { $number }
