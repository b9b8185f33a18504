## Sharing beyond a link

share-way = 共有方法
share-way-choice = { $choice ->
    [link] リンク
    [embed] 埋め込み
    [export] 書き出し
   *[picture] 画像
}
share-local = このアドレスはlocalhostのため、この端末でしか使えません。サイトを公開するか、config.jsonに公開アドレスを設定してください。
preview = プレビュー
embed-form = コードの種類
embed-form-choice = { $choice ->
    [iframe] フレーム
    [script] スクリプト
   *[picture] リンク画像
}
embed-mode = 閲覧者ができること
embed-mode-choice = { $choice ->
    [view] 見る
    [play] 両方を打つ
    [computer] コンピューター戦
   *[puzzle] 解く
}
embed-move-list = 棋譜の一覧
embed-puzzle-explained = 問題を作るには、盤で正解の手順を打ち、出題する局面まで戻ってから共有してください。
embed-caption = 説明文または設問
embed-checking = コンピューターが正解を確認しています…
embed-wrong = { $square }は最善手ではありません。{ $kind ->
    [exact] 双方が最善を尽くすと、石差はこの手で{ $value }、{ $best }なら{ $lead }です。
   *[estimate] 石差の見込みは、この手で約{ $value }、{ $best }なら約{ $lead }です。
}
embed-mend = { $square }を正解にする
embed-too-long = 1問にするには、正解の手が多すぎます。手順を短くしてください。
embed-solution = 正解：{ $line }。コンピューターの判断とも一致しています。{ $count ->
    [0] 同じくらい良い手は、ほかにありません。
   *[other] 同じくらい良い手がほかに{ $count }通りあり、それも正解になります。
}
embed-code = サイトに貼るコード
embed-copy = コードをコピー
picture-print = 印刷用
picture-numbers = 手順の番号
picture-save = { $format }で保存
share-title = この対局を共有
share-explained = このリンクを開いた人はだれでも、今の盤面を見られ、好きな手から続きを打てます。
share-link = この対局へのリンク
share-copy = リンクをコピー
share-send = 送る…
share-copied = コピーしました。
share-copy-failed = コピーできませんでした。テキストを選択して、手動でコピーしてください。
share-too-large = 変化とコメントが多すぎて、リンクに入りません。SGFかPGNで書き出してください。
share-names = 名前、大会、日付を含める
share-notes = メモと変化を含める
share-contents = 共有される内容
share-variations = 変化{ $count }件
share-note = { $number }手目、{ $square }：
share-marks = 印：{ $marks }
