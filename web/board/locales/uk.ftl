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
illegal-over = Партію закінчено.
illegal-not-your-turn = У цій позиції ходить комп’ютер.
illegal-occupied = Клітинка { $square } зайнята. Виберіть вільну.
illegal-no-neighbour = Хід { $square } нічого не перевертає: ставте фішку поруч із фішкою суперника.
illegal-not-in-centre = Перші чотири фішки ставлять у центр.
illegal-no-line = Хід { $square } нічого не перевертає: фішки суперника мають опинитися між двома вашими.

## The end

result-you-win = Ви перемогли!
result-computer-wins = Переміг комп’ютер.
result-win = { side } перемогли.
result-draw = Нічия.
ending-count = { $more ->
    [one] { $more } фішка
    [few] { $more } фішки
   *[many] { $more } фішок
} проти { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Турнірний рахунок — { $high }:{ $low }.
ending-boxed-tie = { ending-count } За правилами з коробки це перемога білих.
ending-resigned = { side } здалися.
ending-left = { side } покинули партію.
ending-out-of-time = { side } прострочили час.
ending-recorded = Партію записано не до кінця.
ending-agreed = За згодою гравців.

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

## The board on other sites

cell-circled = Обведено.
cell-crossed = Закреслено.
cell-labelled = Позначка { $label }.
open-in-app = Відкрити в Реверсі
restart = Почати знову
back-to-game = Назад до партії
status-trying = Ви пробуєте власні ходи
puzzle-task = { side } ходять. Знайдіть найкращий хід.
puzzle-right = Правильно! Продовжуйте.
puzzle-wrong = { $square } — не той хід. Спробуйте ще раз.
puzzle-solved = Розв’язано!
puzzle-praise = Чудова робота.
# The reason is for the page's author, and is in English.
bad-attribute = Не вдається показати дошку. Атрибут «{ $name }»: { $reason }

## Ringo. A `$cell`, `$from` or `$to` is a name such as b6. The castle is k0.

ringo-board = Дошка для рінго
ringo-cell = { $cell }, { $content ->
    [attacker] нападник
    [defender] захисник
    [target] можливий хід
   *[empty] порожньо
}
ringo-castle = Замок. Нападників у ньому: { $count }.
ringo-neutral = Нейтральна зона.
ringo-can-move = Може ходити.
# Two short rows in a corner of the board.
ringo-zone =
    Нейтр. зона
    { $count } із { $limit }
ringo-summary = { side }: { $count ->
    [one] { $count } фішка
    [few] { $count } фішки
   *[many] { $count } фішок
}
ringo-moved = { side } пішли з { $from } на { $to }.
ringo-captured = { side } стрибнули з { $from } на { $to } і побили { $cell }.
ringo-end = { $reason ->
    [castle] У замку двоє нападників.
    [captured] Лишився тільки один нападник.
    [blocked] Нападники не мають ходу.
    [repetition] Позиція виникла втретє.
   *[no-progress] Нападники не просунулися за 50 ходів.
}
ringo-repeating = Позиція повторюється. Виникне втретє — переможуть захисники.
ringo-few-turns = Лишилося ходів на крок до центру чи взяття: { $count }. Інакше переможуть захисники.
ringo-illegal = { $rule ->
    [no-piece] Спершу виберіть свою фішку.
    [leaves-castle] Нападник не виходить із замку.
    [enters-castle] Захисник не заходить у замок.
    [occupied] Ця клітинка зайнята.
    [outward] Нападник не ходить від центру.
    [no-victim] Стрибати можна лише через чужу фішку.
    [neutral-victim] Фішку в нейтральній зоні не можна бити чи перестрибувати.
    [neutral-limit] Нападників у нейтральній зоні не може бути більше, ніж усіх захисників.
   *[too-far] Ідіть на сусідню клітинку (не навскіс) або стрибайте через одну чужу фішку.
}
