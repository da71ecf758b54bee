### How Hop introduces each creature. No name begins with a vowel, so that `de` is never elided.

tadpole = Titou le têtard adore les coins, mais oublie de t'en barrer la route.
minnow = Zig le vairon file à côté des coins vides. À toi de les prendre !
carp = Glouton la carpe retourne tout ce qu'il peut, puis n'a plus de bons coups.
skater = Patin le gerris ne tient pas en place, et ne fait pas de rangées sûres.
shrimp = Bob la crevette se jette dans les derniers trous, et te laisse le dernier coup.
moorhen = Plouf la poule d'eau joue de gros coups bruyants. Les coups tranquilles la battent.
vole = Grignote le campagnol grignote trop pour compter tes coups.
firefly = Lumi la luciole retourne sans y penser les cases en diagonale des coins.
crayfish = Pince l'écrevisse attrape tous les bords, bons ou mauvais.
beaver = Bûche le castor bâtit un mur à chaque partie, et reste coincé derrière.
mayfly = Plume l'éphémère déteste attendre, et t'ouvre de nouveaux coups.
toad = Dodo le crapaud joue bien, puis se goinfre à la fin au lieu de compter.
kingfisher = Zip le martin-pêcheur plonge sur des coups qu'il aurait pu garder.
heron = Guibole le héron fait de grands pas sur le bord, et te laisse des trous.
owl = Chouka la chouette voit loin, mais confond pair et impair à la fin.
