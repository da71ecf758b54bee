### Why a request about a household or a class is refused. The API's words stay in English.

wrong-token = il faut le jeton du groupe, sous la forme "Authorization: Bearer TOKEN"
teacher-only = c'est réservé à l'enseignant
erased = ce groupe a été effacé
removed = ce joueur a été retiré
no-player = ce joueur n'est pas dans ce groupe
name-taken = quelqu'un s'appelle déjà { $name }
wrong-code = ce code est faux, ou date de plus de { $minutes } minutes
most-players = ce groupe a { $most } joueurs, ce qui est la limite
full = ce serveur a { $most } groupes, ce qui est sa limite
too-many-codes = { $most } codes faux sont venus d'ici : attends une minute
too-fast = cette adresse a créé { $most } groupes en une heure, ce qui est la limite
large-player = l'historique de ce joueur a atteint la limite de { $most } Mo
large-group = les historiques de ce groupe ont atteint la limite de { $most } Mo
large-server = les groupes de ce serveur ont atteint la limite de { $most } Mo
database = les groupes sont indisponibles, car leur base de données est inaccessible ou refuse l'écriture. Tout le reste fonctionne
