### Why the games that a player has added cannot be used.

damaged = the stored games are damaged, so remove them and add their files again
other-version = another version of Lilyflip stored these games, so remove them and add their files again
full = there is no room for more games, so remove them all and add fewer files, in one go
