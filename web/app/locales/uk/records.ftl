details = Деталі
details-event = Турнір
details-date = Дата
details-on-board = Як на дошці
details-tags = Мітки через кому
details-tags-limit = Партія може мати { $count } міток, до { $length } літер кожна.
details-played-here = Цю партію зіграно тут, тому її гравців і результат змінити не можна.
details-save = Зберегти
sheet = Ввести бланк партії
sheet-entry = Спосіб введення
sheet-entry-choice = { $choice ->
    [type] Вводити номери
   *[tap] Торкатися по черзі
}
sheet-begin = { $entry ->
    [type] Введіть номер кожного ходу в його клітинку. Після двох цифр курсор іде далі.
   *[tap] Торкайтеся клітинок у порядку ходів. Повторний дотик стирає номер.
}
sheet-square = { $square }, { $number ->
    [0] порожньо
   *[other] хід { $number }
}
sheet-legal = { $count ->
    [0] Поки немає жодного правильного ходу.
   *[other] За правилами до ходу { $count } включно.
}
sheet-completions = { $count ->
    [1] До решти підходить один варіант
   *[other] Варіантів, що підходять до решти: { $count }
}
sheet-number = { $number } на { $square }
sheet-renumbered = ще номерів змінено: { $count }
sheet-more = Ці { $count } змінюють найменше. Впишіть ще номери, щоб варіантів стало менше.
print = Друк
print-title = Бланк партії
print-link = Надрукувати або зберегти бланк партії
print-review = Розберіть партію, щоб додати її ключові моменти
print-accuracy = Точність: чорні { $black }, білі { $white }.
print-moments = Ключові моменти
print-move = { $number }. { side } { $square }.
