## Export

export-format = Format
export-format-choice = { $choice ->
    [transcript] Moves
    [board] Board
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-facts = This format has no names or other details, and cannot tell of a resignation or a random start. PGN keeps them all.
export-drops-notes = This format has no variations, comments or marks. SGF and PGN keep them.
export-drops-rules = This format cannot say which rules the game has. SGF and PGN can.
export-text = The game as text
export-copy = Copy
export-save = Save file
