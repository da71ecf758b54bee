### What several pages show.

description = Le Reversi qui t'apprend à jouer. Affronte Hop la grenouille, ou un ami.
no-script = Le jeu a besoin de JavaScript. Active-le, puis recharge la page.
old-browser = Ce navigateur est trop ancien pour Lilyflip
    .advice = Demande à un adulte de le mettre à jour, ou essaie un autre appareil. Sur iPad ou iPhone, il faut iOS 16.7 ou plus récent.
    .comfort = Les parties enregistrées ici sont toujours à l'abri.

pages = Pages
to-play = Jouer
to-learn = Apprendre
to-puzzles = Défis
to-games = Mes parties
to-progress = Progrès
to-players = Tous les joueurs
to-openings = Ouvertures
to-strategy = Stratégie
to-review = Revoir une partie
to-report = Ce qui me coûte le plus
to-explore = Analyse
to-how-to-play = Règles du jeu
look = Style classique

menu = Plus
    .title = Autour de l'étang
    .language = Langue
    .sound = Son
    .read-aloud = Lire à voix haute
    .reading = Je vais te lire ce que je dis. Touche-moi pour le réécouter.
    .no-voice = Cet appareil n'a pas de voix en français. Un adulte peut en ajouter une dans ses réglages.

players = Choisir un joueur
    .unnamed = Joueur 1
    .current = { $name } joue. Changer de joueur
    .add = Ajouter un joueur
    .rename = Mon nom et mon animal
editor =
    .change = Nom et animal
    .name = Nom
    .animal = Animal de l'étang
    .save = Valider
    .no-name = Écris d'abord un nom.
    .taken = Le nom { $name } est déjà pris. Ajoute une lettre ou un chiffre.
    .cannot-save = Ce navigateur n'enregistre rien pour l'instant, donc il ne peut pas garder de joueurs.
animal =
    { $animal ->
       *[duck] Canard
        [fish] Poisson
        [turtle] Tortue
        [otter] Loutre
        [snail] Escargot
        [dragonfly] Libellule
        [swan] Cygne
        [newt] Triton
    }
keep-safe = Les mettre à l'abri
risk =
    { $risk ->
        [week] Ce navigateur peut effacer tes parties après sept jours sans visite. Pour l'éviter, exporte-les, ajoute Lilyflip à l'écran d'accueil depuis le menu Partager, ouvre-le de là, et importe le fichier.
        [none] Ce navigateur a promis de garder tes parties, sauf si quelqu'un efface ses données.
        [server] Le serveur en garde une copie, donc rien n'est perdu si ce navigateur efface la sienne.
       *[room] Ce navigateur peut effacer tes parties si l'appareil manque de place, alors exporte-les de temps en temps. Ajouter Lilyflip à l'écran d'accueil aide aussi.
    }

close = Fermer
lets-play = On joue !
review = Revoir
cancel = Annuler

dismiss = Masquer
server =
    .away =
        { $place ->
           *[server] Le serveur Lilyflip ne répond pas. Ta partie est à l'abri, et reprendra à son retour.
            [device] Hop a perdu le fil, et il réessaie. Ta partie est à l'abri.
        }
    .slow =
        { $place ->
           *[server] On attend toujours le serveur Lilyflip. Ta partie est à l'abri.
            [device] Hop réfléchit encore. Ta partie est à l'abri.
        }
    .busy = Hop est occupé avec d'autres joueurs. Il arrive dans un instant.
    .refused = Lilyflip a refusé : { $cause }
network =
    .dropped = La connexion est coupée. Cette page se chargera à son retour.
    .no-page = Cette page est inaccessible pour l'instant. Vérifie le réseau et réessaie.
    .no-language = Cette langue est inaccessible pour l'instant. Vérifie le réseau et réessaie.
summons = Ton enseignant t'a préparé une partie !
    .back = Revenir à ta partie de classe
    .called-off = Ton enseignant a arrêté cette partie. S'il y en a une autre, elle s'ouvrira toute seule.
