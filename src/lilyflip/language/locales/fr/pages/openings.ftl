### The opening trainer's page.

title = Atelier d'ouvertures : Lilyflip
heading = Atelier d'ouvertures
opening = Ouverture
your-side = Ton camp
    .first = Je commence
    .second = Hop commence
about = Choisis une ouverture et un camp, en haut. Joue ses coups, puis quelques autres, pendant que Hop varie ses réponses. Si tu ne connais pas un coup, appuie sur Montre-moi. Un coup raté te sera reproposé, puis de nouveau quelques jours plus tard.
moves = Les coups de cette ouverture

reveal = Montre-moi
again = Refaire
next = Autre suite
missed =
    { $count ->
        [0] Aucun coup raté à revoir
        [one] Revoir { $count } coup raté
       *[other] Revoir { $count } coups ratés
    }

bad-link = Impossible de charger l'ouverture de ce lien. En voici une autre.

group =
    .studies = Mes études
    .first = Pour commencer
    .after = Après l'ouverture { $name }
    .others = Autres ouvertures
where-to-start = Tu débutes ? Apprends l'ouverture { $name } avec les deux camps, puis le reste du groupe Pour commencer. Les groupes suivants vont des suites courtes aux longues.
repertoire = Dans mon répertoire, pour ce camp
    .note = Le bilan d'une partie dira alors où elle l'a quitté.
