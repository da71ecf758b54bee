### The teacher's page. Its reader is a grown-up who is no programmer.

title = Ma classe : Lilyflip

heading = Ma classe

which = Classe

closed =
    .none = Voici la page de l'enseignant : on y suit chaque élève, on donne du travail et on organise les parties.
    .member = Cette page est réservée à l'enseignant.
    .play = Aller jouer
    .wrong = Ce lien n'ouvre plus la classe.
    .erased = Cette classe a été effacée.
    .how = Pour ouvrir votre classe ou en créer une, tapez ceci dans un terminal, sur l'ordinateur de l'enseignant : { $command }

away = Lilyflip ne répond pas : cette page n'est peut-être plus à jour. Tourne-t-il encore sur l'ordinateur de l'enseignant ?

failed = Lilyflip ne répond pas. Veuillez réessayer.

refused = Cela n'a pas marché : { $cause }.

save = Enregistrer

join = Faire entrer les élèves
    .about = Chaque élève scanne le code et touche son prénom, sur n'importe quel appareil.
    .show = Afficher au vidéoprojecteur
    .board = Plateau à projeter
    .code = Le lien des élèves en code QR
    .scan = Scanne ce code, puis touche ton prénom
    .no-camera = Pas de caméra ? Va sur
    .type = et tape
    .unreachable = Les élèves ne peuvent pas joindre cet ordinateur : il n'y a donc pas de code à scanner. Connectez-le au même Wi-Fi que leurs appareils, arrêtez Lilyflip et relancez-le ainsi : { $command }

names = Ajouter des prénoms
    .label = Tapez ou collez les prénoms de vos élèves, un par ligne.
    .add = Ajouter à la classe
    .none = Il n'y a pas encore de prénom dans le cadre.
    .too-much = C'est trop long pour une liste de prénoms. Ne collez que les prénoms.
    .which = Cela ressemble à un tableau. Quelle colonne contient les prénoms ?
    .column = { $names }…
    .all = Ce sont tous des prénoms
    .added =
        { $count ->
            [one] { $count } prénom ajouté : { $names }.
           *[other] { $count } prénoms ajoutés : { $names }.
        }
    .known = Déjà dans la classe, donc sans nouvel ajout : { $names }.
    .heading = Laissé de côté comme titre de colonne : { $names }.
    .repeated = Plusieurs fois dans la liste, une seule dans la classe : { $names }.
    .alike = Si deux enfants ont le même prénom, ajoutez une lettre, comme « Léa B ».
    .long = Plus de { $most } lettres, à raccourcir dans le cadre : { $names }.
    .full = La classe est complète, ces prénoms restent donc dans le cadre : { $names }.

table = Élèves
    .count =
        { $here ->
            [one] { $here } présent sur { $all }
           *[other] { $here } présents sur { $all }
        }
    .presence = Présence
    .here = Là
    .never = Pas encore
    .change = Renommer ou retirer { $name }
    .print = Imprimer
    .show = Afficher le tableau
    .covered = Il est masqué, au cas où le projecteur serait encore allumé.
    .csv = Enregistrer pour Excel (CSV)

pupil = Renommer ou retirer
    .remove = Retirer…
    .removal = Retirer { $name } ?
    .warning = Toutes ses parties et tous ses progrès seront effacés. C'est définitif.
    .confirm = Retirer pour de bon

work = Travail à faire
    .about = Le travail que vous donnez devient la prochaine étape de chaque élève, pendant deux semaines.
    .new = Donner du travail
    .kind = Quel genre de travail ?
    .lesson = Une leçon
    .opponent = Un adversaire
    .puzzles = Des défis
    .count = Combien
    .set = Donner à tout le monde
    .earlier = Travaux précédents
    .tally = Donné le { $date }. Fait par { $done } sur { $all }.
    .waiting = Pas encore : { $names }
    .home = Lien pour la maison
    .sheet = Fiche à imprimer
    .withdraw = Retirer
    .withdrawal = Retirer « { $title } » ?
    .warning = Ce travail quitte votre tableau et leurs prochaines étapes. Les élèves gardent ce qu'ils ont fait.

home =
    .site = Le site Lilyflip de votre école, s'il y en a un
    .use = Valider
    .anywhere = Envoyez ce lien aux familles. Ce qui est fait sur un autre site n'apparaît pas dans votre tableau.
    .school = Ce lien ne marche qu'à l'école. Pour la maison, tapez ci-dessous l'adresse d'un site Lilyflip, ou imprimez la fiche.
    .code = Le lien en code QR
    .copy = Copier le lien

settings = Réglages de la classe
    .another = Pour créer une autre classe, tapez ceci dans un terminal, avec le nom de votre choix : { $command }

rename = Renommer la classe

replace = Remplacer le lien des élèves
    .warning = Faites-le si le lien est sorti de la classe. L'ancien lien et les anciens codes ne marcheront plus, et chaque appareil devra scanner le nouveau code. Personne ne perd ses progrès.
    .confirm = Le remplacer
    .done = Le lien est remplacé. Montrez le nouveau code à la classe.

forget = Verrouiller cette page sur cet appareil
    .warning = Faites-le avant de prêter cet appareil aux élèves. La classe est conservée. Pour rouvrir cette page, lancez « lilyflip class » sur l'ordinateur de l'enseignant.
    .confirm = Verrouiller

erase = Effacer la classe
    .title = Effacer { $name } ?
    .warning = Les prénoms, les parties et les progrès de tous les élèves seront effacés. C'est définitif.
    .confirm = Effacer pour de bon
