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
puzzle-unsound = За цим посиланням не задача: потрібна позиція, де не більше ніж 20 порожніх клітинок, а той, чий хід, може виграти.
puzzle-next = Наступна задача
puzzle-reveal = Показати хід
puzzle-share = Поділитися задачею
puzzle-link = Посилання на задачу
puzzle-theme = Тема
theme-name = { $theme ->
    [any] Усі теми
    [corner] Кути
    [pass] Вимушений пас
    [parity] Парність
    [stable] Стабільні фішки
    [mobility] Мобільність
    [sacrifice] Жертва кута
   *[counting] Підрахунок
}
