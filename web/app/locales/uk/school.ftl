## The players of one device

players = Гравці
players-summary = Свій поступ для кожної дитини на цьому пристрої.
players-empty = Дайте кожній дитині ім’я та картинку — і в кожної будуть свої уроки, задачі й партії. Пароль не потрібен. Усе, що вже є на пристрої, дістанеться першому гравцеві.
players-add = Додати гравця
players-no-name = Спершу введіть ім’я.
players-added = { $known ->
    [0] Додано: { $name }.
   *[other] Гравець { $name } уже є. Картинку змінено.
}
players-picture = Картинка
picture-name = { $name ->
    [fox] Лисиця
    [cat] Кіт
    [dog] Собака
    [rabbit] Кролик
    [panda] Панда
    [lion] Лев
    [frog] Жаба
    [owl] Сова
    [whale] Кит
    [turtle] Черепаха
    [butterfly] Метелик
   *[rocket] Ракета
}
players-progress = Поступ усіх гравців
players-column = { $column ->
    [player] Гравець
    [lessons] Уроки
    [puzzles] Задачі, рейтинг
   *[games] Останні партії
}
players-outcome = { $outcome ->
    [win] Перемога
    [loss] Поразка
    [draw] Нічия
   *[decided] Зіграно
}
players-level = рівень { $level }
players-when = { DATETIME($date, dateStyle: "medium") }
who-change = Змінити

## A teacher's sets

sets = Завдання для учнів
sets-summary = Домашня робота за посиланням, на папері чи на проєкторі.
sets-empty = Завдання — це список позицій, кожна із запитанням. Надішліть його учням посиланням чи QR-кодом, надрукуйте або покажіть класу. Обліковий запис не потрібен.
set-new = Нове завдання
set-untitled = Завдання без назви
set-title = Назва
set-counts = Позицій: { $tasks }. Результатів: { $results }.
set-missing = Цього завдання немає на пристрої. Щоб передати завдання, натисніть «Надіслати учням».
set-positions = Позиції: { $count } із { $most }
set-add-to = Додати до завдання для учнів
set-from-puzzles = Додати задачі
set-from-editor = З редактора
set-from-game = З партії
set-from-explained = У редакторі або на вкладці «Дошка» в аналізі партії виберіть «Додати до завдання для учнів».
set-hardness = Складність
set-hardness-choice = { $step ->
    [0] Легші
    [1] Середні
   *[2] Важчі
}
set-how-many = Скільки
set-unready = Завдання можна буде надіслати, коли в кожній позиції буде правильний хід.
set-fixed = Уже є результати, тож позиції та відповіді не змінюються. Копію змінювати можна.
set-copy = Зробити копію
set-delete-title = Видалити це завдання та його результати?
set-send = Надіслати учням
set-link = Посилання на завдання
set-code-explained = Учні можуть відсканувати цей код камерою.
set-code-too-long = Це посилання задовге для QR-коду. З коротшими запитаннями воно вміститься.
set-trust = Усе тримається на довірі: відповіді містяться в посиланні, і ніщо не заважає учневі почати знову чи скористатися допомогою.
set-bad-link = { $fault ->
    [too-large] Це посилання завелике для завдання, тому його не відкрито. Попросіть надіслати його ще раз.
    [newer] Це посилання створене новішою версією. Перезавантажте сторінку, коли буде інтернет.
   *[damaged] Це посилання пошкоджене або обрізане. Попросіть надіслати його повністю.
}
set-results = Результати
set-column = { $column ->
    [pupil] Учень
    [score] Правильно
   *[tasks] З першої спроби
}
set-hardest = Найбільше помилок у позиції { $number }: { $count }.
set-enter-code = Ввести код учня
set-pupil = Ім’я учня
set-code-or-link = Код або посилання
set-bad-code = Це не результат цього завдання. Можливо, у коді помилка, або позиції чи відповіді змінилися після надсилання.
set-worksheet = Аркуш для друку
worksheet-name = Ім’я:
worksheet-answer = Відповідь:
worksheet-key = Відповіді: { $title }
task-title = Позиція { $number } із { $total }
task-tap = { side } ходять. Торкніться кожного правильного ходу.
task-question = Запитання, якщо не «Знайдіть найкращий хід»
task-right = Правильно: { $moves }
task-unready = Ще немає правильного ходу
task-worse = Хід { $square } не найкращий: за оцінкою рушія, { $best } кращий приблизно на { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[other] { $count } фішок
}.
task-as-good = За оцінкою рушія, хід { $square } не гірший, але його не буде зараховано.
task-raise = Підняти позицію { $number }
task-remove = Видалити позицію { $number }
task-remove-title = Видалити позицію { $number }?
task-outcome = { $right ->
    [0] Позиція { $number }: помилка
   *[other] Позиція { $number }: правильно
}

## A pupil's side

homework = Домашня робота
homework-send = Надішліть учителеві
homework-code = Назвіть учителеві цей код або надішліть посилання нижче:
homework-name = Ваше ім’я для посилання
homework-link = Посилання на ваш результат
homework-again = Почати знову
homework-again-explained = Цей результат зникне з пристрою, тож спершу надішліть його. Тоді завдання зможе виконати інший учень.
projector = Проєктор
projector-wipe = Стерти позначки
projector-full = На весь екран
