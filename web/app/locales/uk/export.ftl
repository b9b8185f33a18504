export-format = Формат
export-format-choice = { $choice ->
    [transcript] Ходи
    [board] Позиція
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-facts = У цьому форматі немає імен та інших відомостей, і в ньому не можна вказати здачу партії чи випадковий початок. Усе це зберігає PGN.
export-drops-notes = У цьому форматі немає варіантів, коментарів і позначок. Їх зберігають SGF і PGN.
export-drops-rules = У цьому форматі не можна вказати, за якими правилами зіграно партію. У SGF і PGN — можна.
export-text = Партія у вигляді тексту
export-copy = Копіювати
export-save = Зберегти файл
