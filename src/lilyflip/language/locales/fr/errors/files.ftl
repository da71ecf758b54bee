### Why a whole file or paste cannot be read.

no-game = aucune partie ni position n'a été trouvée
second-game = une seule partie était attendue, mais une seconde commence
second-game-on-line = une seule partie était attendue, mais une seconde commence à la ligne { NUMBER($line, useGrouping: 0) }

too-long = ligne { NUMBER($line, useGrouping: 0) } : une ligne ou une partie ne peut dépasser { $most } caractères
too-deep = ligne { NUMBER($line, useGrouping: 0) } : les parenthèses et crochets ne peuvent s'imbriquer sur plus de { $most } niveaux
too-much = il y a ici trop de choses à lire en une fois : il faut les répartir en fichiers plus petits
cell-too-long = ligne { NUMBER($line, useGrouping: 0) } : un champ dépasse la taille limite ({ NUMBER($most, useGrouping: 0) })

not-text = ce n'est ni du texte ni un fichier de parties WTHOR
unknown-encoding = { $text } n'est pas le nom d'un encodage : il en faut un comme « utf-8 », « cp1252 » ou « shift_jis »
other-encoding = ceci ne peut pas être lu en { $encoding }
invalid-xml = ligne { NUMBER($line, useGrouping: 0) } : ce XML n'est pas valide ({ $text })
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
archive-too-large = le contenu des archives fournies ensemble ne peut dépasser { $most } Mio en tout : il faut en fournir moins, ou d'abord les extraire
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
