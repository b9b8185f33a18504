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
reason-wipe-out = { side } втрачають усі фішки: { $line }.
reason-corner-at-once = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} займають кут { $corner }.
reason-corner = { side } здобувають кут { $corner }: { $line }.
reason-x-square = { $square } — це X-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-c-square = { $square } — це C-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-pass = { side } лишаються без ходу й мусять пасувати: { $line }.
reason-wedge = { side } вбивають клин на { $square }, між двома фішками на краю: { $line }.
reason-parity = { $count ->
    [1] { side } забирають ізольовану клітинку { $square }.
   *[other] { side } ходять останніми у виділеній області, а фішки, перевернуті там наприкінці, зазвичай уже не змінюють кольору.
}
reason-reserve-spent = { side } не могли піти на { $square }, тож із цим ходом можна було зачекати. Запасний хід краще приберегти на потім.
reason-tempo = { side } першими ходять осторонь цієї боротьби: { $line }.
reason-replies = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мають на вибір { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
reason-stable-given = Стабільні фішки вже неможливо перевернути. У { $side ->
    [black] чорних
   *[white] білих
} їх буде щонайменше { $count }: { $line }.
reason-stable-missed = Стабільні фішки вже неможливо перевернути. У { $side ->
    [black] чорних
   *[white] білих
} їх { $count ->
    [0] не буде
   *[other] буде щонайбільше { $count }
}: { $line }.
reason-mobility = { $stand ->
    [ahead] { side } мають меншу перевагу у виборі, { $own ->
        [one] { $own } хід
        [few] { $own } ходи
       *[many] { $own } ходів
    } проти { $other }
    [level] { side } не мають переваги у виборі, ходів порівну, по { $own }
   *[behind] { side } мають менший вибір, { $own ->
        [one] { $own } хід
        [few] { $own } ходи
       *[many] { $own } ходів
    } проти { $other }
}: { $line }.
reason-frontier = Фішки біля порожніх клітинок дають суперникові ходи. { $stand ->
    [ahead] Перевага { $side ->
        [black] чорних
       *[white] білих
    } могла бути більшою, ніж { $own } проти { $other }
    [level] У { $side ->
        [black] чорних
       *[white] білих
    } їх не менше, по { $own }
   *[behind] У { $side ->
        [black] чорних
       *[white] білих
    } їх більше, { $own } проти { $other }
}: { $line }.
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = З ходом { $square } було б { $own } проти { $other }.
better-at-most = { $count ->
    [0] З ходом { $square } не було б жодної.
   *[other] З ходом { $square } було б щонайбільше { $count }.
}
better-at-least = З ходом { $square } було б щонайменше { $count }.
better-replies = { $count ->
    [0] Після { $square } — жодного.
   *[other] Після { $square } — лише { $count }.
}
better-reverse = З ходом { $square } усе навпаки.
better-wipe-out = { side } могли забрати всі фішки: { $line }.
better-corner-at-once = { side } могли зайняти кут { $corner }.
better-corner = { side } могли здобути кут { $corner }: { $line }.
better-pass = { $side ->
    [black] Чорних
   *[white] Білих
} можна було змусити пасувати: { $line }.
better-reserve = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мали б запасний хід на { $reserve }, куди суперник піти не може.
