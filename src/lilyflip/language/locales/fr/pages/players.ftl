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
    .warning = Ses parties, ses progrès et ses réglages seront effacés de cet appareil. Seul un export permet de les retrouver.
    .export = Exporter d'abord
    .confirm = Retirer pour de bon
backup = Les joueurs ne sont enregistrés que dans ce navigateur. Pour réunir une classe, demandez à chaque enfant d'appuyer sur Exporter dans Mes parties, puis importez ici tous les fichiers à la fois.
    .export = Tout exporter
