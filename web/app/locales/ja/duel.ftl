## A game between two people. Names are never inflected, may be of any gender, and are a colour if there is none.

duel-turn = { $name }の番です
duel-waiting = { $name }を待っています
duel-wins = { $name }の勝ちです。
duel-resigns = { $name }が投了
duel-here = { $name }は接続中です。
duel-away = { $name }は不在です。対局は中断し、時計も止まっています。
duel-wants-more = { $name }が再対局を希望しています。
duel-dispute = { $name }と盤面が食い違っています。相手は{ $theirs }手目まで、あなたは{ $own }手目までの局面です。バックアップの復元などで、この端末から自分の着手が失われた場合にだけ、相手に合わせてください。
duel-give-way = 相手の盤面に合わせる
duel-looking-back = 続きを打つには、最後の手まで進めてください。
duel-not-yours = これは別のプレイヤーの対局です。
duel-without-key = この対局は、あなたの鍵を含まないバックアップから復元されたため、相手と通信できません。元の端末で最後まで打つか、パスワード付きで保存したバックアップを復元してください。
duel-older = { $name }のアプリが古いバージョンのため、再読み込みをお願いしました。それが済むと対局を続けられます。
duel-newer = { $name }は新しいバージョンのアプリを使っています。続けるには再読み込みしてください。
please-reload = （自動メッセージ）こちらは新しいバージョンのアプリを使っています。ページを再読み込みしていただくと、対局を続けられます。
claim-soon = { $name }は不在です。勝ちを申請できるまで、あと
claim-open = { $name }が戻ってきません。勝ちを申請するか、このままお待ちください。
claim-win = 勝ちを申請
claim-asking = { $name }にもう一度連絡しています…
claim-against-soon = 接続が切れています。{ $name }が勝ちを申請できるまで、あと約
claim-against-open = 接続が切れています。{ $name }が勝ちを申請する可能性があります。
clock-elsewhere = { $name }との対局で、あなたの持ち時間が減っています
rating-of = { $name }：{ $rating }
reply-go-on = リンクで続ける
reply-live-explained = 先に自分の手を打ってください。リンクでは着手と投了を伝えられます。2人とも再び接続すると、ライブ対局に戻ります。
reply-crossed = このリンクは、どちらかの投了と行き違いになりました。2人とも、ここに表示されている内容で終局となります。
draw-offered = { $name }が引き分けを提案しています。
draw-waiting = 引き分けを提案しました。
draw-declined = { $name }は引き分けの提案を断りました。
leave = 退出
leave-title = この対局から退出しますか？
leave-explained = 退出すると負けになります。{ $minutes ->
    [0] 後で続けたいときは、そのままページを閉じてください。対局は残ります。
   *[other] 退出せずにページを閉じた場合は、約2分後に相手が勝ちを申請できるようになります。
}
reply-send = 手を送る
reply-waiting = リンクを送って、{ $name }の返信をお待ちください
reply-explained = このリンクを、お好きなチャットで{ $name }に送ってください。対局全体が入っています。
reply-damaged = このリンクは壊れているか、途中で切れています。友だちに送り直してもらってください。
reply-stale = それは古いリンクです。現在の局面を表示しています。
reply-own = それはあなたが送ったリンクです。現在の局面を表示しています。
reply-own-moves = このリンクには、このブラウザーでは打っていないあなたの手も入っています。どちらかを選ぶまで、ここに保存されている対局を表示します。
reply-rewrites = { $number ->
    [0] このリンクでは、ルールかスコアが変わっています。代わりに、ここに保存されている対局を表示します。
   *[other] このリンクでは、{ $number }手目以降が書き換えられています。代わりに、ここに保存されている対局を表示します。
}
reply-adopt = リンクの内容を使う
reply-look = リンクの内容を見る

## Messages

chat = メッセージ
chat-short = チャット
chat-empty = メッセージは、お互いの端末の間で暗号化して送られます。
chat-message = メッセージを入力
chat-send = 送信
chat-time = { DATETIME($date, month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
chat-on-its-way = 送信中
chat-unread = 新着{ $count }件
news = { $kind ->
    [turn] あなたの番
    [invitation] 招待
   *[message] 新着メッセージ
}
news-elsewhere = 友だちとの対局：{ $news }
title-news = （{ $count }）{ $news }・{ $title }
