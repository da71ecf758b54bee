### Why the games that a player has added cannot be used.

damaged = ほぞんした対局がこわれています。全部消して、ファイルを入れ直してください
other-version = この対局は、べつのバージョンのLilyflipがほぞんしました。全部消して、ファイルを入れ直してください
full = もう入りません。全部消して、ファイルをへらしてから、一度に入れてください
