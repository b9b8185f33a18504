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

## One short sentence for a beginner. Played is their move, and square the one that the sentence is about.

remark = { $kind ->
    [wipe-out] После { $played } соперник может забрать все ваши фишки.
    [missed-wipe-out] Другой ход позволяет забрать все фишки на доске.
    [corner-at-once] Ход { $played } позволяет сопернику сразу взять угол { $square }.
    [corner] Ход { $played } позволяет сопернику через несколько ходов взять угол { $square }.
    [missed-corner-at-once] Вы могли взять угол { $square }, а угол уже не перевернуть.
    [missed-corner] Другой ход ведёт вас к углу { $square }, который уже не перевернуть.
    [beside-corner] Клетка { $played } — рядом с пустым углом { $square }: так сопернику легче его взять.
    [pass] После { $played } у вас скоро кончатся ходы, и придётся пропустить ход.
    [missed-pass] Другой ход скоро оставляет соперника без ходов, и вы ходите дважды.
    [wedge] Ход { $played } позволяет сопернику встать между вашими фишками на краю, на { $square }.
    [parity] Старайтесь ходить последним в области у { $square }: после { $played } это сделает соперник.
    [lone-square] После { $played } отдельная пустая клетка { $square } достанется сопернику, а не вам.
    [spare] На { $played } могли пойти только вы: берегите такой ход, пока есть другие хорошие.
    [missed-spare] Другой ход даёт вам запасной ход на { $square }, куда соперник пойти не может.
    [tempo] После { $played } именно вам первым придётся уйти с этого участка.
    [stable] Ход { $played } даёт сопернику фишки, которые вы уже не перевернёте.
    [missed-stable] Другой ход даёт вам больше фишек, которые уже не перевернуть.
    [replies] Ход { $played } даёт сопернику слишком большой выбор: оставляйте ему меньше ходов.
    [few-moves] После { $played } и ответа у вас меньше ходов: берегите свой выбор.
    [outside] Ход { $played } переворачивает фишки у пустых клеток и открывает сопернику ходы.
    [fewer-later] После { $played } у вас скоро будет меньше ходов: берегите свой выбор.
    [replies-later] После { $played } у соперника скоро будет больше ходов: оставляйте ему меньше.
    [outside-later] После { $played } больше ваших фишек окажется снаружи: держитесь внутри.
    [their-outside] Другой ход вытесняет соперника наружу, а внутри быть лучше.
   *[counting] Ход { $played } упускает лучший результат: переберите в уме ходы и ответы.
}
