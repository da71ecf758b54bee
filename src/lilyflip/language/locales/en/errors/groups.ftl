### Why a request about a household or a class is refused. "Authorization" is the API's word.

wrong-token = this needs the group's token, as "Authorization: Bearer TOKEN"
teacher-only = only the teacher can do that
erased = this group has been erased
removed = this player has been removed
no-player = there is no such player in this group
name-taken = someone is already called { $name }
wrong-code = that code is wrong, or is more than { $minutes } minutes old
most-players = this group has { $most } players, which is the limit
full = this server has { $most } groups, which is its limit
too-many-codes = { $most } wrong codes have come from here: wait a minute
too-fast = this address has made { $most } groups within an hour, which is the limit
large-player = this player's history has reached the limit of { $most } MB
large-group = this group's histories have reached the limit of { $most } MB
large-server = this server's groups have reached the limit of { $most } MB
database = groups are unavailable, because their database cannot be reached or written. Everything else works
