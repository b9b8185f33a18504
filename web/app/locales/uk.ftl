### The app's messages. It also has those of web/board/locales, which it shares with the element.

app-name = Реверсі
title-play = Грати в реверсі
title-of = { $screen } · Реверсі
close = Закрити
dismiss = Сховати
play-now = Грати

## The end

rematch = Реванш

## The move list

# The name is a proper name in English, such as Tiger.
opening = Дебют { $name }

## Buttons. Five share one row on a phone: about ten letters each.

new-game = Нова гра
share = Поділитися
back = Назад
forward = Уперед
resign = Здатися
offer-draw = Нічия

## Dialogs

start = Почати
new-game-kept = Поточна партія залишиться в розділі «Ваші партії».
resign-title = Здатися в цій партії?
resign-side = { side } здаються
keep-playing = Грати далі
draw-title = { side } пропонують нічию
draw-accept = Погодитися
draw-decline = Відмовитися
share-title = Поділитися партією
share-explained = Кожен, хто відкриє це посилання, побачить позицію на вашій дошці та зможе грати далі з будь-якого ходу.
share-link = Посилання на партію
share-copy = Копіювати посилання
share-send = Надіслати…
share-copied = Скопійовано.
share-copy-failed = Не вдалося скопіювати. Виділіть текст і скопіюйте його вручну.

## Notes beside the board

tip = Торкніться крапки, щоб затиснути чужі фішки між своїми й перевернути їх. Перемагає той, у кого більше.
tip-after = Хочете вигравати частіше? Кожен урок триває кілька хвилин.
link-play-on = Дограти звідси проти комп’ютера:
link-play-as = Грати { $side ->
    [black] чорними
    [attacker] за нападників
    [defender] за захисників
   *[white] білими
}
back-to-my-game = До моєї партії
game-missing = Цієї партії немає на цьому пристрої. Щоб надіслати партію, натисніть «Поділитися».
other-game = У вас є ще одна незакінчена партія.
link-bad-position = Початкову позицію в цьому посиланні пошкоджено. Попросіть надіслати його ще раз.
storage-cannot-save = Браузер не може зберігати дані: його сховище заповнене або вимкнене. Можна грати далі, а щоб не втратити партію, поділіться посиланням на неї.
storage-damaged = Частину збережених даних не вдалося прочитати. Їх не видалено, а відкладено окремо.
storage-newer = Частину даних зберегла новіша версія, тож їх залишено без змін. Щоб відкрити їх, перезавантажте сторінку, коли буде інтернет.
loading = Завантаження…
load-failed = Не вдалося завантажити цю сторінку. Перевірте з’єднання.
update-ready = Є нова версія.
reload = Оновити

## Settings

