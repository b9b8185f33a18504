review = Разбор
review-explained = Компьютер проверяет каждый ход и показывает, где решилась судьба партии.
review-start = Разобрать партию
review-resume = Закончить разбор
review-deeper = Разобрать глубже
review-progress = Разобрано ходов
review-turning = { $over ->
    [0] Вероятный результат
   *[other] Результат
} изменился на ходу { $number }, когда { $side ->
    [black] чёрные
    [attacker] нападающие
    [defender] защитники
   *[white] белые
} сыграли { $square }.
review-running = Проверяю каждый ход…
review-no-turning = Ни один отдельный ход не изменил { $over ->
    [0] вероятного результата
   *[other] результата
}.
review-ahead = На доске впереди были { $side ->
    [black] чёрные
   *[white] белые
}: при лучшей игре — { $exact ->
    [0] примерно на
   *[other] на
} { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}.
review-even = На доске { $exact ->
    [0] игра была примерно равной
   *[other] лучшая игра вела к ничьей
}.
review-boxed-tie = На доске лучшая игра вела к равному счёту, а по правилам из коробки это победа белых.
review-dealt = Этот ход — часть заданного начала, поэтому он не оценивается.
review-accuracy = Точность
review-lost = Потеряно фишек
review-count = { $grade ->
    [inaccuracy] Неточности
    [mistake] Ошибки
   *[blunder] Грубые ошибки
}
review-mine = Мой цвет
review-mine-choice = { $choice ->
    [black] Чёрные
    [white] Белые
    [attacker] Нападающие
    [defender] Защитники
   *[neither] Никакой
}
verdict = Об этом ходе
review-show-best = Показать лучший вариант
review-step = Листайте ходы или нажимайте на график, чтобы увидеть, насколько удачным был каждый ход.
review-off-line = Это вариант. Нажмите на график, чтобы вернуться к партии.
graph = Перевес чёрных, ход за ходом
graph-value = После хода { $number } у чёрных { $lead }
retry = Работа над ошибками
retry-place = Ошибка { $number } из { $total }
retry-task = На ходу { $number } { $side ->
    [black] чёрные
    [attacker] нападающие
    [defender] защитники
   *[white] белые
} сыграли { $square }. Найдите ход сильнее.
retry-game-move = А ход в партии?
retry-checking = Проверяем { $square }…
retry-good = Хорошо: ход { $square } примерно так же силён, как { $best }, или сильнее.
retry-reveal = Показать ответ
retry-finish = Завершить
retry-stop = Выйти
moment-place = Ключевой момент { $number } из { $total }
moment-all = Весь разбор
exercise-missed = Не { $square }. Попробуйте ещё раз.
exercise-right = Да! { $square } — верный ход.
exercise-answer = Верный ход — { $square }.
