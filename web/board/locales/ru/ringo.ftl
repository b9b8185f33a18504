## Ringo. A `$cell`, `$from` or `$to` is a name such as b6. The castle is k0.

ringo-board = Доска для ринго
ringo-cell = { $cell }, { $content ->
    [attacker] нападающий
    [defender] защитник
    [target] возможный ход
   *[empty] пусто
}
ringo-castle = Замок. Нападающих в нём: { $count }.
ringo-neutral = Нейтральная зона.
ringo-can-move = Может ходить.
# Two short rows in a corner of the board.
ringo-zone =
    Нейтр. зона
    { $count } из { $limit }
ringo-summary = { side }: { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
   *[many] { $count } фишек
}
ringo-moved = { side } пошли с { $from } на { $to }.
ringo-captured = { side } прыгнули с { $from } на { $to } и побили { $cell }.
ringo-end = { $reason ->
    [castle] В замке двое нападающих.
    [captured] Остался только один нападающий.
    [blocked] Нападающим некуда ходить.
    [repetition] Позиция возникла в третий раз.
   *[no-progress] Нападающие не продвинулись за 50 ходов.
}
ringo-repeating = Позиция повторяется. Возникнет в третий раз — победят защитники.
ringo-few-turns = Осталось ходов на шаг к центру или взятие: { $count }. Иначе победят защитники.
ringo-illegal = { $rule ->
    [no-piece] Сначала выберите свою фишку.
    [leaves-castle] Нападающий не выходит из замка.
    [enters-castle] Защитник не входит в замок.
    [occupied] Эта клетка занята.
    [outward] Нападающий не ходит от центра.
    [no-victim] Прыгать можно только через чужую фишку.
    [neutral-victim] Фишку в нейтральной зоне нельзя бить или перепрыгивать.
    [neutral-limit] Нападающих в нейтральной зоне не может быть больше, чем всех защитников.
   *[too-far] Идите на соседнюю клетку (не по диагонали) или прыгайте через одну чужую фишку.
}
