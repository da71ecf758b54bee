### Why a request about a class's rounds is refused.

too-few = a round needs at least two pupils
most = this class has { $most } rounds, which is the limit: begin the standings afresh
unfinished = some games of the last round have no result yet
moved-on = the rounds have changed meanwhile
no-game = there is no such game in this class's rounds
bad-result = give either the winner, or both sides' counts, which together are at most { $most }
own-name = only the teacher can change a name in a class's game
