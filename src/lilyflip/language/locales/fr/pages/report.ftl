### The page of the report on a player's games. Its labels and figures are in ../report.ftl.

title = Ce qui me coûte le plus : Lilyflip
heading = Ce qui me coûte le plus
none = Finis une partie, ou ajoute un fichier des tiennes, et je te montrerai ce qui te coûte le plus.
filling = Je regarde tes parties. Tu peux partir : je continuerai à ton retour.
looked = Parties regardées : { $done } sur { $all }
choose = Choisis une ligne pour rejouer ses positions.
all = Tout voir
covers = Ce bilan porte sur tes { $most } dernières parties finies, jouées ici ou gardées d'un fichier.
add = Ajouter un fichier de parties
