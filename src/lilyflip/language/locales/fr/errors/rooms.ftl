### Why a request about a room is refused. The API's own words stay in English.

no-room = ce salon n'existe pas : un salon est supprimé après { $days } jours sans coup joué
damaged = ce salon ne peut pas être ouvert, car ses données sont abîmées
no-seat = il faut le jeton d'une place, sous la forme "Authorization: Bearer TOKEN"
seat-taken = les deux places sont prises, mais tout le monde peut regarder
over = la partie est finie
not-over = la revanche doit attendre la fin de la partie
wrong-ply = ply vaut { $ply }, mais doit valoir { $count }
no-round = cette requête en répète une d'avant un coup repris ou une revanche : elle doit donner le round du salon, qui est { $round }
wrong-round = la partie est revenue en arrière ou a recommencé depuis la manche { $round }
not-your-turn = c'est à l'autre joueur de jouer
alone = personne n'a encore rejoint la partie
nothing-to-take-back = il n'y a aucun coup à reprendre
no-offer = l'autre joueur n'a pas fait cette demande
too-fast = cette adresse a créé { $most } salons en une heure, ce qui est la limite
most-games = ce salon a accueilli { $most } parties, ce qui est sa limite : il faut lancer une nouvelle partie entre amis
full = ce serveur a { $most } salons, ce qui est sa limite
crowded = ce serveur a trop de spectateurs : il faut réessayer dans un instant
database = les salons sont indisponibles, car leur base de données est inaccessible ou refuse l'écriture. Tout le reste fonctionne
