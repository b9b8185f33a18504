## Today's practice

practice = 今日の練習
practice-summary = 今いちばん必要なことを5分で。
practice-left = { $count ->
    [0] 今日の分は終わりました。
   *[other] 今日の残り：{ $count }問。
}
practice-line = { $name }：{ side }はここでどう打ちますか？
practice-mistake = { side }の番です。実戦では{ $square }に打ちました。もっと良い手を見つけてください。
practice-drop = このカードを外す
practice-drop-title = このカードを外しますか？
practice-drop-explained = 今後の練習には出なくなります。棋譜とマイ定石はそのまま残ります。
practice-done = 今日の練習は終わりです
practice-score = 1回目で正解：{ $total }問中{ $right }問。
practice-tomorrow = 明日
practice-due = { $kind ->
    [line] 復習する定石の局面：{ $count }問
    [mistake] 実戦でのミス：{ $count }問
    [puzzle] 解き直す問題：{ $count }問
   *[new] 新しいカード：{ $count }枚
}
practice-explained = 間違えたものは翌日にもう一度出題され、覚えたものは出題の間隔がだんだん長くなります。対局を振り返ると、そのミスが練習に加わります。マイ定石の進行も加わります。

## The repertoire

learn-further = さらに学ぶ・教える
openings = マイ定石
openings-summary = 自分の進行を登録して、繰り返し練習します。
openings-side = { $side ->
    [black] 黒番の進行
   *[white] 白番の進行
}
openings-empty = まだ進行がありません。盤で打って登録するか、おすすめから選んでください。
openings-new = この進行はマイ定石にありません。
openings-end = 登録した進行はここまでです。続きを打つと延ばせます。
openings-longest = 進行は{ $count }手目まで登録できます。
openings-keep = この進行を追加
openings-more = 追加
openings-lines = { $count }通り
openings-remove = { $square }を削除
openings-remove-title = { $square }とその先の進行を削除しますか？
openings-starters = おすすめの進行
openings-starters-explained = 最初に覚えるのに向いた堅実な進行です。数字は、各進行の最後の局面であなたから見たエンジンの評価値（石差）です。
openings-value = エンジンの評価値
openings-there = 追加済み
openings-add-named = この定石を追加
openings-add-file = PGNやSGFの研究を追加
openings-add = マイ定石に追加
openings-add-explained = 表示中の局面（{ $count }手目）までの進行を追加します。
openings-add-all = 代わりに、すべての変化を{ $count }手目まで追加
openings-add-for = { $side ->
    [black] 黒番用に追加
   *[white] 白番用に追加
}
openings-added = { $count ->
    [0] これらの手は登録済みです。
   *[other] { $count }手を追加しました。
}
openings-foreign = 追加できませんでした。追加できるのは、通常のルールで、初期配置か登録済みの進行の途中から始まるものだけです。
openings-full = 追加できませんでした。登録できるのは、各色{ $count }手までです。先にいくつかの進行を削除してください。
openings-too-many = 追加できませんでした。このファイルの棋譜は{ $count }局を超えています。ライブラリに保存してください。
openings-bad-game = 追加できませんでした。{ $number }局目：{ $fault }
departure-own = あなたは{ $number }手目の{ $square }でマイ定石から外れました。登録されている手は{ $expected }です。
departure-other = 相手が{ $number }手目の{ $square }でマイ定石から外れました。
departure-none = { $number }手目までマイ定石のとおりに進み、どちらも外れませんでした。
departure-look = 局面を見る
drill = 反復練習
drill-task = あなたの手を打ってください。
drill-wait = 相手が打ちます…
drill-missed = { $square }は登録した進行にありません。もう一度どうぞ。
drill-over = { $count ->
    [0] この進行はここまでです。ミスはありませんでした。
   *[other] この進行はここまでです。間違えた{ $count }手は、明日の練習にもう一度出ます。
}
drill-again = 次の進行
