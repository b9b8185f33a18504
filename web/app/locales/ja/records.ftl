## A game's details

details = 詳細
details-event = 大会
details-date = 日付
details-on-board = 盤面のとおり
details-tags = タグ（カンマ区切り）
details-tags-limit = タグは1局に{ $count }個まで、それぞれ{ $length }文字までです。
details-played-here = ここで打った対局のため、対局者と結果は変更できません。
details-save = 保存

## Entering a score sheet

sheet = 棋譜用紙から入力
sheet-entry = 入力方法
sheet-entry-choice = { $choice ->
    [type] 番号を入力
   *[tap] 順にタップ
}
sheet-begin = { $entry ->
    [type] 各マスに、何手目かを入力してください。2桁入力すると次のマスに進みます。
   *[tap] 打った順にマスをタップしてください。もう一度タップすると番号が消えます。
}
sheet-square = { $square }、{ $number ->
    [0] 空欄
   *[other] { $number }手目
}
sheet-legal = { $count ->
    [0] ルールに合う手はまだありません。
   *[other] { $count }手目までルールに合っています。
}
sheet-completions = { $count ->
    [1] つじつまの合う補い方は1通りです
   *[other] つじつまの合う補い方は{ $count }通りです
}
sheet-number = { $number }手目は{ $square }
sheet-renumbered = ほか{ $count }手の番号を変更
sheet-more = 変更の少ない{ $count }通りを表示しています。番号をさらに入力すると絞り込めます。

## Printing

print = 印刷
print-title = 棋譜用紙
print-link = 棋譜用紙を印刷・保存
print-review = 対局を振り返って勝負どころを載せる
print-accuracy = 正確度：黒{ $black }、白{ $white }。
print-moments = 勝負どころ
print-move = { $number }手目、{ side }{ $square }。
