### Why a request about a class's rounds is refused.

too-few = il faut au moins deux élèves pour une ronde
most = cette classe a { $most } rondes, ce qui est la limite : il faut remettre le classement à zéro
unfinished = des parties de la dernière ronde n'ont pas encore de résultat
moved-on = les rondes ont changé entre-temps
no-game = cette partie n'est pas dans les rondes de cette classe
bad-result = il faut soit le vainqueur, soit les scores des deux camps, dont le total ne dépasse pas { $most }
own-name = seul l'enseignant peut changer un nom dans une partie de classe
