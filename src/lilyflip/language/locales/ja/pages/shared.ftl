### What several pages show.

description = 遊びながら強くなるリバーシ。カエルのホップや、友だちと遊ぼう。
no-script = このゲームにはJavaScriptがひつようです。オンにして、ページを読みこみ直してください。
old-browser = ブラウザが古くて、Lilyflipが動きません
    .advice = 大人の人にアップデートしてもらうか、ほかのたんまつを使ってください。iPadやiPhoneは、iOS 16.7か、それより新しいものがひつようです。
    .comfort = ここにほぞんしたゲームは、ちゃんとのこっています。

pages = ページ
to-play = 遊ぶ
to-learn = 学ぶ
to-puzzles = パズル
to-games = マイゲーム
to-progress = あゆみ
to-players = みんなのきろく
to-openings = 定石
to-strategy = 勝ち方ガイド
to-review = ゲームのふり返り
to-report = そんのまとめ
to-explore = 研究ボード
to-how-to-play = 遊び方
look = 白黒の石

menu = もっと
    .title = 池めぐり
    .language = 言語
    .sound = 音
    .read-aloud = 読み上げ
    .reading = ぼくの言葉を、声に出して読むね。もう一度聞くときは、ぼくをタップしてね。
    .no-voice = このたんまつには、日本語の声がありません。大人の人に、せっていから入れてもらえます。

players = プレイヤーをえらぶ
    .unnamed = プレイヤー1
    .current = 今のプレイヤーは{ $name }。プレイヤーをかえる
    .add = プレイヤーをふやす
    .rename = 自分の名前と生き物
editor =
    .change = 名前と生き物
    .name = 名前
    .animal = 池の生き物
    .save = ほぞん
    .no-name = 先に名前を入れてください。
    .taken = 「{ $name }」は、もう使われています。文字か数字を足してください。
    .cannot-save = 今このブラウザではほぞんができないので、プレイヤーをのこせません。
animal =
    { $animal ->
       *[duck] アヒル
        [fish] サカナ
        [turtle] カメ
        [otter] カワウソ
        [snail] カタツムリ
        [dragonfly] トンボ
        [swan] ハクチョウ
        [newt] イモリ
    }
keep-safe = きろくを守る
risk =
    { $risk ->
        [week] このブラウザは、7日間開かないと、ゲームを消すことがあります。ふせぐには、ゲームを書き出し、シェアのメニューからLilyflipをホーム画面に入れ、そこで開いて、ファイルを読みこんでください。
        [none] このブラウザは、だれかがデータを消さないかぎり、ゲームをのこすことになっています。
        [server] サーバーにもコピーがあるので、ブラウザがデータを消してもだいじょうぶです。
       *[room] たんまつの空きが少なくなると、このブラウザはゲームを消すことがあります。ときどき書き出してください。Lilyflipをホーム画面に入れるのも役立ちます。
    }

close = とじる
lets-play = 遊ぼう
review = ふり返る
cancel = やめる

dismiss = とじる
server =
    .away =
        { $place ->
           *[server] Lilyflipのサーバーにつながりません。ゲームはのこっていて、つながればつづけられます。
            [device] ホップの考えがとぎれたので、考え直しています。ゲームはのこっています。
        }
    .slow =
        { $place ->
           *[server] Lilyflipのサーバーを待っています。ゲームはのこっています。
            [device] ホップはまだ考えています。ゲームはのこっています。
        }
    .busy = ホップは、ほかの人と遊んでいます。もう少し待ってください。
    .refused = Lilyflipが受けつけませんでした：{ $cause }
network =
    .dropped = ネットが切れました。つながると、このページを読みこみます。
    .no-page = 今は、そのページを開けません。ネットをたしかめて、もう一度ためしてください。
    .no-language = 今は、その言葉を読みこめません。ネットをたしかめて、もう一度ためしてください。
summons = 先生が、ゲームを用意してくれたよ！
    .back = クラスのゲームにもどる
    .called-off = 先生が、このゲームを止めたよ。次のゲームがあれば、ひとりでに開くよ。
