### A game with a friend on another device.

title = Une partie entre amis : Lilyflip
heading = Une partie entre amis

greeting = Tu joues { side }, avec les { pion.pl }.
against = Tu affrontes { $name }.
nameless = Pour donner ton nom, touche l'animal en haut, puis « Mon nom et mon animal ».
alone = L'autre joueur n'est pas encore là. Appuie sur Inviter pour lui envoyer le lien.
your-turn = À toi !
their-turn = C'est à { $name } de jouer.
sending = Envoi…
time =
    { $person ->
        [you] Ton temps est écoulé. Belle partie !
       *[other] { $name } n'a plus de temps.
    }
resigned =
    { $person ->
        [you] Tu as abandonné. Belle partie !
       *[other] { $name } a abandonné.
    }
watching = Tu regardes cette partie.
theirs = { $name } a lancé cette partie, et l'autre place attend la personne invitée. Veux-tu la prendre ?
    .back = Revenir à { $name }
    .sit = Jouer contre { $name }
asking =
    { $kind ->
        [rematch] J'ai proposé une revanche à { $name }.
       *[take-back] J'ai demandé à { $name } si tu peux reprendre ton coup.
    }
asked =
    { $kind ->
        [rematch] { $name } propose une revanche, en échangeant les couleurs. Ça te dit ?
       *[take-back] { $name } voudrait reprendre un coup. Tu es d'accord ?
    }
refused = { $name } a dit non.
gone = Cette partie n'est pas ici. Vérifie le lien. Une partie est supprimée après 30 jours sans coup joué, mais les tiennes restent dans Mes parties.
closed = Ton enseignant a noté le résultat de cette partie. S'il y en a une autre, elle s'ouvrira toute seule.
    .turn = Partie arrêtée
too-fast = Trop de parties ont été lancées depuis ce réseau. Réessaie plus tard.

away = Le serveur Lilyflip ne répond pas. La partie est à l'abri, et reprendra à son retour.
unavailable = Les parties entre amis ne marchent pas sur ce serveur pour l'instant. On réessaie. Tout le reste fonctionne.

resign = Abandon
    .sure = Veux-tu abandonner cette partie ? Ton adversaire gagnera.
    .yes = Oui, j'abandonne
    .no = Je continue
rematch = Revanche
accept = Oui
decline = Non, merci
withdraw = Tant pis
play-hop = Jouer avec Hop

invite = Inviter
    .title = Inviter un ami
    .player = Envoie ce lien à ton ami ou ton amie. La première personne qui l'ouvre joue contre toi.
    .watcher = Toute personne qui ouvre ce lien peut regarder la partie.
    .code = Le lien en code QR
    .copy = Copier le lien
    .unreachable = Ce lien ne marche que sur cet ordinateur. Pour l'ouvrir aux autres appareils de ton réseau, demande à un adulte d'arrêter Lilyflip et de le relancer comme ceci, puis appuie de nouveau sur Inviter : { $command }
