## Playing a friend

friends = 友だちと対局
friends-elsewhere = 離れた友だちとの対局、番勝負
friends-games = 進行中の対局
friend-unnamed = 友だち
waiting = { $what ->
    [turn] あなたの番
    [invited] 招待が届いています
    [their-turn] 相手の番
    [answer] 参加待ち
    [declined] 辞退されました
    [unsent] 未送信
    [next-round] 次の対局へ
    [given-up] 番勝負を棄権
   *[device] この端末で
}
contacts = 連絡先
contact-invite = 対局に招待
contact-block = ブロック
contact-unblock = ブロック解除
contact-blocked = このプレイヤーをブロックしています。
block-title = { $name }をブロックしますか？
block-explained = ブロック中に相手が送ったメッセージや招待は、後からも届きません。
block-games = { $count ->
    [1] この相手との対局からは退出し、負けになります。
   *[other] この相手との{ $count }局からは退出し、すべて負けになります。
}
block-rated = レート戦の結果はレートに反映されます。
block-invitations = お互いの間で返事待ちの招待は、取り消されます。
block-championships = この相手との番勝負は棄権になります。
block-not = ブロックしない
setup-way = 対局方法
setup-way-choice = { $choice ->
    [live] ライブ
    [link] リンクで
   *[device] この端末で
}
setup-way-explained = { $way ->
    [live] 友だちに招待リンクを開いてもらいます。着手やチャットはすぐに届き、相手が不在なら戻ったときに届きます。
    [link] 1手打つごとにリンクをチャットで送り、友だちにも送り返してもらいます。リレーは不要で、レート戦にはなりません。
   *[device] それぞれの名前を使い、この端末で交互に打ちます。
}
setup-someone = { $way ->
    [live] リンクを受け取った人
   *[device] 新しいゲスト
}
setup-friend = 友だちの名前
setup-needs-name = 友だちの名前を入力してください。
setup-same-player = あなたと友だちは、別の名前にしてください。
setup-password = { $name }のパスワード（同意の確認）
setup-more = 石の色、ルール、番勝負、持ち時間
setup-invite = 招待
setup-games = { $count ->
    [1] なし（1局のみ）
   *[other] { games-count }
}
championship = 番勝負
championship-next = 次の対局
championship-won = 番勝負は{ $name }の勝ちです。
championship-give-up = 番勝負を棄権する
championship-give-up-explained = 番勝負は相手の勝ちになります。これまでの対局の結果は変わりません。
championship-given-up = { $name }が棄権しました。
championship-conceded = { $name }が棄権したため、番勝負はあなたの勝ちです
championship-you-gave-up = 番勝負を棄権しました
championship-drawn = 番勝負は引き分けです。
clock = 持ち時間
terms-rated = レート戦
terms-friendly = フリー対局
terms-minutes = { $count ->
    [0] 時間無制限
   *[other] 各{ $count }分
}
terms-round = 第{ $number }局（全{ $count }局）
rated-explained = レート戦では、2人のレートが変動します。手の取り消しやコンピューターのヒントは使えません。

## Invitations

invitation-link = 招待リンク
invitation-explained = これを友だちに送ってください。このリンクで最初に参加した人が相手になり、ここで対局が始まります。
invitation-code = リンクのQRコード
invitation-code-explained = 友だちが近くにいるなら、カメラで読み取ってもらえます。
invitation-waiting = { $name }の返事を待っています
invitation-later = この画面で待つ必要はありません。対局は「友だちと対局」に表示されます。
invitation-withdraw = 取り下げ
invitation-ended = この招待は終了しました
invitation-refused = { $name }が辞退したか、招待がすでに終了しています
join = 参加
join-title = { $name }から対局の招待が届いています
join-title-plain = 対局への招待
join-side = あなたは{ side }です
join-as = { $name }として参加します。
join-own = これはあなた自身の招待です。友だちに送ってください。自分で試すには、別の名前でここから参加してください。
join-own-name = それは招待した人の名前です。別の名前を入力してください。
join-taken = この招待は使用済みか、取り下げられています。新しく招待してもらってください。
join-newer = この招待には新しいバージョンが必要です。オンラインで再読み込みしてください。
join-bad-relay = この招待には、リレーではない接続先が指定されています。新しく招待してもらってください。
