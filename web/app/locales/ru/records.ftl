details = Детали
details-event = Турнир
details-date = Дата
details-on-board = Как на доске
details-tags = Метки через запятую
details-tags-limit = У партии может быть { $count } меток, до { $length } букв каждая.
details-played-here = Эта партия сыграна здесь, поэтому её игроков и результат изменить нельзя.
details-save = Сохранить
sheet = Ввести бланк партии
sheet-entry = Способ ввода
sheet-entry-choice = { $choice ->
    [type] Вводить номера
   *[tap] Касаться по порядку
}
sheet-begin = { $entry ->
    [type] Введите номер каждого хода в его клетку. После двух цифр курсор идёт дальше.
   *[tap] Касайтесь клеток в порядке ходов. Повторное касание стирает номер.
}
sheet-square = { $square }, { $number ->
    [0] пусто
   *[other] ход { $number }
}
sheet-legal = { $count ->
    [0] Пока нет ни одного правильного хода.
   *[other] По правилам до хода { $count } включительно.
}
sheet-completions = { $count ->
    [1] К остальному подходит один вариант
   *[other] Вариантов, подходящих к остальному: { $count }
}
sheet-number = { $number } на { $square }
sheet-renumbered = ещё номеров изменено: { $count }
sheet-more = Эти { $count } меняют меньше всего. Впишите ещё номера, чтобы вариантов стало меньше.
print = Печать
print-title = Бланк партии
print-link = Напечатать или сохранить бланк партии
print-review = Разберите партию, чтобы добавить её ключевые моменты
print-accuracy = Точность: чёрные { $black }, белые { $white }.
print-moments = Ключевые моменты
print-move = { $number }. { side } { $square }.
