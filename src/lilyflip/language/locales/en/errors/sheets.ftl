### The repairs of a score sheet. $number is the one that was due, and $written the one that stands there.

missing = { $number } is missing, and belongs on { $square }
uncounted = { $square } was played before { $number } but not counted
misplaced = { $number } belongs on { $square }, not on { $other }
miswritten = the { $written } on { $square } should be { $number }
swapped = { $number } on { $other } and { $written } on { $square } are swapped
repeated = { $written } was used again on { $square }, so the later numbers are one too low
skipped = { $written } was written instead of { $number }, so the later numbers are too high as well
passed = { $number } was a pass
stray = the { $written } on { $square } was never played

ends = the game ends with { black } { $black }, { white } { $white }
stops = the sheet stops at move { $moves }, with { black } { $black }, { white } { $white }
both = { $first }; { $second }
repair = { $changes } ({ $outcome })
note = The score sheet was repaired: { $change }.

## An error that offers them. $before is all that it has said so far.

beyond-repair = { $cause } (no repair was found)
offer = { $cause }; it is a legal game if:
choice = { $before } [{ $number }] { $repair }: { $moves }
more = { $before } (and { $count } more)
unsure = { $before } (the search was cut short, so there may be others)
