games = Ваші партії
games-empty = Усі ваші партії зберігаються тут, на цьому пристрої.
games-moves = Зроблено { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Показати ще
delete = Видалити
delete-title = Видалити цю партію?
delete-keep = Залишити

# Three tabs share a row on a phone. About twelve letters each.
tab-games = Партії
games-outcome = { $outcome ->
    [win] Перемога
    [loss] Поразка
    [draw] Нічия
   *[unfinished] Не закінчено
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = Суперник: { $name }
games-place = № { $number } у рейтингу
games-star = Обране
games-name = Пошук
games-starred = Лише обрані
games-filter = Фільтр
games-count = { $count ->
    [one] { $count } партія
    [few] { $count } партії
   *[many] { $count } партій
}
games-result = Результат
games-result-choice = { $choice ->
    [win] Перемоги
    [loss] Поразки
    [draw] Нічиї
    [unfinished] Незакінчені
   *[any] Усі
}
games-opponent-choice = { $choice ->
    [computer] Комп’ютер
    [people] Люди
    [study] Імпорт і аналіз
   *[anyone] Усі
}
games-whose = Гравець
games-everyone = Усі на пристрої
games-none-match = Таких партій немає.
games-levels = Результати проти комп’ютера
games-export = Експорт у PGN
games-copy = Копія
delete-rated = Партія зникне з вашої історії. Вона й далі враховується в рейтингах і залишається в суперника.
games-study = Аналіз.
games-select = Вибрати партії
games-selected = Вибрано: { $count }
games-select-all = Усі
games-select-none = Жодної
games-select-done = Готово
games-export-short = Експорт
games-tags-add = Додати мітки
games-tags-remove = Прибрати їх
games-which-name = Хто з цих гравців — ви?
games-delete-title = Видалити { $count ->
    [one] { $count } партію
    [few] { $count } партії
   *[many] { $count } партій
}?
games-delete-rated = Рейтингові партії зникнуть з вашої історії. Вони й далі враховуються в рейтингах і залишаються в суперників.
games-delete-bound = Партій, що залишаться, бо ще тривають або належать іншому гравцеві: { $count }.
