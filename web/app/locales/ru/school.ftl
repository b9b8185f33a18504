## The players of one device

players = Игроки
players-summary = Свои успехи у каждого ребёнка на этом устройстве.
players-empty = Дайте каждому ребёнку имя и картинку — и у каждого будут свои уроки, задачи и партии. Пароль не нужен. Всё, что уже есть на устройстве, достанется первому игроку.
players-add = Добавить игрока
players-no-name = Сначала введите имя.
players-added = { $known ->
    [0] Добавлено: { $name }.
   *[other] Игрок { $name } уже есть. Картинка изменена.
}
players-picture = Картинка
picture-name = { $name ->
    [fox] Лиса
    [cat] Кот
    [dog] Собака
    [rabbit] Кролик
    [panda] Панда
    [lion] Лев
    [frog] Лягушка
    [owl] Сова
    [whale] Кит
    [turtle] Черепаха
    [butterfly] Бабочка
   *[rocket] Ракета
}
players-progress = Успехи всех игроков
players-column = { $column ->
    [player] Игрок
    [lessons] Уроки
    [puzzles] Задачи, рейтинг
   *[games] Последние партии
}
players-outcome = { $outcome ->
    [win] Победа
    [loss] Поражение
    [draw] Ничья
   *[decided] Сыграна
}
players-level = уровень { $level }
players-when = { DATETIME($date, dateStyle: "medium") }
who-change = Сменить

## A teacher's sets

sets = Задания для учеников
sets-summary = Домашняя работа по ссылке, на бумаге или на проекторе.
sets-empty = Задание — это список позиций, каждая с вопросом. Отправьте его ученикам ссылкой или QR-кодом, распечатайте или покажите классу. Учётная запись не нужна.
set-new = Новое задание
set-untitled = Задание без названия
set-title = Название
set-counts = Позиций: { $tasks }. Результатов: { $results }.
set-missing = Этого задания нет на устройстве. Чтобы передать задание, нажмите «Отправить ученикам».
set-positions = Позиции: { $count } из { $most }
set-add-to = Добавить в задание для учеников
set-from-puzzles = Добавить задачи
set-from-editor = Из редактора
set-from-game = Из партии
set-from-explained = В редакторе или на вкладке «Доска» в анализе партии выберите «Добавить в задание для учеников».
set-hardness = Сложность
set-hardness-choice = { $step ->
    [0] Полегче
    [1] Средние
   *[2] Потруднее
}
set-how-many = Сколько
set-unready = Задание можно будет отправить, когда в каждой позиции будет верный ход.
set-fixed = Уже есть результаты, поэтому позиции и ответы не меняются. Копию менять можно.
set-copy = Сделать копию
set-delete-title = Удалить это задание и его результаты?
set-send = Отправить ученикам
set-link = Ссылка на задание
set-code-explained = Ученики могут отсканировать этот код камерой.
set-code-too-long = Эта ссылка слишком длинна для QR-кода. С более короткими вопросами она поместится.
set-trust = Всё держится на доверии: ответы содержатся в ссылке, и ничто не мешает ученику начать заново или воспользоваться помощью.
set-bad-link = { $fault ->
    [too-large] Эта ссылка слишком велика для задания, поэтому она не открыта. Попросите прислать её ещё раз.
    [newer] Эта ссылка создана более новой версией. Перезагрузите страницу, когда будет интернет.
   *[damaged] Эта ссылка повреждена или обрезана. Попросите прислать её целиком.
}
set-results = Результаты
set-column = { $column ->
    [pupil] Ученик
    [score] Верно
   *[tasks] С первой попытки
}
set-hardest = Больше всего ошибок в позиции { $number }: { $count }.
set-enter-code = Ввести код ученика
set-pupil = Имя ученика
set-code-or-link = Код или ссылка
set-bad-code = Это не результат этого задания. Возможно, в коде опечатка, или позиции либо ответы изменились после отправки.
set-worksheet = Лист для печати
worksheet-name = Имя:
worksheet-answer = Ответ:
worksheet-key = Ответы: { $title }
task-title = Позиция { $number } из { $total }
task-tap = { side } ходят. Коснитесь каждого верного хода.
task-question = Вопрос, если не «Найдите лучший ход»
task-right = Верно: { $moves }
task-unready = Ещё нет верного хода
task-worse = Ход { $square } не лучший: по оценке движка, { $best } лучше примерно на { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[other] { $count } фишек
}.
task-as-good = По оценке движка, ход { $square } не хуже, но он не будет засчитан.
task-raise = Поднять позицию { $number }
task-remove = Удалить позицию { $number }
task-remove-title = Удалить позицию { $number }?
task-outcome = { $right ->
    [0] Позиция { $number }: ошибка
   *[other] Позиция { $number }: верно
}

## A pupil's side

homework = Домашняя работа
homework-send = Отправьте учителю
homework-code = Назовите учителю этот код или отправьте ссылку ниже:
homework-name = Ваше имя для ссылки
homework-link = Ссылка на ваш результат
homework-again = Начать заново
homework-again-explained = Этот результат исчезнет с устройства, поэтому сначала отправьте его. Тогда задание сможет выполнить другой ученик.
projector = Проектор
projector-wipe = Стереть пометки
projector-full = Во весь экран
