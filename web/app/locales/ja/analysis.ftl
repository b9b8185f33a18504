## The analysis board. Its tabs and tool buttons share a row on a phone: about ten letters each.

analysis = 検討
analyse = 検討
analysis-tab = 表示
analysis-tab-choice = { $choice ->
    [moves] 棋譜
    [review] 振返り
    [engine] 評価値
    [explorer] 統計
    [notes] メモ
   *[board] 盤面
}
analysis-line =
    { side }{ $lead }・{ $kind ->
        [book] 定石
        [exact] 読み切り・深さ{ $depth }
       *[estimate] 推定・深さ{ $depth }
    }
    { $line }
promote = 変化を本譜にする
delete-moves-title = { $number }手目以降をすべて削除しますか？
comment = { $number ->
    [0] 開始局面へのコメント
   *[other] { $number }手目へのコメント
}
brush = 盤をタップしたとき
brush-choice = { $choice ->
    [move] 着手
    [circle] 丸印
    [cross] バツ印
   *[letter] 文字
}
rotate = 回転
mirror = 反転
edit = 編集
analysis-new = 新しい盤
analysis-save = 対局履歴に保存
play-from-here = ここから対局
engine-endless = 時間制限なしで考える
engine-lines = 有力な進行
engine-solved = 読み切り：すべて正確な値です
engine-depth = 深さ{ $depth }
engine-speed = 深さ{ $depth }・毎秒{ $millions }.{ $tenths }×100万局面
values-explained = 評価値は、手番側から見た終局時の石差の見込みです。下線付きは読み切った値、枠付きは定石データの値、それ以外は推定値です。

## The position editor

editor = 局面を作る
editor-paint = 置く石
editor-paint-choice = { $choice ->
    [black] 黒
    [white] 白
   *[empty] 空き
}
editor-mover = 手番
editor-start = 初期配置
editor-clear = 全消去
editor-play = 対局
editor-in-hand = 手持ちの石：黒{ $black }、白{ $white }。
editor-damaged = このアドレスは途中で切れているか、壊れています。読み取れた部分だけを盤に表示しています。
editor-no-moves = どちらも打てません
editor-counts = 黒{ $black }、白{ $white }。{ $state }
