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
