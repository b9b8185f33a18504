line-move = { $side ->
    [black] чорні
   *[white] білі
} { $square }
line-pass = { $side ->
    [black] чорні
   *[white] білі
} пасують
line-out-of-discs = { $side ->
    [black] чорні
   *[white] білі
} виставили всі фішки
line-then = { $before }, { $next }
line-empty = жодного ходу

reason-none = Простого пояснення я не бачу. Імовірне продовження: { $line }.
reason-wipe-out = Після { $line } у { $side ->
    [black] чорних
   *[white] білих
} не лишається жодної фішки.
reason-corner-at-once = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} займають кут { $corner }.
reason-corner = { side } здобувають кут { $corner }: { $line }.
reason-x-square = { $square } — це X-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-c-square = { $square } — це C-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-pass = Після { $line } { $side ->
    [black] чорні
   *[white] білі
} не мають ходу й мусять пасувати.
reason-wedge = { side } вбивають клин на { $square }, між двома фішками на краю: { $line }.
reason-parity = { $count ->
    [1] { side } забирають ізольовану клітинку { $squares }.
   *[other] { side } ходять останніми у виділеній області, а фішки, перевернуті там наприкінці, зазвичай уже не змінюють кольору.
}
reason-reserve-spent = { side } не могли піти на { $square }, тож із цим ходом можна було зачекати. Запасний хід краще приберегти на потім.
reason-tempo = Після { $line } { $side ->
    [black] чорним
   *[white] білим
} доведеться першими ходити в іншому місці.
reason-replies = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мають на вибір { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
# Own is the named side's count, and other is its opponent's.
reason-count = { $kind ->
    [stable] Стабільні фішки вже неможливо перевернути. Після { $line } у { $side ->
        [black] чорних
       *[white] білих
    } їх { $own }, а в суперника — { $other }.
    [mobility] Вибір звужується: після { $line } у { $side ->
        [black] чорних
       *[white] білих
    } { $own ->
        [one] { $own } хід
        [few] { $own } ходи
       *[many] { $own } ходів
    }, а в суперника — { $other }.
   *[frontier] Фішки біля порожніх клітинок дають суперникові ходи. Після { $line } у { $side ->
        [black] чорних
       *[white] білих
    } таких фішок { $own }, а в суперника — { $other }.
}
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = З ходом { $square } було б { $own } проти { $other }.
better-replies = Після { $square } — лише { $count }.
better-reverse = З ходом { $square } усе навпаки.
better-wipe-out = { side } могли забрати всі фішки: { $line }.
better-corner-at-once = { side } могли зайняти кут { $corner }.
better-corner = { side } могли здобути кут { $corner }: { $line }.
better-pass = Після { $line } { $side ->
    [black] чорним
   *[white] білим
} довелося б пасувати.
better-reserve = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мали б запасний хід на { $reserve }, куди суперник піти не може.

coach = Тренер
coach-setting = Тренер у моїх партіях: попередження та покрокові підказки
coach-warning = Обережно: до кінця партії хід { $square } коштуватиме приблизно { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}.
coach-why = Чому?
coach-take-back = Скасувати
coach-play-on = Грати далі
coach-more = { $step ->
    [1] Де шукати?
   *[other] Показати хід
}
coach-area = Шукайте в { $area ->
    [top-left] лівій верхній
    [top-right] правій верхній
    [bottom-left] лівій нижній
   *[bottom-right] правій нижній
} чверті дошки.
idea = { $idea ->
    [wipe-out] Тут хтось може втратити всі фішки. Шукайте хід, яким ви випередите суперника.
    [corner] Іде боротьба за кут. Шукайте хід, який здобуває кут або не віддає жодного.
    [beside-corner] Уникайте клітинок біля порожнього кута.
    [pass] У когось от-от закінчаться ходи. Подбайте, щоб не у вас.
    [wedge] Стежте за краями: не лишайте проміжку, куди суперник зможе вбити клин.
    [parity] Порахуйте порожні клітинки в кожній області й намагайтеся зробити там останній хід.
    [reserve] Шукайте клітинки, куди можете піти лише ви. Створюйте нові запасні ходи й бережіть ті, що маєте.
    [tempo] Завершіть боротьбу на одній ділянці так, щоб суперник мусив першим ходити в іншому місці.
    [stable] Шукайте хід, який веде до стабільних фішок — тих, що вже неможливо перевернути.
    [mobility] Залиште суперникові мало ходів, а собі — багато.
    [frontier] Шукайте тихий хід — такий, що перевертає мало фішок біля порожніх клітинок.
    [forced] Тут у вас лише один хід.
    [any] Тут усі ваші ходи приблизно рівноцінні.
   *[counting] Однієї ідеї тут замало. Переберіть подумки всі ходи й найкращу відповідь на кожен.
}
hints-stable = Стабільні фішки
hints-danger = Небезпечні клітинки
hints-reserve = Запасні ходи
hints-replies = Відповіді на кожен хід
hints-overlays-explained = Щит позначає фішку, яку вже неможливо перевернути, смужки — хід біля порожнього кута, ромб — хід, який є лише у вас. Число — це кількість відповідей: наведіть на нього вказівник, щоб їх побачити.
