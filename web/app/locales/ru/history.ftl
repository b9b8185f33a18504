games = Ваши партии
games-empty = Все ваши партии сохраняются здесь, на этом устройстве.
games-moves = { $count ->
    [one] Сделан { $count } ход
    [few] Сделано { $count } хода
   *[many] Сделано { $count } ходов
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Показать ещё
delete = Удалить
delete-title = Удалить эту партию?
delete-keep = Оставить

# Three tabs share a row on a phone. About twelve letters each.
tab-games = Партии
games-outcome = { $outcome ->
    [win] Победа
    [loss] Поражение
    [draw] Ничья
   *[unfinished] Не окончена
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = Соперник: { $name }
games-place = № { $number } в рейтинге
games-star = Избранное
games-name = Поиск
games-starred = Только избранные
games-filter = Фильтр
games-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
games-result = Результат
games-result-choice = { $choice ->
    [win] Победы
    [loss] Поражения
    [draw] Ничьи
    [unfinished] Неоконченные
   *[any] Все
}
games-opponent-choice = { $choice ->
    [computer] Компьютер
    [people] Люди
    [study] Импорт и анализ
   *[anyone] Все
}
games-whose = Игрок
games-everyone = Все на устройстве
games-none-match = Таких партий нет.
games-levels = Результаты против компьютера
games-export = Экспорт в PGN
games-copy = Копия
delete-rated = Партия исчезнет из вашей истории. Она по-прежнему учитывается в рейтингах и остаётся у соперника.
games-study = Анализ.
games-select = Выбрать партии
games-selected = Выбрано: { $count }
games-select-all = Все
games-select-none = Ни одной
games-select-done = Готово
games-export-short = Экспорт
games-tags-add = Добавить метки
games-tags-remove = Убрать их
games-which-name = Кто из этих игроков — вы?
games-delete-title = Удалить { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}?
games-delete-rated = Рейтинговые партии исчезнут из вашей истории. Они по-прежнему учитываются в рейтингах и остаются у соперников.
games-delete-bound = Партий, которые останутся, так как ещё идут или принадлежат другому игроку: { $count }.
