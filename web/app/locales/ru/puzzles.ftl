puzzles = Задачи
daily = Задача дня
# Solved is 1 or 0.
daily-state = { $solved ->
    [0] Каждый день новая, одна для всех.
   *[other] Сегодня решена.
}{ $streak ->
    [0] { "" }
   *[other] { " " }Дней подряд: { $streak }.
}
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-win = { $count ->
    [0] { side } начинают и выигрывают.
    [1] { side } начинают и выигрывают. К победе ведёт только один ход.
   *[other] { side } начинают и выигрывают. Выигрывающих ходов: { $count }.
}
puzzle-go-on = Пока всё верно. Доиграйте до конца.
puzzle-loses = { $count ->
    [0] Ход { $square } даёт только ничью.
   *[other] Ход { $square } ведёт к поражению с разницей в { $count ->
        [one] { $count } фишку
        [few] { $count } фишки
       *[many] { $count } фишек
    }.
}
puzzle-loses-tie = Ход { $square } даёт равный счёт, а по правилам из коробки это победа белых.
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Решено! Вы победили со счётом { $own }:{ $other }.
   *[other] Вы победили со счётом { $own }:{ $other }.
}
puzzle-boxed-tie = По правилам из коробки это победа белых.
puzzle-again = Эта задача ещё вернётся, чтобы вы попробовали снова.
puzzle-about = Сложность: { $rating }. Тема: { $themes }.
puzzle-unsound = По этой ссылке не задача: нужна позиция, где не больше 20 пустых клеток, а тот, чей ход, может выиграть.
puzzle-next = Следующая задача
puzzle-reveal = Показать ход
puzzle-share = Поделиться задачей
puzzle-link = Ссылка на задачу
puzzle-theme = Тема
theme-name = { $theme ->
    [any] Все темы
    [corner] Углы
    [pass] Вынужденный пас
    [parity] Чётность
    [stable] Стабильные фишки
    [mobility] Мобильность
    [sacrifice] Жертва угла
   *[counting] Подсчёт
}
