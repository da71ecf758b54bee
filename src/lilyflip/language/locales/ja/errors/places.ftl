### Where an error is. No error has a full stop of its own.

move = { NUMBER($move, useGrouping: 0) }手目：{ $cause }
game = { NUMBER($game, useGrouping: 0) }ゲーム目：{ $cause }
game-and-move = { NUMBER($game, useGrouping: 0) }ゲーム目の{ NUMBER($move, useGrouping: 0) }手目：{ $cause }
member = { $name }：{ $cause }
mirrored = { $cause }（1手目は、はじめの形が反対向きのときの手です）
untranslated = { $text }
