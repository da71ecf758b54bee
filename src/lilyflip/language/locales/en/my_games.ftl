### What Hop says on the page My games.

none = No games yet! Play one, and I'll keep it here for you.
