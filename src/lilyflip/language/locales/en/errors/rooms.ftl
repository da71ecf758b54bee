### Why a request about a room is refused. "ply", "round" and "Authorization" are the API's words.

no-room = there is no such room: a room is removed after { $days } days without a move
damaged = this room cannot be opened, because its record is damaged
no-seat = this needs a seat's token, as "Authorization: Bearer TOKEN"
seat-taken = both seats are taken, but anyone may watch
over = the game is over
not-over = a rematch must wait for the end of the game
wrong-ply = ply is { $ply }, but must be { $count }
no-round = this repeats a request from before a take-back or a rematch, so it must give the room's round, which is { $round }
wrong-round = the game has gone back or begun again since round { $round }
not-your-turn = it is the other player's turn
alone = nobody has joined yet
nothing-to-take-back = you have no move to take back
no-offer = the other player is not asking for that
too-fast = this address has made { $most } rooms within an hour, which is the limit
most-games = this room has had { $most } games, which is its limit: start a new game with your friend
full = this server has { $most } rooms, which is its limit
crowded = this server has too many people watching: try again shortly
database = rooms are unavailable, because their database cannot be reached or written. Everything else works
