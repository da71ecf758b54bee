### The page How to play.

title = Les règles du Reversi : Lilyflip
heading = Règles du jeu
welcome = Encadre les pions de l'adversaire entre deux des tiens : ils se retournent et prennent ta couleur. Celui qui en a le plus à la fin gagne !

rules = Les règles
    .pieces =
        { $look ->
           *[pond] Chaque pion a deux faces, une foncée et une claire. Sur l'étang, la face foncée est un nénuphar vert, et la face claire une fleur de lotus rose. Une lettre et un chiffre désignent chaque case : d3 est dans la colonne d, ligne 3.
            [classic] Chaque pion a deux faces, une foncée et une claire. Une lettre et un chiffre désignent chaque case : d3 est dans la colonne d, ligne 3.
        }
placing = 1. Chacun son tour, on pose un pion
    .text = La partie commence avec quatre pions au milieu, et { black } joue en premier. Ton nouveau pion doit { $strong }encadrer{ $end } une ligne droite de pions adverses entre lui et un autre des tiens. La ligne peut être horizontale, verticale ou en diagonale.
    .before = Les points montrent où { black } peut jouer : { ALL($squares) }.
    .after = { black } joue d3. Ce coup encadre { ALL($squares) }, qui se retourne.
flipping = 2. Tout pion encadré se retourne
    .text = Un coup peut encadrer des lignes dans plusieurs directions, et toutes se retournent. Une ligne ne doit pas avoir de trou. Seul le pion que tu viens de poser encadre, donc rien ne se retourne en chaîne.
    .before = { black } joue sur l'étoile, en c6, et encadre { ALL($squares) }.
    .after = Tous se retournent. Les pions en c4 et c5 ne changent pas, à cause du trou en c3.
passing = 3. Aucun coup ? Tu passes
    .text = Si tu ne peux rien encadrer, tu passes ton tour et l'adversaire rejoue. Si tu peux jouer, tu dois jouer.
winning = 4. Celui qui a le plus de pions gagne
    .text = La partie finit quand personne ne peut jouer. En général, le plateau est plein, mais elle peut finir plus tôt : un camp n'a plus de pions, ou les deux sont bloqués. Compte les pions. S'il y en a autant de chaque couleur, c'est l'égalité.

tips = Les trois conseils de Hop
corners = 1. Prends les coins
    .text = Un pion dans un coin ne peut jamais être encadré : il est à toi pour de bon. Il protège aussi les pions que tu alignes à côté de lui sur les bords.
beside-corners = 2. Évite les cases voisines d'un coin vide
    .text = Un pion posé là peut servir de tremplin et donner le coin. La case en diagonale est la pire des trois.
    .marks = Vise les étoiles. Attention aux cases en pointillés, et surtout aux croix.
    .gift = { white } a joué en b2. Maintenant, { black } peut prendre le coin.
few-flips = 3. Ne retourne pas trop de pions
    .text = Mener au début ne veut pas dire grand-chose, car les pions se retournent encore. Plus tu as de pions à l'extérieur, plus l'adversaire peut en encadrer. Laisse-lui peu de choix, et tôt ou tard, il ne lui en restera que de mauvais.
    .greedy = { black } joue { $move } et en retourne { $flips }. { white } a { $choices } choix.
    .quiet = { black } joue plutôt { $move } et en retourne { $flips }. { white } n'a que { $choices } choix.

further = Envie de gagner plus souvent ?
    .text = Le { $link }guide de stratégie{ $end } montre comment pensent les bons joueurs, avec des plateaux à suivre coup par coup.

questions = Questions
illegal = Pourquoi je ne peux pas jouer où je veux ?
    .text = Un coup doit encadrer au moins un pion. Les points montrent toutes les cases qui le permettent. Touche une autre case, et Hop te dira ce qui manque.
choosing = Je peux choisir les pions à retourner, ou passer mon tour ?
    .text = Non. Tout ce que tu encadres se retourne, et tu ne peux passer que si tu n'as aucun coup.
twice = Pourquoi Hop a-t-il joué deux fois ?
    .text = Tu n'avais aucun coup, donc tu as passé ton tour. Hop le dit quand ça arrive.
between = J'ai joué entre deux pions de Hop. Pourquoi le mien ne s'est pas retourné ?
    .text = Seul le pion qu'on vient de poser encadre. Te glisser entre deux pions est sans danger, pour l'instant.
ahead = J'avais beaucoup d'avance. Comment ai-je pu perdre ?
    .text = Seul le score final compte, et les derniers coups peuvent retourner la moitié du plateau. Essaie le troisième conseil, ou appuie sur « Aide-moi » pour voir ce que ferait Hop.
tournament = C'est quoi, le décompte de tournoi ?
    .text = Si la partie finit avec des cases vides, elles vont au gagnant, et une égalité fait 32 à 32. Ça change le score, mais jamais le gagnant.
victorian = C'est quoi, le départ victorien ?
    .text = Le plateau est vide au début. Les joueurs remplissent tour à tour les quatre cases du centre, avec deux pions chacun, et rien ne se retourne avant que les quatre soient prises.
keyboard = Je peux jouer au clavier ?
    .text = Oui. Va sur le plateau avec Tab, déplace-toi avec les flèches et joue avec Entrée. Ou tape simplement le nom d'une case, comme d3.
saving = Ma partie est-elle enregistrée ?
    .text = Oui, après chaque coup, dans ce navigateur. Ferme la page, et la partie sera là à ton retour.

history = D'où vient ce jeu
    .text = Le Reversi est apparu en Angleterre dans les années 1880. Deux hommes, Lewis Waterman et John W. Mollett, disaient chacun l'avoir inventé. Leur jeu commençait sur un plateau vide, comme ici le départ victorien. Le départ fixe, avec quatre pions au milieu, est venu avec la version japonaise des années 1970, vendue sous le nom d'Othello.
