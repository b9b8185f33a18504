## Relays

online-settings = オンライン設定
online-whose = 使うリレーには、プレイヤーごとに同意します。現在のプレイヤーは{ $name }です。
online-connect = ライブ対局とメッセージのために接続する
online-refuse = 連絡先からの招待を断る
notify-me = 自分の番とメッセージを通知する
notify-denied = ブラウザーがこのサイトの通知を許可していません。ブラウザーのサイト設定で変更できます。
block-list = ブロック中のプレイヤー
block-list-empty = いません。「友だちと対局」にある各プレイヤーのページでブロックできます。
relays = リレー
relay-explained = ライブ対局とメッセージは、リレーを経由します。リレーはオープンなNostrネットワークのサーバーで、だれでも運営できます。リレーにはあなたのネットワークアドレスと対局した時刻が伝わりますが、送った内容は読まれません。
relay-none = ライブ対局にはリレー（オープンなNostrネットワークのサーバー）が必要ですが、このサイトには指定がありません。リンクで対局するか、信頼できるリレーのアドレスを貼り付けてください。
relay-consent = { $purpose ->
    [contact] このプレイヤーとの対局とメッセージに限って
   *[all] すべてのライブ対局で
}、今回も次回以降も{ $relays }に接続します。リレーにはあなたのネットワークアドレスと対局した時刻が伝わりますが、着手やメッセージは読まれません。
relay-wakes = オンラインにすると、以前に同意した{ $relays }に再び接続します。
relay-of-site = { $kind ->
    [public] 次の公開リレーもテストして使う：
   *[site] このサイトのリレーも使う：
}{ $relays }
relay-use-for-all = すべての対局に使う
relay-for-all = 全員に使用し、招待にも記載
relay-for-contacts = 次の相手にのみ使用：{ $names }
relay-for-earlier = 更新前からの招待と連絡先にのみ使用
relay-unused = 未使用
relay-address = リレーのアドレス（wss://…）
relay-add = テストして使う
relay-add-explained = リレーに接続し、対局に必要な機能をすべて試します。問題がなければ、すべてのライブ対局に使います。
relay-bad-address = リレーのアドレスではありません。wss://relay.exampleのような形で入力してください。
relay-fails = { $relay }{ $step ->
    [connect] に接続できませんでした。
    [read] は、プレイヤーによるメッセージの取得を認めていません。
    [keep] は、保管用のメッセージを受け付けませんでした（種別1059）。
    [serve] は、受け付けたメッセージを渡しませんでした（種別1059）。
    [pass] は、在席確認の信号を転送しませんでした（種別21059）。
    [forward] は、届いたメッセージをその場で転送しませんでした（種別1059）。
   *[slow] は、応答が遅すぎました。
}
relay-fails-saying = { $failed }リレーの応答：「{ $reason }」
relay-faults = { $first }{ $second }
relay-testing = リレーをテストしています…
relay-public = これらは公開リレーで、このサイトが運営しているものではありません。先に1つずつテストし、動作するものを使います。
relay-wrong-clock = この端末の時計がずれているようです。{ $relay }が、日時を理由にメッセージを拒否しています。日付と時刻を合わせて、もう一度お試しください。
relay-trouble = { $relay }{ $what ->
    [all] があなたのメッセージを拒否するため、今後は送りません。
    [signs] が在席確認の信号を拒否しています。信号なしで対局を続けます。
   *[now] で障害が起きています。
}リレーの応答：「{ $reason }」
relay-works = リレーは正常に動作しています。
relay-remove = { $relay }を削除
reach-off = 接続していません。
reach = { $reach ->
    [connected] リレーに接続しました。
    [connecting] 接続中…
    [held-up] リレーで通信が滞っています。データは失われていません。再試行中…
    [refused] どのリレーもメッセージを受け付けません。データは失われていません。別のリレーを選んでください。
   *[down] 接続できません。データは失われていません。再試行中…
}
