### Why a whole file or paste cannot be read.

no-game = aucune partie ni position n'a été trouvée
second-game = une seule partie était attendue, mais une seconde commence
second-game-on-line = une seule partie était attendue, mais une seconde commence à la ligne { NUMBER($line, useGrouping: 0) }

too-long = ligne { NUMBER($line, useGrouping: 0) } : une ligne ou une partie ne peut dépasser { $most } caractères
too-deep = ligne { NUMBER($line, useGrouping: 0) } : les parenthèses et crochets ne peuvent s'imbriquer sur plus de { $most } niveaux
cell-too-long = ligne { NUMBER($line, useGrouping: 0) } : un champ dépasse la taille limite ({ NUMBER($most, useGrouping: 0) })

not-text = ce n'est ni du texte ni un fichier de parties WTHOR
unknown-encoding = ce n'est ni du texte ni un fichier de parties WTHOR : si c'est du texte, il faut l'enregistrer en UTF-8
workbook = c'est un classeur de tableur : il faut l'enregistrer en CSV
document = c'est un document de traitement de texte : il faut l'enregistrer en texte brut
office = c'est un fichier bureautique : il faut l'enregistrer en CSV si c'est un classeur, sinon en texte brut
iwork = c'est un fichier Numbers ou Pages : il faut l'enregistrer en CSV ou en texte brut
pdf = c'est un fichier PDF : il faut en copier les parties et les enregistrer en texte brut
rtf = c'est un document RTF : il faut l'enregistrer en texte brut
svg = seuls les diagrammes SVG dessinés par Lilyflip peuvent être lus

tar = c'est une archive tar : il faut d'abord l'extraire
nested-archive = c'est une archive dans une archive : il faut d'abord l'extraire
damaged-zip = ce fichier zip est abîmé ou incomplet
damaged-archive = l'archive est abîmée ou incomplète
archive-too-large = le contenu d'une archive ne peut dépasser { $most } Mio : il faut d'abord l'extraire
locked = ce fichier est protégé par un mot de passe : il faut d'abord l'extraire
unusual-packing = ce fichier est compressé de façon inhabituelle : il faut d'abord l'extraire

wthor-names = c'est un fichier de noms WTHOR : il faut fournir le fichier de parties .wtb, avec celui-ci à côté
wthor-solitaires = c'est un fichier WTHOR de solitaires, pas de parties
wthor-count = l'en-tête annonce { games }, mais le fichier en contient { $found }
wthor-count-and-part = l'en-tête annonce { games }, mais le fichier en contient { $found } et un fragment
games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
