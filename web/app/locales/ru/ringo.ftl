attackers = Нападающих
attackers-count = { $count ->
    [0] Равное начало
   *[other] { $count }
}
even-offer = У нападающих шансы выше.
even-offer-take = Уравнять
even-explained = Равное начало зависит от уровня. С уровня 4 оно выбирается случайно: четверо нападающих, уже ближе к замку.
match = Матч из двух партий
match-next = Вторая партия
match-game = Партия { $number } из 2.
match-aim = Затем вы меняетесь сторонами. Побеждает тот, кто быстрее возьмёт замок.
match-moves = Ходов нападающих: { $count }.
match-player = { $who ->
    [you] Вы
    [computer] Компьютер
    [first] Первый нападающий
   *[second] Второй нападающий
}
match-taken = { match-player } { $who ->
    [you] взяли
   *[other] взял
} замок за { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}.
match-held = { match-player } не { $who ->
    [you] взяли
   *[other] взял
} замок.
match-won = { match-player } { $who ->
    [you] выиграли
   *[other] выиграл
} матч.
match-drawn = Матч закончился вничью.
ringo-line = { $moves }
ringo-values-explained = Оценка — это перевес того, чей сейчас ход, в фишках, а ∞ означает доказанную победу или поражение. Стрелка показывает лучший ход. Выберите фишку, чтобы увидеть оценку каждого её хода.
ringo-chance-lost = шансы на победу падают с { $before }% до { $after }%
ringo-grade = { $grade ->
    [forced] Единственный возможный ход.
    [best] Лучший ход.
    [good] Хороший ход.
    [inaccuracy] Неточность: { ringo-chance-lost }.
    [mistake] Ошибка: { ringo-chance-lost }.
   *[blunder] Грубая ошибка: { ringo-chance-lost }.
}
ringo-ahead = { side } имели на доске около { $percent }% шансов на победу.
ringo-graph = Шансы нападающих на победу, ход за ходом
ringo-graph-value = После хода { $number } у нападающих { $percent }%
