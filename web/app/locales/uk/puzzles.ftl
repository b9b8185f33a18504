puzzles = Задачі
daily = Задача дня
# Solved is 1 or 0.
daily-state = { $solved ->
    [0] Щодня нова, одна для всіх.
   *[other] Сьогодні розв’язано.
}{ $streak ->
    [0] { "" }
   *[other] { " " }Днів поспіль: { $streak }.
}
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-win = { $count ->
    [0] { side } ходять і виграють.
    [1] { side } ходять і виграють. До перемоги веде лише один хід.
   *[other] { side } ходять і виграють. Виграшних ходів: { $count }.
}
puzzle-go-on = Поки що правильно. Дограйте до кінця.
puzzle-loses = { $count ->
    [0] Хід { $square } дає лише нічию.
   *[other] Хід { $square } веде до поразки з різницею { $count ->
        [one] { $count } фішка
        [few] { $count } фішки
       *[many] { $count } фішок
    }.
}
puzzle-loses-tie = Хід { $square } дає рівний рахунок, а за правилами з коробки це перемога білих.
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Розв’язано! Ви перемогли з рахунком { $own }:{ $other }.
   *[other] Ви перемогли з рахунком { $own }:{ $other }.
}
puzzle-boxed-tie = За правилами з коробки це перемога білих.
puzzle-again = Ця задача ще повернеться, щоб ви спробували знову.
puzzle-about = Складність: { $rating }. Тема: { $themes }.
puzzle-unsound = За цим посиланням не задача: воно пошкоджене, або той, чий хід, не може виграти це закінчення.
puzzle-next = Наступна задача
puzzle-reveal = Показати хід
puzzle-share = Поділитися задачею
puzzle-link = Посилання на задачу
puzzle-theme = Тема
theme-name = { $theme ->
    [any] Усі теми
    [starter] Перші задачі
    [opening] Дебют
    [corner] Кути
    [quiet] Тихі ходи
    [tempo] Темп
    [wedge] Клин
    [pass] Вимушений пас
    [parity] Парність
    [stable] Стабільні фішки
    [mobility] Мобільність
    [sacrifice] Жертва кута
   *[counting] Підрахунок
}
starter-summary = По одному легкому ходу.
task = { side } ходять. { $question }
puzzle-question = { $kind ->
    [two-ways] Переверніть фішки одразу у двох напрямках.
    [takes-corner] Візьміть кут.
    [safe] Не віддайте кут.
    [no-reply] Залиште суперника без ходу.
    [win] Знайдіть єдиний виграшний хід.
   *[best] Знайдіть найкращий хід.
}
puzzle-look = { $theme ->
    [corner] Один із ходів веде вас до кута.
    [quiet] Шукайте хід, що перевертає лише внутрішні фішки.
    [tempo] Лишіть за собою останнє слово на одній ділянці.
    [wedge] Шукайте проміжок між двома фішками суперника на краю.
    [parity] Порахуйте порожні клітинки в кожній області й ходіть там останнім.
   *[mobility] Залиште суперникові мало ходів.
}
puzzle-why = { $kind ->
    [two-ways] Він замикає кілька ліній, і всі вони перевертаються.
    [safe] Хід біля порожнього кута віддав би цей кут.
    [no-reply] Суперник пропускає хід, і ви ходите знову.
    [takes-corner] { $played } — це кут, а кут уже не перевернути.
    [wins-corner] За найкращої гри хід { $played } веде вас до кута { $square }.
    [guards-corner] Хід { $played } не пускає суперника в кут, який віддав би хід { $square }.
    [forces-pass] Після { $played } у суперника закінчуються ходи, і він пасує.
    [avoids-pass] Після { $square } вам довелося б пасувати, а { $played } зберігає вам ходи.
    [parity] Хід { $played } дає вам останній хід в області клітинки { $square }.
    [tempo] Після { $played } суперник першим іде з цієї ділянки.
    [gains-stable] Хід { $played } дає вам більше стабільних фішок, ніж { $square }.
    [denies-stable] Хід { $played } дає суперникові менше стабільних фішок, ніж { $square }.
    [replies] Хід { $played } лишає суперникові менше ходів, ніж { $square }: лише { $count }.
    [choices] Після { $played } вибір ходів вигідніший для вас, ніж після { $square }.
    [quiet] { $played } — тихий хід: він перевертає лише внутрішні фішки.
    [wedge] { $played } — це клин між двома фішками суперника на краю.
   *[counting] Це видно лише з підрахунку: { $played } виграє з різницею { $count }, а { $square } — ні.
}
