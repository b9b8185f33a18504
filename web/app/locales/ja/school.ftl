## The players of one device

players = プレイヤー
players-summary = この端末を使う子どもごとの記録です。
players-empty = 子どもごとに名前と絵を決めると、レッスン、問題、対局が別々に記録されます。パスワードはありません。この端末のこれまでの記録は、最初のプレイヤーに引き継がれます。
players-add = プレイヤーを追加
players-no-name = 先に名前を入力してください。
players-added = { $known ->
    [0] { $name }を追加しました。
   *[other] { $name }は登録済みのため、絵をこれに変えました。
}
players-picture = 絵
picture-name = { $name ->
    [fox] きつね
    [cat] ねこ
    [dog] いぬ
    [rabbit] うさぎ
    [panda] パンダ
    [lion] ライオン
    [frog] かえる
    [owl] ふくろう
    [whale] くじら
    [turtle] かめ
    [butterfly] ちょうちょ
   *[rocket] ロケット
}
players-progress = みんなの進み具合
players-column = { $column ->
    [player] 名前
    [lessons] レッスン
    [puzzles] 問題、レート
   *[games] 最近の対局
}
players-outcome = { $outcome ->
    [win] 勝ち
    [loss] 負け
    [draw] 引き分け
   *[decided] 対局済み
}
players-level = レベル{ $level }
players-when = { DATETIME($date, dateStyle: "medium") }
who-change = 交代

## A teacher's sets

sets = 生徒用の問題集
sets-summary = 宿題をリンク、紙、プロジェクターで出せます。
sets-empty = 問題集は、局面に設問を付けて並べたものです。リンクやQRコードで生徒に送ったり、印刷したり、教室で映したりできます。アカウントは不要です。
set-new = 新しい問題集
set-untitled = 無題の問題集
set-title = タイトル
set-counts = 局面：{ $tasks }問。結果：{ $results }件。
set-missing = その問題集はこの端末にありません。問題集を人に渡すには、「生徒に送る」を使ってください。
set-positions = 局面：{ $count }／{ $most }
set-add-to = 生徒用の問題集に追加
set-from-puzzles = 問題を追加
set-from-editor = 局面を作って追加
set-from-game = 対局から追加
set-from-explained = 「局面を作る」の画面か、対局の検討画面の「盤面」タブで、「生徒用の問題集に追加」を選んでください。
set-hardness = 難易度
set-hardness-choice = { $step ->
    [0] やさしめ
    [1] ふつう
   *[2] 難しめ
}
set-how-many = 問題数
set-unready = すべての局面に正解を設定すると、問題集を送れます。
set-fixed = すでに結果が届いているため、局面と正解は変更できません。コピーなら変更できます。
set-copy = コピーを作る
set-delete-title = この問題集と結果を削除しますか？
set-send = 生徒に送る
set-link = この問題集へのリンク
set-code-explained = 生徒はカメラでこれを読み取れます。
set-code-too-long = リンクが長すぎて、QRコードにできません。設問を短くすると収まります。
set-trust = 生徒への信頼を前提にした仕組みです。正解はリンクの中に入っており、やり直したり人に手伝ってもらったりすることは防げません。
set-bad-link = { $fault ->
    [too-large] このリンクは問題集としては大きすぎるため、開きませんでした。送り直してもらってください。
    [newer] このリンクは新しいバージョンで作られています。開くには、オンラインで再読み込みしてください。
   *[damaged] このリンクは壊れているか、途中で切れています。リンク全体を送り直してもらってください。
}
set-results = 結果
set-column = { $column ->
    [pupil] 生徒
    [score] 正解数
   *[tasks] 1回目の正誤
}
set-hardest = 間違いが最も多かったのは第{ $number }問で、{ $count }人でした。
set-enter-code = 生徒のコードを入力
set-pupil = 生徒の名前
set-code-or-link = コードまたはリンク
set-bad-code = この問題集の結果ではありません。入力の誤りか、問題集を送ったあとに局面や正解が変わった可能性があります。
set-worksheet = プリント
worksheet-name = なまえ：
worksheet-answer = こたえ：
worksheet-key = 解答：{ $title }
task-title = 第{ $number }問（全{ $total }問）
task-tap = { side }の番です。正解にする手をすべてタップしてください。
task-question = 設問（「いちばんよい手を見つけましょう」以外にする場合）
task-right = 正解：{ $moves }
task-unready = 正解が未設定です
task-worse = { $square }は最善手ではありません。エンジンの評価では、{ $best }のほうが約{ $count }石得です。
task-as-good = エンジンの評価では{ $square }も同じくらい良い手ですが、不正解として扱われます。
task-raise = 第{ $number }問を上へ移動
task-remove = 第{ $number }問を削除
task-remove-title = 第{ $number }問を削除しますか？
task-outcome = { $right ->
    [0] 第{ $number }問：まちがい
   *[other] 第{ $number }問：正解
}

## A pupil's side

homework = しゅくだい
homework-send = 先生におくる
homework-code = このコードを先生につたえるか、下のリンクをおくってください：
homework-name = リンクに入れるなまえ
homework-link = けっかのリンク
homework-again = はじめから
homework-again-explained = いまのけっかはきえるので、先におくってください。そのあと、つぎの人が問題をとけます。
projector = プロジェクター
projector-wipe = 印を消す
projector-full = 全画面
