line-move = { $side ->
    [black] чёрные
   *[white] белые
} { $square }
line-pass = { $side ->
    [black] чёрные
   *[white] белые
} пасуют
line-out-of-discs = { $side ->
    [black] чёрные
   *[white] белые
} выставили все фишки
line-then = { $before }, { $next }
line-empty = ни одного хода

reason-none = Простого объяснения я не вижу. Вероятное продолжение: { $line }.
reason-wipe-out = { side } теряют все фишки: { $line }.
reason-corner-at-once = После { $square } { $side ->
    [black] чёрные
   *[white] белые
} занимают угол { $corner }.
reason-corner = { side } получают угол { $corner }: { $line }.
reason-x-square = { $square } — это X-клетка: фишка на ней может открыть сопернику путь в пустой угол { $corner }.
reason-c-square = { $square } — это C-клетка: фишка на ней может открыть сопернику путь в пустой угол { $corner }.
reason-pass = { side } остаются без хода и пасуют: { $line }.
reason-wedge = { side } вбивают клин на { $square }, между двумя фишками на краю: { $line }.
reason-parity = { $count ->
    [1] { side } забирают изолированную клетку { $square }.
   *[other] { side } ходят последними в выделенной области, а фишки, перевёрнутые там в конце, обычно уже не меняют цвет.
}
reason-reserve-spent = { side } не могли пойти на { $square }, так что с этим ходом можно было подождать. Запасной ход лучше приберечь на потом.
reason-tempo = { side } первыми ходят в стороне от этой борьбы: { $line }.
reason-replies = После { $square } у { $side ->
    [black] чёрных
   *[white] белых
} на выбор { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}.
reason-stable-given = Стабильные фишки уже невозможно перевернуть. У { $side ->
    [black] чёрных
   *[white] белых
} их будет не меньше { $count }: { $line }.
reason-stable-missed = Стабильные фишки уже невозможно перевернуть. У { $side ->
    [black] чёрных
   *[white] белых
} их { $count ->
    [0] не будет
   *[other] будет не больше { $count }
}: { $line }.
reason-mobility = { $stand ->
    [ahead] У { $side ->
        [black] чёрных
       *[white] белых
    } меньший перевес в выборе, { $own ->
        [one] { $own } ход
        [few] { $own } хода
       *[many] { $own } ходов
    } против { $other }
    [level] У { $side ->
        [black] чёрных
       *[white] белых
    } нет перевеса в выборе, ходов поровну, по { $own }
   *[behind] У { $side ->
        [black] чёрных
       *[white] белых
    } выбор меньше, { $own ->
        [one] { $own } ход
        [few] { $own } хода
       *[many] { $own } ходов
    } против { $other }
}: { $line }.
reason-frontier = Фишки рядом с пустыми клетками дают сопернику ходы. { $stand ->
    [ahead] Перевес { $side ->
        [black] чёрных
       *[white] белых
    } мог быть больше, чем { $own } против { $other }
    [level] У { $side ->
        [black] чёрных
       *[white] белых
    } их не меньше, по { $own }
   *[behind] У { $side ->
        [black] чёрных
       *[white] белых
    } их больше, { $own } против { $other }
}: { $line }.
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = При ходе { $square } было бы { $own } против { $other }.
better-at-most = { $count ->
    [0] При ходе { $square } не было бы ни одной.
   *[other] При ходе { $square } было бы не больше { $count }.
}
better-at-least = При ходе { $square } было бы не меньше { $count }.
better-replies = { $count ->
    [0] После { $square } — ни одного.
   *[other] После { $square } — только { $count }.
}
better-reverse = При ходе { $square } всё наоборот.
better-wipe-out = { side } могли забрать все фишки: { $line }.
better-corner-at-once = { side } могли занять угол { $corner }.
better-corner = { side } могли получить угол { $corner }: { $line }.
better-pass = { $side ->
    [black] Чёрных
   *[white] Белых
} можно было заставить пасовать: { $line }.
better-reserve = После { $square } у { $side ->
    [black] чёрных
   *[white] белых
} был бы запасной ход на { $reserve }, куда соперник пойти не может.

coach = Тренер
coach-setting = Тренер в моих партиях: предупреждения и пошаговые подсказки
coach-warning = Осторожно: к концу партии ход { $square } потеряет примерно { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}.
coach-why = Почему?
coach-take-back = Отменить
coach-play-on = Продолжить
coach-more = { $step ->
    [1] Где искать?
   *[other] Показать ход
}
coach-area = Ищите в { $area ->
    [top-left] левой верхней
    [top-right] правой верхней
    [bottom-left] левой нижней
   *[bottom-right] правой нижней
} четверти доски.
coach-idea = { $idea ->
    [wipe-out] Здесь кто-то может потерять все фишки. Ищите ход, который забирает все чужие или бережёт ваши.
    [corner] Идёт борьба за угол. Просчитайте, кому он достанется после каждого хода.
    [beside-corner] Избегайте клеток рядом с пустым углом.
    [pass] У кого-то вот-вот закончатся ходы. Позаботьтесь, чтобы не у вас.
    [wedge] Следите за краями: не оставляйте промежутка, куда соперник сможет вбить клин.
    [parity] Посчитайте пустые клетки в каждой области и постарайтесь сделать там последний ход.
    [reserve] Ищите клетки, куда можете пойти только вы. Создавайте новые запасные ходы и берегите те, что есть.
    [tempo] Завершите борьбу на одном участке так, чтобы сопернику пришлось первым ходить в другом месте.
    [stable] Ищите ход, который ведёт к стабильным фишкам — тем, что уже невозможно перевернуть.
    [mobility] Оставьте сопернику мало ходов, а себе — много.
    [frontier] Стремитесь, чтобы рядом с пустыми клетками осталось мало ваших фишек.
    [forced] Здесь у вас только один ход.
    [any] Здесь все ваши ходы примерно равноценны.
   *[counting] Одной идеей здесь не обойтись. Переберите в уме все ходы и лучший ответ на каждый.
}
hints-stable = Стабильные фишки
hints-danger = Опасные клетки
hints-reserve = Запасные ходы
hints-replies = Ответы на каждый ход
hints-overlays-explained = Щитом отмечена фишка, которая наверняка уже не перевернётся, треугольником — ход рядом с пустым углом, ромбом — ход, который есть только у вас. Число — это количество ответов: наведите на него указатель, чтобы их увидеть.
