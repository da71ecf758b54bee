### How Hop introduces each of the pond's creatures, whose names are in words.ftl. Each line gives its habit away.

tadpole = Tad the tadpole loves a corner, but forgets to guard them from you.
minnow = Dart the minnow zips in beside empty corners. Be ready to take them!
carp = Gulp the carp flips all he can, and then runs out of good moves.
skater = Skip the pond skater never stays put, and doesn't grow safe rows.
shrimp = Bob the shrimp hurries into the last gaps, and leaves you the last move.
moorhen = Splash the moorhen makes big, loud moves. Quiet ones beat her.
vole = Munch the vole is too busy nibbling to count how many moves you have.
firefly = Flick the firefly flips the squares diagonal to corners without a thought.
crayfish = Pinch the crayfish grabs every edge he can reach, good or bad.
beaver = Bucky the beaver builds a wall in every game, and gets stuck behind it.
mayfly = Wisp the mayfly can't bear to wait, and opens new moves for you.
toad = Dozy the toad plays well, then grabs at the end instead of counting.
kingfisher = Zip the kingfisher dives on moves that he could have saved for later.
heron = Stilts the heron takes long steps along the edge, and leaves gaps for you.
owl = Hoot the owl sees far ahead, but muddles odd and even at the end.
