## Export

export-format = 形式
export-format-choice = { $choice ->
    [transcript] 棋譜
    [board] 盤面
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-facts = この形式には名前などの情報が入らず、投了やランダムな開始局面も記録できません。PGNならすべて残せます。
export-drops-notes = この形式には、変化、コメント、印が入りません。SGFやPGNなら残せます。
export-drops-rules = この形式では、対局のルールを記録できません。SGFやPGNなら記録できます。
export-text = 棋譜のテキスト
export-copy = コピー
export-save = ファイルに保存
