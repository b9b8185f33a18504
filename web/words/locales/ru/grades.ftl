discs-lost = этот ход теряет { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}
grade = { $grade ->
    [forced] Единственный возможный ход.
    [best] Лучший ход.
    [good] Хороший ход.
    [inaccuracy] Неточность: { discs-lost }.
    [mistake] Ошибка: { discs-lost }.
   *[blunder] Грубая ошибка: { discs-lost }.
}
review-better = Лучшим был ход { $square }.
