### Why a whole file or paste cannot be read.

no-game = no game or position was found
second-game = one game was expected, but a second begins
second-game-on-line = one game was expected, but a second begins on line { NUMBER($line, useGrouping: 0) }

## Limits

too-long = line { NUMBER($line, useGrouping: 0) }: one line or one game may hold at most { $most } characters
too-deep = line { NUMBER($line, useGrouping: 0) }: brackets may be nested at most { $most } deep
too-much = there is too much here to read at once: split it into smaller files
cell-too-long = line { NUMBER($line, useGrouping: 0) }: field larger than field limit ({ NUMBER($most, useGrouping: 0) })

## Other kinds of file

not-text = this is neither text nor a WTHOR file of games
unknown-encoding = { $text } is not the name of an encoding: use one such as 'utf-8', 'cp1252' or 'shift_jis'
other-encoding = this cannot be read as { $encoding }
invalid-xml = line { NUMBER($line, useGrouping: 0) }: this is not valid XML ({ $text })
workbook = this is a spreadsheet's workbook: save it as CSV
document = this is a word processor's document: save it as plain text
office = this is an office file: save it as CSV if it is a workbook, or else as plain text
iwork = this is a Numbers or Pages file: save it as CSV or as plain text
pdf = this is a PDF file: copy the games out of it, and save them as plain text
rtf = this is an RTF document: save it as plain text
svg = only the SVG diagrams that Lilyflip draws can be read

## Archives

tar = this is a tar archive: unpack it first
nested-archive = this is an archive inside an archive: unpack it first
damaged-zip = this zip file is damaged or cut short
damaged-archive = the archive is damaged or cut short
archive-too-large = the archives given at once may unpack to at most { $most } MiB in all: give fewer, or unpack them first
# These two follow the name of a file in the archive.
locked = it is locked with a password: unpack it first
unusual-packing = it is packed in an unusual way: unpack it first

## WTHOR

wthor-names = this is a WTHOR file of names: give the .wtb file of games, with this one beside it
wthor-solitaires = this is a WTHOR file of solitaires, not of games
wthor-count = the header promises { $count } games, but the file holds { $found }
wthor-count-and-part = the header promises { $count } games, but the file holds { $found } and a part
