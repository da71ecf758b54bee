### Export and Import, in My games and All players.

export = Exporter
    .nothing = Il n'y a encore rien à exporter.
    .last = Dernier export le { $date }.
    .done = Le fichier { $file } est dans les téléchargements.
    .partial = Cette sauvegarde est incomplète : le navigateur a effacé d'anciennes parties. Le fichier téléchargé ne contient que ce qui reste. Il faut garder les exports précédents.
import = Importer
    .checking = Import en cours : { $number } sur { $all }…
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
    .added = Progrès et réglages importés.
    .aside =
        { $count ->
            [one] { $count } élément mis de côté : il est abîmé, ou vient d'un Lilyflip plus récent.
           *[other] { $count } éléments mis de côté : ils sont abîmés, ou viennent d'un Lilyflip plus récent.
        }
    .failed = Une partie du fichier n'a pas pu être enregistrée : le stockage est plein ou désactivé. Il faut garder le fichier.
    .went =
        { $count ->
            [0] { $name } : aucune nouvelle partie
            [one] { $name } : { $count } partie
           *[other] { $name } : { $count } parties
        }
    .stayed =
        { $count ->
            [0] Toi : aucune nouvelle partie
            [one] Toi : { $count } partie
           *[other] Toi : { $count } parties
        }
    .open = Voir les parties
    .open-label = Voir les parties : { $name }
    .undo = Annuler cet import
    .removed =
        { $count ->
            [one] { $count } partie avait été supprimée sur l'autre appareil, et l'est maintenant ici.
           *[other] { $count } parties avaient été supprimées sur l'autre appareil, et le sont maintenant ici.
        }
    .too-late = Cet import ne peut plus être annulé.
    .undone = L'import est annulé.

whose = À qui sont ces parties ?
    .note = Fusionner réunit le fichier aux parties et aux progrès d'un joueur. On peut annuler ensuite.
    .mine = Ce sont les miennes
    .add = Ajouter comme nouveau joueur
    .merge = Fusionner avec { $name }
    .go = Les importer
