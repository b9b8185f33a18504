### A `$side` is "black" or "white", or in Ringo "attacker" or "defender". A `$square` is a name such as f5.

side = { $side ->
    [black] Чорні
    [attacker] Нападники
    [defender] Захисники
   *[white] Білі
}

## The board, as a screen reader says it

board = Дошка для реверсі
cell-disc = { $square }, { $side ->
    [black] чорна
   *[white] біла
} фішка
cell-empty = { $square }, порожньо
cell-legal = { $square }, порожньо, можливий хід
cell-last = Останній хід.
cell-best = Найкращий хід.
cell-value = { $kind ->
    [exact] Точна оцінка: { $discs }.
    [book] Оцінка з дебютної книги: { $discs }.
   *[estimate] Приблизна оцінка: { $discs }.
}
cell-number = Хід { $number }.
cell-tint = { $tint ->
    [stable] Стабільна.
    [danger] Небезпечно: поруч порожній кут.
    [reserve] Запасний хід.
    [better] Кращий хід був тут.
   *[area] Виділено.
}
cell-replies = Залишає { $count ->
    [one] { $count } відповідь
    [few] { $count } відповіді
   *[many] { $count } відповідей
}.
cell-flips = Перевертає { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}.

## Players

player-you = Ви
player-computer = Комп’ютер · { $level }
player-named = { $name }
# Discs still to be placed. It shares a narrow row with the words below.
player-in-hand = ще { $count }
player-thinking = думає…
player-to-move = хід
player-winner = перемога
player-summary = { side }: { $count ->
    [one] { $count } фішка
    [few] { $count } фішки
   *[many] { $count } фішок
}

## What happens in a game

at-start = Початкова позиція.
moved = { side } зіграли { $square } і перевернули { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}. У чорних { $black }, у білих { $white }.
placed = { side } поставили фішку на { $square }.
pass-no-discs = { side } не мають фішок у запасі й пасують.
pass = { side } не мають ходу й пасують.
# The side is the reader's.
pass-you = { side } не мають ходу, тож ви пасуєте. Знову ходить комп’ютер.
# The side is the computer's.
pass-computer = { side } не мають ходу й пасують. Знову ваш хід.
status-turn = Хід { $side ->
    [black] чорних
    [attacker] нападників
    [defender] захисників
   *[white] білих
}
status-your-turn = Ваш хід
status-thinking = Комп’ютер думає…
status-dealing = Добираємо рівну початкову позицію…
status-looking = Перегляд ходу { $number } із { $total }
hint-wait = Шукаємо найкращий хід…
hint-best = Найкращий хід — { $square }.
engine-failed = Не вдалося запустити комп’ютерного суперника. Перевірте з’єднання.
try-again = Спробувати ще раз
key-astray = Такої клітинки немає. Введіть літеру від a до h або натисніть стрілку.
illegal-over = Партію закінчено.
illegal-not-your-turn = У цій позиції ходить комп’ютер.
illegal-occupied = Клітинка { $square } зайнята. Виберіть вільну.
illegal-no-neighbour = Хід { $square } нічого не перевертає: ставте фішку поруч із фішкою суперника.
illegal-not-in-centre = Перші чотири фішки ставлять у центр.
illegal-no-line = Хід { $square } нічого не перевертає: фішки суперника мають опинитися між двома вашими.

## The move list

moves = Ходи
moves-empty = Тут з’являтимуться ходи.
move-entry = { $number } { $square }, { side }
variation = Варіант
move-pass = пас
step-first = На початок
step-previous = Попередній хід
step-next = Наступний хід
step-last = До останнього ходу

## Buttons. Five share one row on a phone: about ten letters each.

undo = Скасувати
redo = Повернути
hint = Підказка

## Settings

level = Рівень