storage =
    .cannot-save = 今このブラウザでは、ほぞんができません。遊べますが、ページを読みこみ直すと、手が消えることがあります。
    .no-archive = 前のゲームを、今は開けません。なくなってはいません。ブラウザをとじて、開き直してください。
    .erased = ここにほぞんしてあったものの一部を、ブラウザが消してしまいました。書き出したファイルがあれば、「マイゲーム」の「読みこむ」で元にもどせます。
    .set-aside = こわれたデータか、新しいLilyflipのデータがありました。消さずに、よけてあります。

starting =
    .downloading = ホップがこちらへ向かっています。次からは、もっと早く始まります。
    .stalled = ダウンロードが止まりました。ネットにつながるか、ページを読みこみ直すと、つづきが始まります。
    .waking = ホップが着きました。今、起きるところです…
    .meanwhile = 遊び方を読む
kept =
    { $state ->
        [kept] Lilyflipをほぞんしました。ネットがなくても遊べます。
       *[coming] ネットがなくても遊べるように、Lilyflipをほぞんしています…
        [stalled] Lilyflipのほぞんが、まだ終わっていません。ネットがなくても遊べるまで、つづけます。
        [cannot] このブラウザにはLilyflipをほぞんできないので、始めるときにネットがいります。
    }

hop-log = ホップが言ったこと
hop-asleep = ぐうぐう…
level =
    { $level ->
        [easy] { level-name.easy }
        [medium] { level-name.medium }
        [hard] { level-name.hard }
        [expert] { level-name.expert }
        [master] { level-name.master }
        [tadpole] { level-name.tadpole }
        [minnow] { level-name.minnow }
        [carp] { level-name.carp }
        [skater] { level-name.skater }
        [shrimp] { level-name.shrimp }
        [moorhen] { level-name.moorhen }
        [vole] { level-name.vole }
        [firefly] { level-name.firefly }
        [crayfish] { level-name.crayfish }
        [beaver] { level-name.beaver }
        [mayfly] { level-name.mayfly }
        [toad] { level-name.toad }
        [kingfisher] { level-name.kingfisher }
        [heron] { level-name.heron }
        [owl] { level-name.owl }
        [match] ぴったり
        [people] 人
       *[unknown] { $level }
    }

score = スコア
side-name = { side }
opening = 定石：{ $name }
two-players = 2人で
scoring = 数え方
    .discs = ふつう
    .tournament = 大会式
player =
    { $person ->
        [hop] ホップ
        [you] きみ
        [named] { $name }
       *[player] { side }
    }
standing =
    .turn =
        { $person ->
            [hop] ホップの番
            [you] きみの番
            [named] { $name }の番
           *[player] { side }の番
        }
    .win =
        { $person ->
            [hop] ホップの勝ち
            [you] きみの勝ち！
            [named] { $name }の勝ち
           *[player] { side }の勝ち
        }
    .draw = 引き分け！

board = ボード
    .keys = 矢じるしキーで動いてEnterで打つか、d3のようにマスの名前を入力します。
diagram =
    { $side ->
       *[black] こい色の石は、{ ALL($squares) }。
        [white] うすい色の石は、{ ALL($squares) }。
    }
square =
    .disc =
        { $look ->
           *[pond]
                { $side ->
                   *[black] 緑の葉っぱ
                    [white] ピンクの花
                }
            [classic] { own-disc }
        }
    .empty = 空きマス
    .last = さいごの手
    .legal = 打てます
    .exact = ねうちは、ちょうど{ $value }
    .estimated = ねうちは、およそ{ $value }
    .top = ベスト
    .flips = { $squares }を返します
    .mark =
        { $mark ->
            [best] おすすめ
            [highlight] 注目
            [praised] いい手
            [dot] しるしつき
            [pending] きみの手、待っています
           *[wrong] { "" }
        }

bad-work = このかだいのリンクは、こわれているか、新しいLilyflipでないと開けません。もう一度もらってください。

## A household or a class, whose server keeps the players

group =
    .safe = 全部、サーバーにもほぞんしてあります。
    .unsafe = さいごの手は、このたんまつにほぞんしました。サーバーには、まだとどいていません。
    .shut-out = 今は、このたんまつにだけほぞんしています。家やクラスの、いちばん新しいリンクを開いてください。
    .refused = 今は、このたんまつにだけほぞんしています。{ $cause }。
    .work = 先生からのかだいがあるよ
    .whole-class = クラスのみんな
