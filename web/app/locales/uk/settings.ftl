settings = Налаштування
settings-game = Гра
settings-game-explained = Новий рівень діє одразу. Якщо ви вже зробили хід, решта змін зачекає до наступної партії.
opponent = Суперник
opponent-choice = { $choice ->
    [computer] Комп’ютер
   *[friend] Друг поруч
}
level-name = { $level } – { $level ->
    [0] Малюк
    [1] Перші кроки
    [2] Початківець
    [3] Аматор
    [4] Ентузіаст
    [5] Клубний гравець
    [6] Сильний гравець
    [7] Експерт
    [8] Майстер
    [9] Чемпіон
   *[10] На повну силу
}
my-colour = Мій колір
my-colour-choice = { $choice ->
    [black] Чорні
    [white] Білі
   *[random] Навмання
}
start-position = Початкова позиція
start-position-choice = { $choice ->
    [usual] Звичайна
   *[balanced] Випадкова рівна
}
clock-explained = Годинник рушає з першим ходом і стоїть, поки ви на іншому екрані.
increment = Додавання часу
increment-seconds = { $count ->
    [0] Немає
   *[other] +{ $count } с за хід
}
settings-hints = Підказки
hints-legal = Можливі ходи
hints-flips = Фішки, які переверне хід
hints-best = Найкращий хід на запит
hints-values = Оцінка кожного ходу
hints-values-explained = Оцінка показує, на яку перевагу у фішках можна розраховувати наприкінці партії. Точні оцінки підкреслено.
audience-choice = { $choice ->
    [off] Вимкнено
    [both] Увімкнено
    [black] Лише чорним
   *[white] Лише білим
}
settings-look = Вигляд і звук
theme = Тема
theme-choice = { $choice ->
    [system] Авто
    [light] Світла
   *[dark] Темна
}
board-theme = Дошка
board-theme-choice = { $choice ->
    [green] Зелена
    [blue] Синя
    [wood] Дерево
   *[slate] Графіт
}
disc-theme = Фішки
disc-theme-choice = { $choice ->
    [classic] Класичні
    [gold] Золоті й чорні
   *[flat] Пласкі
}
coordinates = Координати
sound = Звук
language = Мова
language-automatic = Автоматично
settings-storage = Сховище
storage-used = Реверсі займає тут { $size } МБ. { $kept ->
    [0] Браузер може стерти ці дані, якщо забракне місця.
   *[other] Браузер пообіцяв їх зберігати.
}
handicap = { $opponent ->
    [computer] Фора мені
   *[friend] Фора чорним
}
handicap-corners = { $count ->
    [0] Без фори
    [one] { $count } кут
    [few] { $count } кути
   *[many] { $count } кутів
}
pace = Темп комп’ютера та фішок
pace-choice = { $choice ->
    [quick] Швидко
    [slow] Повільно
   *[normal] Звичайно
}
