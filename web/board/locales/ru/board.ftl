### A `$side` is "black" or "white", or in Ringo "attacker" or "defender". A `$square` is a name such as f5.

side = { $side ->
    [black] Чёрные
    [attacker] Нападающие
    [defender] Защитники
   *[white] Белые
}

## The board, as a screen reader says it

board = Доска для реверси
cell-disc = { $square }, { $side ->
    [black] чёрная
   *[white] белая
} фишка
cell-empty = { $square }, пусто
cell-legal = { $square }, пусто, возможный ход
cell-last = Последний ход.
cell-best = Лучший ход.
cell-value = { $kind ->
    [exact] Точная оценка: { $discs }.
    [book] Оценка из дебютной книги: { $discs }.
   *[estimate] Примерная оценка: { $discs }.
}
cell-number = Ход { $number }.
cell-tint = { $tint ->
    [stable] Стабильная.
    [danger] Опасно: рядом пустой угол.
    [reserve] Запасной ход.
    [better] Более сильный ход был здесь.
   *[area] Выделено.
}
cell-replies = Оставляет { $count ->
    [one] { $count } ответ
    [few] { $count } ответа
   *[many] { $count } ответов
}.
cell-flips = Переворачивает { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}.

## Players

player-you = Вы
player-computer = Компьютер · { $level }
player-named = { $name }
# Discs still to be placed. It shares a narrow row with the words below.
player-in-hand = ещё { $count }
player-thinking = думает…
player-to-move = ход
player-winner = победа
player-summary = { side }: { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
   *[many] { $count } фишек
}

## What happens in a game

at-start = Начальная позиция.
moved = { side } сыграли { $square } и перевернули { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}. У чёрных { $black }, у белых { $white }.
placed = { side } поставили фишку на { $square }.
pass-no-discs = { side } выставили все фишки и пропускают ход.
pass = { $side ->
    [black] Чёрным
    [attacker] Нападающим
    [defender] Защитникам
   *[white] Белым
} некуда ходить, они пропускают ход.
# The side is the reader's.
pass-you = { $side ->
    [black] Чёрным
    [attacker] Нападающим
    [defender] Защитникам
   *[white] Белым
} некуда ходить, поэтому вы пропускаете ход. Снова ходит компьютер.
# The side is the computer's.
pass-computer = { $side ->
    [black] Чёрным
    [attacker] Нападающим
    [defender] Защитникам
   *[white] Белым
} некуда ходить, они пропускают ход. Снова ваша очередь.
status-turn = Ход { $side ->
    [black] чёрных
    [attacker] нападающих
    [defender] защитников
   *[white] белых
}
status-your-turn = Ваш ход
status-thinking = Компьютер думает…
status-dealing = Подбираем равную начальную позицию…
status-looking = Просмотр хода { $number } из { $total }
hint-wait = Ищем лучший ход…
hint-best = Лучший ход — { $square }.
engine-failed = Не удалось запустить компьютерного соперника. Проверьте подключение.
try-again = Повторить
key-astray = Такой клетки нет. Введите букву от a до h или нажмите стрелку.
illegal-over = Партия окончена.
illegal-not-your-turn = В этой позиции ходит компьютер.
illegal-occupied = Клетка { $square } занята. Выберите свободную.
illegal-no-neighbour = Ход { $square } ничего не переворачивает: ставьте фишку рядом с фишкой соперника.
illegal-not-in-centre = Первые четыре фишки ставят в центр.
illegal-no-line = Ход { $square } ничего не переворачивает: зажмите фишки соперника между двумя своими.

## The move list

moves = Ходы
moves-empty = Здесь появятся ходы.
move-entry = { $number } { $square }, { side }
variation = Вариант
move-pass = пас
step-first = В начало
step-previous = Предыдущий ход
step-next = Следующий ход
step-last = К последнему ходу

## Buttons. Five share one row on a phone: about ten letters each.

undo = Отменить
redo = Вернуть
hint = Подсказка

## Settings

level = Уровень
