### Why a page's request is refused. The API's own words stay in English.

bad-start = start n'est ni "diagonal", ni "victorian", ni une position : { $cause }
too-large = le contenu dépasse { NUMBER($most, useGrouping: 0) } octets
not-base-64 = content n'est pas en base 64 : { $cause }
shutting-down = le serveur est en train de s'arrêter

no-lesson = il n'y a pas de leçon { $text } : les leçons sont { $lessons }
no-task = la leçon { $lesson } a les exercices 1 à { $count }, pas { $text }
no-pass = cet exercice ne permet pas de passer

no-puzzle = cette version de Lilyflip n'a pas de défi { $id }
not-the-solution = moves doit être le début de la solution, et s'arrêter là où le joueur a un coup à trouver
whose-mistakes = hop doit valoir black ou white, pour savoir dans quel camp chercher les erreurs

too-many-empties = sans son noyau compilé, Lilyflip joue des finales de { $most } cases vides au plus
not-winning = moves doit s'arrêter là où le joueur a un coup à jouer et peut encore gagner
not-best = moves doit s'arrêter là où le joueur a un coup à jouer et peut encore obtenir le meilleur résultat

no-opening = il n'y a pas d'ouverture { $text }
off-the-line = moves doit commencer par les coups de l'ouverture
line-finished = moves doit s'arrêter là où le joueur a un coup à trouver

no-work = cette version de Lilyflip ne connaît pas le travail { $text }