storage =
    .cannot-save = Ce navigateur n'enregistre rien pour l'instant. Tu peux continuer, mais recharger la page peut faire perdre des coups.
    .no-archive = Les anciennes parties sont inaccessibles pour l'instant, mais pas perdues. Ferme le navigateur, puis rouvre-le.
    .erased = Ce navigateur a effacé des données enregistrées ici. Si tu as un export, Importer, dans Mes parties, les fait revenir.
    .set-aside = Une donnée enregistrée ici est abîmée, ou vient d'un Lilyflip plus récent. Elle est mise de côté, pas effacée.

starting =
    .downloading = Hop est en route. La prochaine fois, ce sera plus rapide.
    .stalled = Le téléchargement s'est arrêté. Il reprendra au retour du réseau, ou si tu recharges la page.
    .waking = Hop est là, il se réveille…
    .meanwhile = Lire les règles
kept =
    { $state ->
        [kept] Lilyflip est enregistré sur cet appareil, et marche sans réseau.
       *[coming] Lilyflip s'enregistre sur cet appareil, pour jouer sans réseau…
        [stalled] Lilyflip n'est pas encore enregistré pour jouer sans réseau. Il continue d'essayer.
        [cannot] Ce navigateur ne peut pas enregistrer Lilyflip. Il faut donc du réseau pour le lancer.
    }

hop-log = Ce que Hop a dit
hop-asleep = Zzz…
level =
    { $level ->
        [easy] { level-name.easy }
        [medium] { level-name.medium }
        [hard] { level-name.hard }
        [expert] { level-name.expert }
        [master] { level-name.master }
        [tadpole] { level-name.tadpole }
        [minnow] { level-name.minnow }
        [carp] { level-name.carp }
        [skater] { level-name.skater }
        [shrimp] { level-name.shrimp }
        [moorhen] { level-name.moorhen }
        [vole] { level-name.vole }
        [firefly] { level-name.firefly }
        [crayfish] { level-name.crayfish }
        [beaver] { level-name.beaver }
        [mayfly] { level-name.mayfly }
        [toad] { level-name.toad }
        [kingfisher] { level-name.kingfisher }
        [heron] { level-name.heron }
        [owl] { level-name.owl }
        [match] Sur mesure
        [people] Humains
       *[unknown] { $level }
    }

score = Score
side-name = { side }
opening = Ouverture : { $name }
two-players = 2 joueurs
scoring = Décompte
    .discs = Simple
    .tournament = Tournoi
player =
    { $person ->
        [hop] Hop
        [you] Toi
        [named] { $name }
       *[player] { side }
    }
standing =
    .turn =
        { $person ->
            [hop] À Hop
            [you] À toi
            [named] À { $name }
           *[player] À { side }
        }
    .win =
        { $person ->
            [hop] Hop gagne !
            [you] Tu gagnes !
            [named] { $name } gagne !
           *[player] { side } gagne !
        }
    .draw = Égalité !

board = Plateau
    .keys = Déplace-toi avec les flèches et joue avec Entrée, ou tape le nom d'une case, comme d3.
diagram =
    { $side ->
       *[black] Pions foncés en { ALL($squares) }.
        [white] Pions clairs en { ALL($squares) }.
    }
square =
    .disc =
        { $look ->
           *[pond]
                { $side ->
                   *[black] nénuphar vert
                    [white] fleur rose
                }
            [classic] { pion }
        }
    .empty = vide
    .last = dernier coup
    .legal = coup permis
    .exact = vaut exactement { $value }
    .estimated = vaut environ { $value }
    .top = meilleur coup
    .flips = retourne { $squares }
    .mark =
        { $mark ->
            [best] coup conseillé
            [highlight] en évidence
            [praised] bon coup
            [dot] case marquée
            [pending] ton coup, en attente
           *[wrong] { "" }
        }

bad-work = Ce lien vers un travail est abîmé, ou demande un Lilyflip plus récent. Redemande-le.

## A household or a class, whose server keeps the players

group =
    .safe = Tout est aussi enregistré sur le serveur.
    .unsafe = Tes derniers coups sont enregistrés sur cet appareil, mais pas encore sur le serveur.
    .shut-out = Tes parties ne sont plus enregistrées que sur cet appareil. Ouvre le dernier lien de ta maison ou de ta classe.
    .refused = Tes parties ne sont plus enregistrées que sur cet appareil : { $cause }.
    .work = Ton enseignant t'a donné du travail
    .whole-class = Toute ma classe
