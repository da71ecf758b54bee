### What a reader had to do to read a game, or left unread.

turned = La partie commençait par le départ en miroir, elle a donc été retournée : chaque ligne r est devenue la ligne 9 - r.
joined = Chaque ligne forme aussi une partie à elle seule. Elles ont été lues comme une seule partie ; un « ; » en fin de ligne termine sa partie.
mention = Une phrase après les coups mentionne { $square }, qui n'a pas été lu comme un coup.
moves-in-comment = Des coups en commentaire n'ont pas été lus.
stray-moves = Une ligne de coups hors des parties n'a pas été lue : il faut la fournir à part.
analysis = L'analyse d'un moteur a été ignorée, avec les coups qu'elle propose.
variation = Des coups en variante ou entre parenthèses n'ont pas été joués.
moves-in-remark = Des coups dans une remarque à côté de la partie n'ont pas été lus.
padding = Les passes ou les cases vides après le dernier coup ont été prises pour du remplissage.
taken-for-pass = { $text } se trouve là où il faut passer, et a été lu comme une passe.

side-inferred =
    { $color ->
       *[black] Le trait n'était pas indiqué, et seul { black } peut jouer ces coups.
        [white] Le trait n'était pas indiqué, et seul { white } peut jouer ces coups.
    }
unused-board = Un plateau à côté des coups n'a pas été lu, car ils n'en partent pas et n'y mènent pas.
board-in-comment = Un plateau en commentaire n'a pas été lu.
several-boards = Parmi les plateaux en commentaire, seul le premier a été lu.
grid-beside-board = Les numéros de coups à côté du plateau n'ont pas été lus.

unsided-names = Les noms à côté des coups n'ont pas été lus, car rien ne dit qui jouait Noir : il faut écrire « Black: Ann ».
unsided-heading = { $text } ne dit pas qui jouait { black }, son nom a donc été gardé comme balise.
second-name =
    { $color ->
       *[black] { black } a un second nom, { $text }, qui n'a pas été lu.
        [white] { white } a un second nom, { $text }, qui n'a pas été lu.
    }
old-names = Les fichiers de noms sont plus anciens que cette partie, il manque donc un nom.
unknown-winner = Le vainqueur { $text } n'a pas été lu : il faut écrire 1, -1, 0, black, white ou draw.
other-result = La balise Result a été gardée, bien que les coups donnent un autre résultat : { $result }.
unknown-result = Le résultat { $text } n'a pas été lu : il faut écrire 1-0, 0-1, 1/2-1/2 ou un score comme 40-24.
names-outside = Des noms placés hors de cette partie n'ont pas été lus.

assumed-encoding = Ce fichier n'est pas en Unicode, il a donc été lu en { $encoding }. Si un nom semble faux, il faut l'enregistrer en UTF-8 ou indiquer son encodage.
lost-letters = Des lettres n'ont pas pu être lues en { $encoding }, et ont été remplacées.

study-full = Une étude peut contenir { $most } suites : les suivantes ont été laissées de côté.
other-start = Une étude n'a qu'un départ : les parties qui en ont un autre ont été laissées de côté.
line-cut = Une suite s'arrête après { $moves } ({ $cause }).
line-left-out = Une suite a été laissée de côté ({ $cause }).
