## Saved games

games = 対局履歴
games-empty = 打った対局はすべて、この端末に保存されてここに並びます。
games-moves = { $count }手まで進んでいます。
games-players = { $black }－{ $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = もっと見る
delete = 削除
delete-title = この対局を削除しますか？
delete-keep = 残す

## History

tab-games = 対局
games-outcome = { $outcome ->
    [win] 勝ち
    [loss] 負け
    [draw] 引き分け
   *[unfinished] 途中
}
games-against = 相手：{ $name }
games-place = ランキング{ $number }位
games-star = お気に入り
games-name = 検索
games-starred = お気に入りのみ
games-filter = 絞り込み
games-count = { $count }局
games-result = 結果
games-result-choice = { $choice ->
    [win] 勝ち
    [loss] 負け
    [draw] 引き分け
    [unfinished] 途中
   *[any] すべて
}
games-opponent-choice = { $choice ->
    [computer] コンピューター
    [people] 人
    [study] 取り込み・検討
   *[anyone] すべて
}
games-whose = プレイヤー
games-everyone = この端末の全員
games-none-match = 条件に合う対局はありません。
games-levels = コンピューターとの対戦成績
games-export = PGNで書き出す
games-copy = コピー
delete-rated = あなたの履歴からは消えますが、レートへの反映はそのままで、相手の履歴にも残ります。
games-study = 検討。
games-select = 対局を選択
games-selected = { $count }局を選択中
games-select-all = すべて
games-select-none = 解除
games-select-done = 完了
games-export-short = 書き出し
games-tags-add = このタグを付ける
games-tags-remove = このタグを外す
games-which-name = あなたはどのプレイヤーですか？
games-delete-title = { $count }局を削除しますか？
games-delete-rated = レート戦はあなたの履歴からは消えますが、レートへの反映はそのままで、相手の履歴にも残ります。
games-delete-bound = 進行中か、別のプレイヤーのものであるため削除できない対局：{ $count }局。
