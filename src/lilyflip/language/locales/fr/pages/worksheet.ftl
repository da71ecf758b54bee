### The printed worksheet. Its discs are black and white in either look.

title = Fiche d'exercices : Lilyflip
heading = Fiche d'exercices
print = Imprimer
with-key = Avec le corrigé
name = Prénom :
how = Hop, ton adversaire, pose les questions. Fais une croix sur ta case, et écris son nom. S'il y a des points, ils montrent tes coups. Les cases marquées ont un cadre épais.
to-move =
    { $turn ->
       *[black] { $number }. À Noir de jouer
        [white] { $number }. À Blanc de jouer
    }
answer = Réponse :
key = Corrigé. { $title }
numbered = { $number }. { $answer }
diagram = Pions noirs : { $black }. Pions blancs : { $white }.
no-work = Une fiche s'ouvre depuis le travail donné, sur la page de la classe.