settings = Налаштування
settings-game = Гра
settings-game-explained = Новий рівень діє одразу. Якщо ви вже зробили хід, решта змін зачекає до наступної партії.
opponent = Суперник
opponent-choice = { $choice ->
    [computer] Комп’ютер
   *[friend] Друг поруч
}
level-name = { $level } – { $level ->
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

## Saved games

games = Ваші партії
games-empty = Усі ваші партії зберігаються тут, на цьому пристрої.
games-moves = Зроблено { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Показати ще
delete = Видалити
delete-title = Видалити цю партію?
delete-keep = Залишити

## How to play

how-to-play = Як грати
how-goal = Реверсі, або «Отелло», — гра для двох. Кожна фішка з одного боку чорна, а з другого — біла. Перемагає той, чиїх фішок наприкінці на дошці більше.
how-move-title = Як ходити
how-move = Починають чорні. Поставте фішку так, щоб між нею та іншою вашою фішкою опинився суцільний ряд фішок суперника: по горизонталі, вертикалі чи діагоналі. Ці фішки перевертаються і стають вашими. Кожен хід має перевернути принаймні одну.
how-try-start = Спробуйте: натисніть на крапку, щоб зробити перший хід чорних.
how-try-lines = Один хід може замкнути кілька рядів — тоді перевертаються всі. Спробуйте { $square }.
how-try-pass = Зіграйте { $square } за білих. Після цього чорні не матимуть ходу.
how-try-end = Зіграйте { $square } за чорних. Так закінчується найкоротша з можливих партій.
how-end-title = Пас і кінець гри
how-pass = Якщо маєте хід, мусите його зробити. Якщо ні — ви пасуєте, і знову ходить суперник.
how-end = Гра закінчується, коли ніхто не має ходу, — зазвичай тому, що дошку заповнено. Якщо фішок порівну, це нічия.
how-tips-title = Три поради
how-tip-corners = Фішку в куті неможливо перевернути, тому кути — найцінніші клітинки.
how-tip-beside = Не займайте клітинок біля порожнього кута: вони відкривають суперникові шлях до нього.
how-tip-few = Не женіться за фішками на початку. Що менше їх у вас у середині партії, то зазвичай більше добрих ходів маєте ви й менше — суперник.
how-history-title = Трохи історії
how-history = Винахідником гри називали себе одразу двоє лондонців: Джон Моллетт, який у 1870-х створив «гру в анексію», і Льюїс Вотерман, чия гра «Реверсі» з’явилася близько 1880 року. На початку 1970-х Ґоро Хасеґава відродив її в Японії під назвою «Отелло», закріпивши розташування чотирьох початкових фішок. Програмісти рано нею захопилися: на першій Комп’ютерній олімпіаді, що відбулася в Лондоні 1989 року, у цій грі змагалися п’ятнадцять програм.
how-keys-title = Гра з клавіатури
how-keys = Перейдіть на дошку клавішею Tab, виберіть клітинку стрілками або введіть її назву, наприклад f5, і натисніть Enter. Поза дошкою стрілки ліворуч і праворуч гортають ходи.

## Sharing beyond a link

share-way = Як поділитися
share-way-choice = { $choice ->
    [link] Посилання
    [embed] На сайт
    [export] Експорт
   *[picture] Картинка
}
share-local = Це адреса localhost, тож вона працює лише на цьому пристрої. Опублікуйте сайт або вкажіть його публічну адресу в config.json.
preview = Попередній перегляд
embed-form = Вид коду
embed-form-choice = { $choice ->
    [iframe] Iframe
    [script] Скрипт
   *[picture] Зображення з посиланням
}
embed-mode = Режим
embed-mode-choice = { $choice ->
    [view] Огляд
    [play] За обох
    [computer] Комп’ютер
   *[puzzle] Задача
}
embed-move-list = Список ходів
embed-puzzle-explained = Щоб скласти задачу, зіграйте її розв’язок на дошці, поверніться до початкової позиції та поділіться звідти.
embed-caption = Підпис або запитання
embed-solution = Розв’язок: { $line }. Правильними вважатимуться лише ці ходи, навіть якщо є кращі.
embed-code = Код для вашого сайту
embed-copy = Копіювати код
picture-print = Для друку
picture-numbers = Номери ходів
picture-save = Зберегти { $format }

## What is wrong with a game that was pasted, opened or linked

# What was written may be empty.
fault-move = { $why ->
    [cut-short] Запис обривається перед ходом { $number }, або не закрито дужку.
    [missing] На бланку партії немає клітинки з номером { $written }.
    [repeated] На бланку партії дві клітинки мають номер { $written }.
    [setup] Перед ходом { $number } у записі додано або прибрано фішки.
    [not-a-square] Хід { $number }, «{ $written }», не є назвою клітинки.
    [pass] Хід { $number }, «{ $written }», означає пас, хоча гравець має хід.
    [over] Хід { $number }, «{ $written }», зроблено після закінчення гри.
    [occupied] Хід { $number }, «{ $written }», зроблено на зайняту клітинку.
    [not-in-centre] Хід { $number }, «{ $written }», зроблено не в центр, хоча перші чотири ходи мають бути саме там.
    [ringo] Хід { $number }, «{ $written }», суперечить правилам рінго.
    [wrong-side] Хід { $number }, «{ $written }», записано не тій стороні, яка має ходити.
   *[no-flips] Хід { $number }, «{ $written }», нічого не перевертає.
}
fault = { $kind ->
    [no-game] Партії не знайдено. Вставте ходи (наприклад, f5 d6 c3), позицію чи посилання або виберіть файл із партією.
    [too-long] Файл завеликий: дозволено щонайбільше 32 МБ.
    [no-side] У позиції не вказано, чий хід.
    [cells] Позиція — це 64 клітинки й черга ходу, разом 65 символів, а тут їх { $number }.
    [setup] Початкову позицію пошкоджено.
    [rules] Це партія за правилами «{ $written }», яких ця версія не підтримує. Щоб отримати найновішу, перезавантажте сторінку, коли буде інтернет.
    [size] Партію зіграно на дошці { $number } на { $number }. Підтримується лише 8 на 8.
    [other-game] Це не партія у звичайне реверсі.
    [sheet-row] У рядку { $number } бланка партії має бути рівно вісім клітинок. У кожній порожній поставте крапку.
    [json] JSON пошкоджено або обрізано. Скопіюйте його ще раз повністю.
    [only-names] Це лише списки імен і назв WTHOR. Виберіть разом із ними файл .wtb.
    [several-files] Вибирайте по одному файлу з партіями. До файлу .wtb можна додати його .JOU і .TRN.
    [too-deep] Варіанти вкладено надто глибоко: дозволено щонайбільше 200 рівнів.
    [too-many] Партія може містити щонайбільше 5000 ходів разом із варіантами.
    [study-damaged] Варіанти й коментарі в цьому посиланні пошкоджено. Можливо, його обрізано: попросіть надіслати ще раз.
    [study-large] Варіанти й коментарі в цьому посиланні займають більше за дозволені 128 кБ.
    [study-newer] Для варіантів і коментарів у цьому посиланні потрібна новіша версія. Щоб отримати її, перезавантажте сторінку, коли буде інтернет.
   *[unread] Не вдалося прочитати дані. Перевірте з’єднання та спробуйте ще раз.
}
# The fault is one or two whole sentences.
link-bad-move = У цьому посиланні є помилка. { $fault } Партію показано до цього ходу.

## Import

import = Імпорт
import-title = Імпорт партії
import-explained = Вставте партію сюди або перетягніть файл у будь-яке місце сторінки.
import-formats = Підійдуть ходи, позиції, бланки партій і посилання, а також файли GGF, SGF, PGN, OBF, Othello Quest і WTHOR розміром до 32 МБ. Усе залишається на цьому пристрої.
import-set-up = Розставити позицію вручну
import-file = Вибрати файл
import-open = Відкрити
import-busy = Читаємо…
import-fault = Партія { $number }: { $fault }
import-part = Відкрити початок: { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
import-lossy = Цей файл збережено не в UTF-8, тому деякі літери в іменах і коментарях утрачено. На ходи це не впливає.
import-count = { $count ->
    [one] { $count } партія
    [few] { $count } партії
   *[many] { $count } партій
}
import-search = Пошук за гравцем, турніром або роком
import-matching = Знайдено: { $count }
import-only-bad = Лише ті, які не вдалося прочитати ({ $count })
import-moves = { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
games-study = Аналіз.

## Export

share-study = Це посилання містить також варіанти, коментарі й позначки.
share-too-large = Варіанти й коментарі не вміщаються в посилання. Експортуйте їх у SGF або PGN.
export-format = Формат
export-format-choice = { $choice ->
    [transcript] Ходи
    [board] Позиція
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-notes = У цьому форматі немає варіантів, коментарів і позначок. Їх зберігають SGF і PGN.
export-drops-rules = У цьому форматі не можна вказати, за якими правилами зіграно партію. У SGF і PGN — можна.
export-text = Партія у вигляді тексту
export-copy = Копіювати
export-save = Зберегти файл

## The analysis board. Its tabs and tool buttons share a row on a phone: about ten letters each.

analysis = Аналіз
analyse = Аналіз
analysis-tab = Показати
analysis-tab-choice = { $choice ->
    [moves] Ходи
    [review] Розбір
    [notes] Нотатки
   *[board] Дошка
}
# The lead is a number with its sign, and the line is a few moves. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] книга
        [exact] точно
       *[estimate] прибл.
    } · глибина { $depth }
    { $line }
promote = Підняти варіант
delete-moves-title = Видалити хід { $number } і все, що йде після нього?
cancel = Скасувати
next = Далі
comment = { $number ->
    [0] Коментар до початкової позиції
   *[other] Коментар до ходу { $number }
}
brush = Дотик до дошки
brush-choice = { $choice ->
    [move] Хід
    [circle] Коло
    [cross] Хрестик
   *[letter] Літера
}
rotate = Поворот
mirror = Дзеркало
edit = Змінити
analysis-new = Нова дошка
analysis-save = Зберегти у «Ваші партії»
play-from-here = Грати звідси
values-explained = Оцінка показує, на яку перевагу у фішках наприкінці партії може розраховувати той, чий зараз хід. Підкреслені оцінки точні, у рамці — з дебютної книги, решта — приблизні.

## Game review

review = Розбір
review-explained = Комп’ютер перевіряє кожен хід і показує, де вирішилася доля партії.
review-start = Розібрати партію
review-resume = Завершити розбір
review-deeper = Розібрати глибше
review-progress = Розібрано ходів
review-turning = Результат змінився на ході { $number }, коли { $side ->
    [black] чорні
   *[white] білі
} зіграли { $square }.
review-running = Перевіряю кожен хід…
review-no-turning = Жоден окремий хід не змінив результату.
review-accuracy = Точність
review-lost = Втрачено фішок
review-count = { $grade ->
    [inaccuracy] Неточності
    [mistake] Помилки
   *[blunder] Грубі помилки
}
review-mine = Мій колір
review-mine-choice = { $choice ->
    [black] Чорні
    [white] Білі
   *[neither] Жоден
}
verdict = Про цей хід
grade = { $grade ->
    [forced] Єдиний можливий хід.
    [best] Найкращий хід.
    [good] Добрий хід.
    [inaccuracy] Неточність: { discs-lost }.
    [mistake] Помилка: { discs-lost }.
   *[blunder] Груба помилка: { discs-lost }.
}
discs-lost = цей хід коштує { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}
review-better = Найкращим був хід { $square }.
review-show-best = Показати найкращий варіант
review-step = Гортайте ходи або натискайте на графік, щоб побачити, наскільки вдалим був кожен хід.
review-off-line = Це варіант. Натисніть на графік, щоб повернутися до партії.
graph = Перевага чорних, хід за ходом
graph-value = Після ходу { $number } у чорних { $lead }
retry = Робота над помилками
retry-place = Помилка { $number } із { $total }
retry-task = На ході { $number } { $side ->
    [black] чорні
   *[white] білі
} зіграли { $square }. Знайдіть кращий хід.
retry-checking = Перевіряємо { $square }…
retry-missed = Не { $square }: { discs-lost }. Спробуйте ще раз.
retry-best = Так! { $square } — найкращий хід.
retry-good = Добре: хід { $square } приблизно такий самий сильний, як { $best }.
retry-reveal = Показати відповідь
retry-finish = Завершити
retry-stop = Вийти

## The position editor

editor = Редактор позиції
editor-paint = Що ставити
editor-paint-choice = { $choice ->
    [black] Чорні
    [white] Білі
   *[empty] Порожньо
}
editor-mover = Чий хід
editor-start = Початкова
editor-clear = Очистити
editor-play = Грати
editor-no-moves = Ніхто не має ходу
# The state is a phrase such as "Black to move".
editor-counts = У чорних { $black }, у білих { $white }. { $state }

## The coach's reasons. A `$line` is a few moves with spaces between, starting with the move in question.
## In each, the `$side` is the one that the sentence names.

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

## The coach in a game. Its three buttons share a row on a phone.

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

## The course

learn = Навчання
learn-rules = Правила за дві хвилини.
course = Курс
course-start = Почати курс
course-progress = Пройдено { $number } із { $total }
lesson-step = { $number } із { $total }
lesson-show = Показати
lesson-finished = Урок пройдено!
lesson-done = Пройдено
lesson-next = Наступний урок
lesson-all = Усі уроки

## Puzzles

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
puzzle-win = { side } ходять і виграють. До перемоги веде лише один хід.
puzzle-go-on = Поки що правильно. Дограйте до кінця.
puzzle-loses = { $count ->
    [0] Хід { $square } дає лише нічию.
   *[other] Хід { $square } веде до поразки з різницею { $count ->
        [one] { $count } фішка
        [few] { $count } фішки
       *[many] { $count } фішок
    }.
}
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Розв’язано! Ви перемогли з рахунком { $own }:{ $other }.
   *[other] Ви перемогли з рахунком { $own }:{ $other }. Ця задача ще повернеться, щоб ви спробували знову.
}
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

## The other games in the box

other-games = Інші ігри
game-kind = Гра
game-boxed = Правила з коробки: за рівного рахунку перемагають білі
my-side = Моя сторона
my-side-choice = { $choice ->
    [black] Нападники
    [white] Захисники
   *[random] Навмання
}
rules-name = { $rules ->
    [classic] Класичне реверсі
    [boxed] Правила з коробки
    [ringo] Рінго
   *[standard] Реверсі
}
rules-in-short = { $rules ->
    [classic] Гравці самі ставлять перші чотири фішки в центр, і кожен має лише 32 фішки.
    [boxed] Рахують лише фішки на дошці, а за рівного рахунку перемагають білі.
   *[ringo] Семеро нападників намагаються провести дві фішки в замок, а четверо захисників — їх зупинити.
}
rules-choose = Щоб зіграти з комп’ютером або другом, натисніть «Нова гра» й виберіть там ці правила.
older-title = Давніші правила
older-summary = Реверсі за правилами 1880-х і за правилами з коробки.
older-intro = Обидва варіанти — це реверсі з невеликими відмінностями. Якщо ви ще не знаєте гри, почніть звідси:
older-classic = Так грали в Лондоні у 1880-х. На початку дошка порожня. Чорні й білі по черзі займають чотири центральні клітинки, нічого не перевертаючи. Далі гра йде як завжди, але кожен має лише 32 фішки, разом із першими двома, і пасує, коли вони закінчаться. Рахують лише фішки на дошці.
older-try-centre = Заповніть центр. Чотири фішки не обов’язково мають стати навхрест.
older-try-discs = У чорних лишилася одна фішка, у білих — дві. Зіграйте { $square }, і білі зможуть поставити обидві.
older-boxed = У коробковому виданні із золотими й чорними фішками гра починається як завжди. Рахують лише фішки на дошці, а нічиїх не буває: якщо фішок порівну, перемагає той, хто ходив другим.
older-try-tie = Зіграйте { $square } за чорних. Вийде по 32 фішки.
ringo-summary-line = Облога на круглій дошці.
ringo-intro = Рінго — німецька гра для двох. Семеро нападників починають із краю круглої дошки, а четверо захисників охороняють замок у її центрі. Сектори позначено літерами від a до h за годинниковою стрілкою, а кільця — числами від 1 до 6, починаючи з внутрішнього. Першими ходять нападники.
ringo-moving-title = Кроки та взяття
ringo-moving = Фішка робить крок на вільну сусідню клітинку, але не навскіс. Нападники ходять до центру або своїм кільцем. Захисники можуть ходити ще й від центру.
ringo-capturing = Щоб побити сусідню фішку суперника, перестрибніть через неї на вільну клітинку одразу за нею. Стрибати можна в тих самих напрямках, що й ходити. Бити не обов’язково, а за один хід можна взяти лише одну фішку.
ringo-try-start = Натисніть на фішку, а потім на клітинку, або перетягніть фішку.
ringo-try-capture = Стрибніть з { $from } на { $to }.
ringo-places-title = Нейтральна зона й замок
ringo-zone-rule = Сектор a, виділений окремим кольором, — це нейтральна зона. Фішку в ній не можна бити чи перестрибувати, проте стрибок зі взяттям може там починатися або закінчуватися. Нападник не може ввійти в зону, якщо тоді нападників у ній стане більше, ніж захисників на дошці.
ringo-castle-rule = Нападник потрапляє в замок із кільця 1 або побивши захисника на кільці 1 і більше звідти не виходить. Захисники в замок не заходять. Захисник із кільця 1 б’є нападника в замку, стрибаючи на кільце 1 протилежного сектора, якщо та клітинка вільна.
ringo-try-zone = Захисників двоє, і в зоні вже двоє нападників. Спробуйте піти з { $from } на { $to }.
ringo-try-castle = Захищайтеся: стрибніть з { $from } через замок на { $to }.
ringo-winning-title = Хто перемагає
ringo-winning = Нападники перемагають, коли дві їхні фішки опиняються в замку. Захисники — коли лишається тільки один нападник (того, що в замку, теж рахують) або коли нападників зупинено.
ringo-balance = Сили сторін нерівні. У 100 партіях нашого комп’ютера проти самого себе на рівні 8 нападники виграли { $attacker }, а захисники — { $defender }. Тож після кожної партії міняйтеся сторонами.
ringo-decided-title = Про що мовчать старі правила
ringo-decided = Ці питання ми вирішили самі. Обмеження для зони перевіряють уже після взяття, зробленого цим ходом. Нападники, які вже стоять у зоні, можуть лишатися в ній і рухатися до центру. Якщо захисники не мають ходу, вони пасують.
ringo-held = Нападників вважають зупиненими, якщо вони не мають ходу, якщо позиція виникла втретє за тієї самої черги ходу або якщо за 50 ходів кожної сторони не було ні взяття, ні ходу нападника до центру. Про наближення двох останніх випадків гра попереджає.
ringo-keys = Перейдіть на дошку клавішею Tab. Стрілки ліворуч і праворуч ведуть по кільцю, угору — від центру, униз — до центру. Можна також ввести назву клітинки, наприклад b6, або k для замку. Enter бере й ставить фішку, а Escape скасовує вибір.
ringo-lesson = Пройти урок

## History

# Four tabs share one row on a phone: this, ranking, profile and backup. About nine letters each.
tab-games = Партії
games-outcome = { $outcome ->
    [win] Перемога
    [loss] Поразка
    [draw] Нічия
   *[unfinished] Не закінчено
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = Суперник: { $name }
games-place = № { $number } у рейтингу
games-star = Обране
games-starred = Лише обрані
games-filter = Фільтр
games-count = { $count ->
    [one] { $count } партія
    [few] { $count } партії
   *[many] { $count } партій
}
games-result = Результат
games-result-choice = { $choice ->
    [win] Перемоги
    [loss] Поразки
    [draw] Нічиї
    [unfinished] Незакінчені
   *[any] Усі
}
games-opponent-choice = { $choice ->
    [computer] Комп’ютер
    [people] Люди
    [study] Імпорт і аналіз
   *[anyone] Усі
}
games-whose = Гравець
games-everyone = Усі на пристрої
games-none-match = Таких партій немає.
games-levels = Результати проти комп’ютера
games-export = Експорт у PGN
games-export-no-ringo = PGN не підтримує рінго. Ці партії можна зберегти в резервній копії.
delete-rated = Рейтинги на цьому пристрої буде перераховано без неї.

## Ranking

ranking = Рейтинг
ranking-place = №
# A column with figures such as 3–1. Keep it short.
ranking-record = Рахунок
ranking-none = Партій на рейтинг іще ніхто не вигравав. Щоб зіграти таку, увімкніть «На рейтинг» у розділі «Гра з другом».
ranking-explained = Тут усі гравці, відомі цьому пристрою. Початковий рейтинг — { $rating }. Його змінюють лише перемоги й поразки в партіях на рейтинг між двома людьми. Нічиї та партії з комп’ютером на нього не впливають.
rating = Рейтинг
rating-yours = Ваш рейтинг
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = Графік рейтингу, { games-count }: найнижчий — { $low }, найвищий — { $high }, зараз — { $rating }.

## Profiles

profile = Профіль
guest = Гість
name = Ім’я
your-name = Ваше ім’я
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = Ім’я має містити щонайменше { $count ->
    [one] { $count } символ
    [few] { $count } символи
   *[many] { $count } символів
}.
name-taken = Ім’я «{ $name }» на цьому пристрої вже зайняте. Виберіть інше.
profile-guest = Ви граєте як гість. Усе доступно й без реєстрації.
profile-signed-in = Ви ввійшли на цьому пристрої.
profile-edit = Ім’я, фото й кілька слів про себе
profile-about = Кілька слів про себе
profile-shown-to = Це бачать ті, з ким ви грали онлайн.
profile-save = Зберегти
profile-saved = Збережено.
photo-choose = Вибрати фото
photo-remove = Видалити фото
photo-unreadable = Не вдалося відкрити цей файл як зображення. Спробуйте JPEG або PNG.
register = Створити профіль
register-explained = Профіль зберігається на цьому пристрої. До нього перейдуть ваші гостьові партії, рейтинг і контакти.
password = Пароль
password-again = Повторіть пароль
password-explained = Пароль захищає ваш ключ і повідомлення: ніхто інший на цьому пристрої не зможе грати онлайн від вашого імені чи читати ваше листування. Доступу до партій він не закриває. Забутий пароль відновити неможливо. Якщо не виходити після закриття вкладки, ключ зберігається на пристрої відкрито, доки ви не вийдете.
password-short = Пароль має містити щонайменше { $count ->
    [one] { $count } символ
    [few] { $count } символи
   *[many] { $count } символів
}.
password-differs = Паролі не збігаються.
password-wrong = Неправильний пароль.
password-forgotten = Забули пароль? Профіль можна лише видалити.
password-change = Змінити пароль
password-old = Поточний пароль
password-new = Новий пароль
password-changed = Пароль змінено.
sign-in = Увійти
sign-in-stay = Не виходити після закриття вкладки
sign-in-no-storage = Для входу потрібне сховище браузера, а його вимкнено.
sign-out = Вийти
profile-delete = Видалити гравця
profile-delete-title = Видалити гравця «{ $name }»?
profile-delete-explained = Ключ, фото, контакти й повідомлення зникнуть назавжди, а онлайн-партії не вдасться дограти. Самі партії залишаться в історії на цьому пристрої.
person-missing = Цей пристрій не знає такого гравця
person-rating = Рейтинг { $rating } · ключ { $key }

## Backup

backup = Копія
backup-explained = Ваші партії зберігаються лише в цьому браузері. Резервна копія — це один файл з усіма партіями, профілями, повідомленнями, уроками й налаштуваннями.
backup-private = Нікому не передавайте цей файл: ключ і повідомлення гостя в ньому не захищені паролем.
backup-save = Зберегти резервну копію
backup-restore-title = Відновлення
backup-restore-explained = Дані з копії додаються до наявних. Ніщо не зникне й не задублюється.
backup-restore = Вибрати копію
backup-restored = Відновлено. Нових партій: { $games }. Уже були тут: { $known }. Нових гравців: { $people }.
backup-unreadable = Пропущено записів (пошкоджених або з новішої версії): { $count }.
backup-not-one = Це не резервна копія Реверсі, або файл неповний. Щоб відкрити файл із партіями, натисніть «Імпорт» у розділі «Ваші партії».
backup-newer = Цю копію створила новіша версія. Перезавантажте сторінку, коли буде інтернет, і спробуйте ще раз.
backup-too-large = Цей файл більший за { $count } МБ, тож це не резервна копія.

## Playing a friend

friends = Гра з другом
friends-elsewhere = Зіграти з другом на відстані або провести матч
friends-games = Поточні партії
# Stands for a name that is not known. It is never inflected.
friend-unnamed = Ваш друг
# Beside a game in a list.
waiting = { $what ->
    [turn] Ваш хід
    [invited] Запрошує вас
    [their-turn] Хід суперника
    [answer] Ще без відповіді
    [declined] Відхилено
   *[device] На цьому пристрої
}
contacts = Контакти
contact-invite = Запросити до гри
contact-block = Заблокувати
contact-unblock = Розблокувати
contact-blocked = Ви заблокували цього гравця.
setup-way = Як грати
# Three share one row on a phone.
setup-way-choice = { $choice ->
    [live] Онлайн
    [link] Посиланням
   *[device] Поруч
}
setup-way-explained = { $way ->
    [live] Друг відкриває посилання-запрошення. Ходи й повідомлення надходять одразу або щойно суперник повернеться.
    [link] Зробіть хід і надішліть посилання в будь-якому чаті, а друг надішле своє у відповідь. Самій грі мережа не потрібна. На рейтинг такі партії не впливають.
   *[device] Ходіть по черзі на цьому пристрої, кожен під своїм ім’ям.
}
setup-someone = { $way ->
    [live] За посиланням
   *[device] Новий гість
}
setup-friend = Ім’я друга
setup-needs-name = Введіть ім’я друга.
setup-password = { $name } підтверджує згоду своїм паролем
setup-more = Колір, правила, матч, годинник
setup-invite = Запросити
setup-games = { $count ->
    [1] Ні, одна партія
   *[other] { games-count }
}
championship = Матч
championship-next = Наступна партія
championship-won = Переможець матчу: { $name }.
championship-give-up = Здати матч
championship-drawn = Матч закінчився внічию.
clock = Годинник
terms-rated = На рейтинг
terms-friendly = Без рейтингу
terms-minutes = { $count ->
    [0] Без годинника
   *[other] По { $count } хв
}
terms-round = Партія { $number } із { $count }
rated-explained = Ця партія впливає на рейтинг обох гравців. У ній не можна скасовувати ходи й брати підказки.

## Relays

online-settings = Налаштування онлайн-гри
online-connect = Підключатися для онлайн-гри й листування
online-refuse = Відхиляти запрошення від контактів
block-list = Заблоковані гравці
block-list-empty = Нікого немає. Заблокувати гравця можна на його сторінці в розділі «Гра з другом».
relays = Ретранслятори
relay-explained = Онлайн-партії та повідомлення йдуть через ретранслятор — сервер відкритої мережі Nostr, який може запустити будь-хто. Він бачить вашу мережеву адресу й час гри, але не може прочитати надіслане.
relay-none = Для онлайн-гри потрібен ретранслятор — сервер відкритої мережі Nostr, а на цьому сайті його не вказано. Грайте, обмінюючись посиланнями, або вставте адресу ретранслятора, якому довіряєте.
relay-consent = Ви підключатиметеся до { $relays } зараз і під час наступних відвідин. Ретранслятор бачить вашу мережеву адресу й час гри, але не може прочитати ходи чи повідомлення.
relay-of-site = Ретранслятори сайту: { $relays }
relay-address = Адреса ретранслятора (wss://…)
relay-add = Перевірити й додати
relay-add-explained = Браузер підключиться до ретранслятора й надішле одне тестове повідомлення. Якщо воно повернеться, гра надалі користуватиметься цим ретранслятором.
relay-bad-address = Це не адреса ретранслятора. Приклад адреси: wss://relay.example.
relay-fails = Тестове повідомлення не пройшло через { $relay }. Перевірте адресу або спробуйте інший ретранслятор.
relay-works = Ретранслятор працює.
relay-remove = Видалити { $relay }
reach-off = Ви не підключені.
reach = { $reach ->
    [connected] Є зв’язок із ретранслятором.
    [connecting] Підключення…
    [held-up] Ретранслятор затримує дані. Нічого не втрачено: пробуємо ще раз…
   *[down] Немає з’єднання. Нічого не втрачено: пробуємо ще раз…
}

## Invitations

invitation-link = Посилання-запрошення
invitation-explained = Надішліть це посилання другові. Хто першим приєднається за ним, той і стане вашим суперником, а партія відкриється тут.
invitation-waiting = { $name } ще не відповідає на запрошення
invitation-later = Чекати тут не обов’язково. Партія буде в розділі «Гра з другом».
invitation-withdraw = Відкликати
invitation-ended = Це запрошення вже не діє
invitation-refused = { $name } відмовляється, або запрошення вже не діє
join = Приєднатися
join-title = { $name } запрошує вас зіграти
join-title-plain = Запрошення до гри
join-side = Ви граєте { $side ->
    [black] чорними
    [attacker] за нападників
    [defender] за захисників
   *[white] білими
}
join-as = Ви приєднаєтеся як { $name }.
join-own = Це ваше власне запрошення: надішліть його другові. Щоб випробувати його самостійно, приєднайтеся тут під іншим ім’ям.
join-taken = Це запрошення вже використано або відкликано. Попросіть нове.
join-newer = Для цього запрошення потрібна новіша версія. Перезавантажте сторінку, коли буде інтернет.
join-bad-relay = У цьому запрошенні неправильна адреса ретранслятора. Попросіть нове.

## A game between two people. Names are never inflected, and may be of any gender.

duel-turn = Хід: { $name }
duel-waiting = Чекаємо на хід: { $name }
duel-wins = Переможець: { $name }.
duel-resigns = { $name } здається
duel-here = { $name } у грі.
duel-away = { $name } не в мережі. Партія чекає, час не йде.
duel-wants-more = { $name } пропонує зіграти ще.
duel-dispute = У суперника ({ $name }) інша позиція: після ходу { $theirs }, а у вас після ходу { $own }. Приймайте її, лише якщо цей пристрій втратив ваші ходи, як-от після відновлення з копії.
duel-give-way = Прийняти позицію суперника
duel-looking-back = Щоб грати далі, перейдіть до останнього ходу.
duel-not-yours = Це партія іншого гравця.
draw-offered = { $name } пропонує нічию.
draw-waiting = Ви запропонували нічию.
draw-declined = { $name } відмовляється від нічиєї.
leave = Покинути
leave-title = Покинути цю партію?
leave-explained = Вам зарахують поразку. Щоб дограти пізніше, просто закрийте сторінку: партія зачекає.
reply-send = Надіслати хід
reply-waiting = Надішліть посилання. Далі хід: { $name }
reply-explained = Надішліть це посилання суперникові ({ $name }) у будь-якому чаті. У ньому вся партія.
reply-damaged = Це посилання пошкоджено або обрізано. Попросіть друга надіслати його ще раз.
reply-stale = Це посилання застаріло. Показано поточний стан партії.
reply-own = Це посилання надіслали ви. Показано поточний стан партії.
reply-own-moves = У цьому посиланні є й ваші ходи, зроблені не в цьому браузері. Доки ви не оберете, показано партію, збережену тут.
reply-rewrites = { $number ->
    [0] Це посилання змінює правила або рахунок партії. Натомість показано збережену тут версію.
   *[other] Це посилання переписує партію, починаючи з ходу { $number }. Натомість показано збережену тут версію.
}
reply-adopt = Узяти версію з посилання

## Messages

chat = Повідомлення
chat-short = Чат
chat-empty = Це листування бачите лише ви двоє.
chat-message = Напишіть повідомлення
chat-send = Надіслати
chat-time = { DATETIME($date, month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
chat-on-its-way = надсилається
chat-unread = Нових: { $count }
# In the tab’s title.
news = { $kind ->
    [turn] Ваш хід
    [invitation] Запрошення
   *[message] Нове повідомлення
}
news-elsewhere = Гра з другом: { $news }
title-news = ({ $count }) { $news } · { $title }
