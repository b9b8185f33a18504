export-format = Формат
export-format-choice = { $choice ->
    [transcript] Ходы
    [board] Позиция
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-facts = В этом формате нет имён и других сведений, и в нём нельзя указать сдачу партии или случайное начало. Всё это сохраняет PGN.
export-drops-notes = В этом формате нет вариантов, комментариев и меток. Их сохраняют SGF и PGN.
export-drops-rules = В этом формате нельзя указать, по каким правилам сыграна партия. В SGF и PGN — можно.
export-text = Партия в виде текста
export-copy = Копировать
export-save = Сохранить файл
