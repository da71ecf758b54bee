### Pair everyone, on the teacher's page.

title = Parties de classe
who = Qui joue : { $count } sur { $all }
    .help = Les élèves qui ont ouvert Lilyflip sont déjà cochés. Cochez aussi ceux qui joueront sur un vrai plateau.
    .all = Tout cocher
    .here = Les présents seulement
by = Façon de former les paires
    .strength = Par niveau
    .swiss = Par points (système suisse)
teach = Autoriser « Aide-moi »
pair = Former les paires
too-few = Cochez d'abord au moins deux élèves.
early =
    { $count ->
        [one] Une partie n'a pas encore de résultat
       *[other] { $count } parties n'ont pas encore de résultat
    }
    .warning = Si vous formez les paires maintenant, les élèves cochés passent tout de suite à leur nouvelle partie. Vous pourrez saisir les résultats manquants plus tard.
    .yes = Continuer quand même
unanswered = Le serveur Lilyflip n'a pas répondu. Veuillez réessayer.
refused = Cela n'a pas marché : { $cause }.

which = Ronde
    .one = Ronde { $number }, { $date }
progress = Terminées : { $done } sur { $all }
cancel = Supprimer la ronde
    .sure = Supprimer la ronde { $number } ?
    .warning = Ses parties s'arrêtent, et ses résultats sortent du classement.
    .yes = Oui, la supprimer
board = Table { $number }
hop = Hop ({ $name })
removed = (élève retiré)
fresh = Pas commencée
won = { $name } a gagné
draw = Match nul
helped = l'élève a eu de l'aide
enter = Saisir un résultat
    .counts = Valider le score
    .withdraw = Retirer mon résultat

standings = Classement
    .title = { $name } : classement à la ronde { $number }
    .place = Rang
    .name = Nom
    .points = Points
    .games = Parties
    .tie-break = Départage
    .rule = Une victoire vaut un point, et un match nul un demi-point. Le départage additionne les points des adversaires de chaque élève. Hop ou un animal compte pour autant de points que l'élève.
    .print = Imprimer
afresh = Remettre à zéro
    .sure = Remettre le classement à zéro ?
    .warning = Toutes les rondes et tous les points sont effacés, et les parties en cours s'arrêtent. Les élèves gardent leurs parties terminées dans Mes parties.
    .yes = Oui, effacer le classement
