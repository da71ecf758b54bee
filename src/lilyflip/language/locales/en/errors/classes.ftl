### Why a request from the teacher's page is refused.

most-work = { $most } pieces of work are open, which is the limit: withdraw one first

no-work = that work has been withdrawn

no-address = { $text } is not the address of a website
