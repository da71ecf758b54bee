### The analysis board's panel of what was played here, in files of games that the player has added.

open = Que joue-t-on ici ?
title = Ce qu'on joue ici
empty = Ajoute une fois des fichiers de parties, et vois chaque coup joué ici avec ses résultats. Les parties restent sur cet appareil.
count =
    { $count ->
        [0] Aucune partie ne continue d'ici, sur { $kept }.
        [one] { $shown } partie continue d'ici, sur { $kept }.
       *[other] { $shown } parties continuent d'ici, sur { $kept }.
    }
games =
    { $count ->
        [one] { $shown } partie
       *[other] { $shown } parties
    }
worth = Hop : { $score }
results = gains { $won }, nulles { $drawn }, pertes { $lost }
twins = le même coup que { $moves }
refused = Ça n'a pas marché : { $cause }.
not-stored = Ce navigateur ne peut pas garder les parties. Il manque peut-être de place, ou la fenêtre est privée.

filter = Choisir un joueur ou des années
    .player = Joueur
    .color = La couleur de ce joueur
    .either = Les deux
    .since = Depuis l'année
    .until = Jusqu'à l'année

listing = Voir les parties
    .more = Plus de parties

files = Fichiers de parties
    .add = Ajouter
    .where = Choisis-les ou dépose-les tous d'un coup, zippés ou non. Les parties de tournoi de WTHOR sont gratuites sur ffothello.org : prends chaque année, avec WTHOR.JOU et WTHOR.TRN pour les noms.
    .adding = Ajout des parties : déjà { $shown }
    .stop = Arrêter
    .stopped = L'ajout a été arrêté. Ajoute de nouveau les mêmes fichiers pour avoir le reste.
    .added =
        { $count ->
            [0] Aucune partie n'a été ajoutée.
            [one] { $shown } partie a été ajoutée.
           *[other] { $shown } parties ont été ajoutées.
        }
    .known =
        { $count ->
            [one] { $shown } y était déjà.
           *[other] { $shown } y étaient déjà.
        }
    .left-out =
        { $count ->
            [one] { $shown } partie ou fichier est illisible.
           *[other] { $shown } parties ou fichiers sont illisibles.
        }
    .no-names = Ces parties sont venues sans les noms. Pour les avoir, retire toutes les parties et ajoute-les de nouveau avec WTHOR.JOU et WTHOR.TRN.
    .large = { $name } dépasse { $megabytes } Mo. Zippe-le, ou coupe-le en plusieurs fichiers.
    .unreadable = Impossible d'ouvrir { $name }. Si c'est un dossier, choisis les fichiers qu'il contient.
    .refused = { $name } : { $cause }
    .remove = Tout retirer
    .sure = Retirer ces parties de cet appareil ? Tes propres parties et tes fichiers restent.
    .really = Les retirer
    .removed = Les parties ont été retirées.
