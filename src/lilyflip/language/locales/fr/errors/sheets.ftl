### The repairs of a score sheet.

missing = le { $number } manque, et va en { $square }
uncounted = { $square } a été joué avant le { $number } sans être compté
misplaced = le { $number } va en { $square }, pas en { $other }
miswritten = le { $written } en { $square } devrait être un { $number }
swapped = le { $number } en { $other } et le { $written } en { $square } sont inversés
repeated = le { $written } a resservi en { $square }, donc les numéros suivants sont trop petits de un
skipped = { $written } a été écrit au lieu de { $number }, donc les numéros suivants sont aussi trop grands
passed = le { $number } était un tour passé
stray = le { $written } en { $square } n'a jamais été joué

ends = la partie finit sur { black } { $black }, { white } { $white }
stops = la feuille s'arrête au coup { $moves }, sur { black } { $black }, { white } { $white }
both = { $first } ; { $second }
repair = { $changes } ({ $outcome })
note = La feuille de partie a été corrigée : { $change }.

beyond-repair = { $cause } (aucune correction trouvée)
offer = { $cause } ; la partie est valable si :
choice = { $before } [{ $number }] { $repair } : { $moves }
more = { $before } (et ainsi de suite : encore { $count })
unsure = { $before } (la recherche a été écourtée, il peut donc y en avoir d'autres)
