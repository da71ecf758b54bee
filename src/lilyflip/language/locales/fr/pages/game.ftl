### The page on which a game is played.

title = Lilyflip : le Reversi qui t'apprend à jouer
heading = Jouer au Reversi
level = Niveau
first-lesson = Tu débutes ? Leçon 1
no-such-game = La partie de cette adresse n'est pas dans ce navigateur. Regarde dans Mes parties, ou continue ici.
in-room = Ta partie à distance n'est pas finie.
    .link = Y retourner

at-risk = Ce navigateur peut effacer tes parties après une semaine d'absence. Va voir « Les mettre à l'abri » dans Mes parties.
match-me =
    { $change ->
       *[first] Au niveau Sur mesure, je joue plus fort si tu gagnes, moins fort si tu perds : nos parties restent serrées.
        [stronger] Tu as gagné la dernière fois, alors je joue un peu plus fort. On y va !
        [gentler] Je vais jouer un peu moins fort que la dernière fois, pour une partie serrée.
        [same] Je suis aussi fort que la dernière fois. On y va !
    }
conditions =
    .dealt = J'ai tiré au sort les huit premiers coups.
    .centre = Touche une case libre parmi les quatre du centre. Rien ne se retourne encore.
    .no-dots = Les points sont cachés : cherche où tu peux encadrer.
    .clock = La pendule démarre après ton coup.
unchecked = Hop n'a pas pu vérifier ton coup, { $square }. Si tu as un doute, appuie sur Retour.
untimed = Appuie sur Retour pour continuer sans pendule.

# Keep these short: on a phone 360 pixels wide, five of them must share one row.
teach = Aide-moi
nudge = Indice
    .tip = Hop dit quoi chercher, mais pas où
    .lit =
        { $count ->
            [one] C'est la case allumée.
           *[other] Essaie une des cases allumées.
        }
learn = La leçon
show-why = La preuve
why-not = Et ici ?
warn-me = Alerte
    .tip = Hop propose de reprendre une grosse erreur
undo = Retour
new-game = Autre partie
step-back = Reculer
next-step = Suivant
my-board = Retour au jeu
take-back = Je reprends
keep = Je garde

warning = Vraiment ?
what-if = Et si…
step = Étape { $step }{ "\u00a0" }sur{ "\u00a0" }{ $steps }

setup = Nouvelle partie
    .unfinished = Cette partie n'est pas finie. Elle sera gardée dans { $link }Mes parties{ $end }.
    .more = Autres réglages
    .start = Jouer
    .aids = Montrer { nudge } et { warn-me }
players = Qui joue ?
    .hop = Hop et moi
    .hop-detail = contre la grenouille
    .two-detail = sur cet écran
    .friend = Un ami
    .friend-detail = sur un autre appareil
teaching =
    .offered = Pour nous deux
    .hidden = Pour personne
strength = Quel niveau pour Hop ?
    .easy = pour débuter
    .medium = aime les coins
    .hard = prévoit la suite
    .expert = niveau club
    .master = toute sa force
    .match = suit tes résultats
    .creature = sur le chemin
    .more = D'autres adversaires
partner = Qui est l'autre joueur ?
    .guest = Un invité
your-side = Ton camp
    .first = joue en premier
    .second = joue en second
start = Le départ
    .diagonal = Normal
    .diagonal-detail = quatre au milieu
    .victorian = Victorien
    .victorian-detail = plateau vide
    .dealt = Tiré au sort
    .dealt-detail = 8 coups équilibrés
dots = Coups permis
    .shown = Points visibles
    .hidden = Points cachés
clock = Pendule
    .minutes =
        { $count ->
            [0] Sans pendule
            [one] { $count } minute chacun
           *[other] { $count } minutes chacun
        }
scoring-detail =
    .discs = on compte les pions
    .tournament = cases vides au gagnant
