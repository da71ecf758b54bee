### The score sheet. $fault and $outcome are sentences of errors/, with no full stop.

title = Feuille de partie : Lilyflip
heading = Feuille de partie
link = Saisir une feuille de partie
about = Recopie la feuille telle quelle, erreurs comprises. Si ses numéros ne font pas une partie valable, tu pourras choisir une correction. La feuille est gardée dans l'adresse de cette page.
way = Comment saisir les numéros
    .tap = Dans l'ordre
    .type = Case par case
undo = Annuler
clear = Nouvelle feuille
next = Numéro suivant : { $number }
lower = Un de moins
higher = Un de plus
keypad = Pavé numérique
rub-out = Effacer
onward = Case suivante

begin =
    .tap = Touche la case de chaque coup, dans l'ordre.
    .type = Tape le numéro de chaque case, ligne par ligne, ou touche d'abord une case.
taken = { $square } a déjà le { $number }. Pour le changer, choisis Case par case.
fault = { $fault }.
legal = Tout est valable. { $outcome }.
review = La revoir
repair = Corriger
legal-part =
    { $count ->
        [one] Revoir seulement le premier coup
       *[other] Revoir seulement les { $count } premiers coups
    }
bad-link = La feuille de partie de ce lien est abîmée.

repairs = Corrections
    .found =
        { $count ->
            [one] Une lecture donne une partie valable. Choisis-la pour la revoir.
           *[other] { $count } lectures donnent une partie valable. Choisis celle qui a été jouée : le score peut t'aider.
        }
    .unsure = Il peut y en avoir d'autres.
    .none = Aucune correction trouvée. Compare les numéros avec la feuille.
