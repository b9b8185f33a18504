settings = Настройки
settings-game = Игра
settings-game-explained = Новый уровень действует сразу. Если вы уже сделали ход, остальные изменения подождут до следующей партии.
opponent = Соперник
opponent-choice = { $choice ->
    [computer] Компьютер
   *[friend] Друг рядом
}
level-name = { $level } – { $level ->
    [0] Малыш
    [1] Первые шаги
    [2] Новичок
    [3] Любитель
    [4] Энтузиаст
    [5] Клубный игрок
    [6] Сильный игрок
    [7] Эксперт
    [8] Мастер
    [9] Чемпион
   *[10] В полную силу
}
my-colour = Мой цвет
my-colour-choice = { $choice ->
    [black] Чёрные
    [white] Белые
   *[random] Наугад
}
start-position = Начальная позиция
start-position-choice = { $choice ->
    [usual] Обычная
   *[balanced] Случайная равная
}
clock-explained = Часы идут с первого хода и стоят, пока вы на другом экране.
increment = Добавка времени
increment-seconds = { $count ->
    [0] Нет
   *[other] +{ $count } с за ход
}
settings-hints = Подсказки
hints-legal = Возможные ходы
hints-flips = Фишки, которые перевернёт ход
hints-best = Лучший ход по запросу
hints-values = Оценка каждого хода
hints-values-explained = Оценка показывает, на какой перевес в фишках можно рассчитывать в конце партии. Точные оценки подчёркнуты.
audience-choice = { $choice ->
    [off] Выключено
    [both] Включено
    [black] Только чёрным
   *[white] Только белым
}
settings-look = Оформление и звук
theme = Тема
theme-choice = { $choice ->
    [system] Авто
    [light] Светлая
   *[dark] Тёмная
}
board-theme = Доска
board-theme-choice = { $choice ->
    [green] Зелёная
    [blue] Синяя
    [wood] Дерево
   *[slate] Графит
}
disc-theme = Фишки
disc-theme-choice = { $choice ->
    [classic] Классика
    [gold] Золотые и чёрные
   *[flat] Плоские
}
coordinates = Координаты
sound = Звук
language = Язык
language-automatic = Автоматически
settings-storage = Хранилище
storage-used = Реверси занимает здесь { $size } МБ. { $kept ->
    [0] Браузер может стереть эти данные, если не хватит места.
   *[other] Браузер обещал их хранить.
}
handicap = { $opponent ->
    [computer] Фора мне
   *[friend] Фора чёрным
}
handicap-corners = { $count ->
    [0] Без форы
    [one] { $count } угол
    [few] { $count } угла
   *[many] { $count } углов
}
pace = Темп компьютера и фишек
pace-choice = { $choice ->
    [quick] Быстро
    [slow] Медленно
   *[normal] Обычно
}
