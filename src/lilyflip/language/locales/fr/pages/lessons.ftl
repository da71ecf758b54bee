### The lessons page.

title = Leçons : Lilyflip
    .lesson = { $title } : Lilyflip
heading = Leçons
name = Apprendre à jouer
    .lesson = { $number }. { $title }
no-such-lesson = Il n'y a pas de leçon à cette adresse. Voici ta prochaine leçon.

task = Exercice { $number } sur { $count }
    .solved = Exercice { $number } sur { $count }, réussi
    .none = Pas encore d'exercice
course = Leçons
    .progress = { $done } sur { $count }
    .done = (faite)
    .skipped = (sautée)
    .next = (la prochaine)
courses =
    .first = Premiers pas
    .second = Battre Hop
    .third = Niveau club
to-path = Ton parcours
skip = Je connais les règles
    .whole = Sauter les leçons sur les règles

answer = Essaie la case avec l'étoile.
    .spoken = L'étoile est en { $square }.
    .pass = Tu ne peux rien encadrer ici, alors appuie sur Passer.
lesson-done = Leçon finie !
read-more = En savoir plus
finished = Tu as fini toutes les leçons ! On fait une partie ?

reveal = Montre-moi
again = Réessayer
pass = Passer
next = Suivant
once-more = Encore
next-lesson = Leçon suivante
to-play = Jouer
practise = S'entraîner
play-on = Gagner d'ici
way-back = Retour au bilan
    .move = Retour au coup { $number }
