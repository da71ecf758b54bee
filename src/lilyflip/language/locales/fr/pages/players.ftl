### The page All players, for a parent or a teacher.

title = Tous les joueurs : Lilyflip
heading = Tous les joueurs
column =
    .name = Joueur
    .games = Parties
    .won = Gagnées
    .strength = Force
    .beaten = A battu
    .lessons = Leçons
    .puzzles = Défis
    .weak = À travailler
    .latest = Dernière fois
lost = { $count } (d'autres effacées par le navigateur)
lessons-done = { $done } sur { $all }
note = Seules les parties finies comptent. « Force » et « A battu » portent sur les parties contre Hop, sauf si « Aide-moi » et « Retour » ont servi plus de cinq fois. « À travailler » se remplit dès que le joueur a ouvert Progrès ou Défis.
print = Imprimer
change = Renommer
remove = Retirer
removal = Retirer { $name } ?
    .warning =
        { $role ->
           *[none] Ses parties, ses progrès et ses réglages seront effacés de cet appareil. Seul un export permet de les retrouver.
            [teacher] Ses parties, ses progrès et ses réglages seront effacés du serveur et de tous les appareils. Seul un export ou une sauvegarde pourra les ramener.
            [member] Ses données seront effacées de cet appareil. Le serveur garde ce qu'il a reçu.
        }
    .away = Le serveur ne répond pas, donc personne n'a été retiré. Réessayez à son retour.
    .export = Exporter d'abord
    .confirm = Retirer pour de bon
backup = Tout exporter met tous les joueurs dans un seul fichier. Importer prend plusieurs fichiers à la fois, et demande à qui est chacun.
    .export = Tout exporter
device = Ajouter un appareil
    .help = Scannez ce code avec un téléphone ou une tablette du même réseau. Les parties de tout le monde y seront aussi.
    .code = QR code du lien
    .replace = Exclure les autres appareils
    .link = Lien
    .unreachable = Les autres appareils ne peuvent pas joindre ce Lilyflip. Arrêtez-le, relancez-le comme ceci, puis revenez ici : { $command }
    .replaced = Les autres appareils doivent maintenant scanner ce nouveau code.
