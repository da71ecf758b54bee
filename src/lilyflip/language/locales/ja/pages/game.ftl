### The page on which a game is played.

title = Lilyflip：遊びながら強くなるリバーシ
heading = リバーシで遊ぶ
level = レベル
first-lesson = はじめて？レッスン1へ
no-such-game = そのアドレスのゲームは、このブラウザにありません。「マイゲーム」でさがすか、ここでつづけて遊んでください。
in-room = 友だちとのゲームが、まだとちゅうだよ。
    .link = そのゲームにもどる

at-risk = 1週間開かないと、このブラウザはゲームを消すことがあります。「マイゲーム」の「きろくを守る」を見てください。
match-me =
    { $change ->
       *[first] 「ぴったり」では、きみが勝つとぼくは強く、負けるとやさしくなるよ。いつもいい勝負だね。
        [stronger] 前はきみが勝ったから、ぼくは少し強くなったよ。さあ、遊ぼう！
        [gentler] いい勝負になるように、前より少しやさしく打つね。
        [same] ぼくの強さは、前と同じだよ。さあ、遊ぼう！
    }
conditions =
    .dealt = はじめの8手は、くじで決めたよ。
    .centre = 真ん中の4マスの、空いている所をタップしてね。まだ何も返らないよ。
    .no-dots = 点は出ないよ。はさめるマスをタップしてね。
    .clock = きみが打つと、時計が動き出すよ。
unchecked = ホップは、{ $square }の手を調べられなかったよ。しんぱいなら「待った」をおしてね。
untimed = 「待った」をおすと、時計なしでつづけられるよ。

teach = 教えて
nudge = ヒント
    .tip = 場所は言わずに、何をさがせばいいかをホップが教えます
    .lit =
        { $count ->
            [1] 光っているマスだよ。
           *[other] 光っているマスの、どれかに打ってみよう。
        }
learn = レッスンへ
show-why = わけを見る
why-not = ここなら？
warn-me = ミス注意
    .tip = 大きなミスをすると、打ち直すかホップが聞きます
undo = 待った
new-game = 新しいゲーム
step-back = 前へ
next-step = 次へ
my-board = ゲームにもどる
take-back = 打ち直す
keep = このまま

warning = 本当にいい？
what-if = もしも…
step = ステップ{ $step }/{ $steps }

setup = 新しいゲームを始める
    .unfinished = 今のゲームは、まだとちゅうです。{ $link }マイゲーム{ $end }にのこります。
    .more = くわしくえらぶ
    .start = スタート
    .aids = 「{ nudge }」と「{ warn-me }」を出す
players = だれと遊ぶ？
    .hop = ホップと
    .hop-detail = カエルと勝負
    .two-detail = この画面で
    .friend = 友だちと
    .friend-detail = べつのたんまつで
teaching =
    .offered = 2人とも使う
    .hidden = 使わない
strength = ホップの強さは？
    .easy = はじめての人に
    .medium = 角がすき
    .hard = 先を読む
    .expert = クラブの人に
    .master = ホップの全力
    .match = 勝ち負けでかわる
    .creature = 池のなかま
    .more = ほかの相手
partner = 相手はだれ？
    .guest = ゲスト
your-side = きみの色
    .first = 先に打つ
    .second = 後に打つ
start = 始め方
    .diagonal = ふつう
    .diagonal-detail = 真ん中に4こ
    .victorian = ビクトリア式
    .victorian-detail = 何もないボード
    .dealt = くじ
    .dealt-detail = 公平な8手から
dots = 打てる所
    .shown = 点を出す
    .hidden = 点なし
clock = 時計
    .minutes =
        { $count ->
            [0] 時計なし
           *[other] 1人{ $count }分
        }
scoring-detail =
    .discs = 石だけ数える
    .tournament = 空きは勝った人に
