### A `$side` is "black" or "white". A `$square` is a name such as f5.

app-name = Реверсі
title-play = Грати в реверсі
title-of = { $screen } · Реверсі
side = { $side ->
    [black] Чорні
   *[white] Білі
}
close = Закрити
dismiss = Сховати
play-now = Грати

## The board, as a screen reader says it

board = Дошка для реверсі
cell-disc = { $square }, { $side ->
    [black] чорна
   *[white] біла
} фішка
cell-empty = { $square }, порожньо
cell-legal = { $square }, порожньо, можливий хід
cell-last = Останній хід.
cell-best = Найкращий хід.
cell-value = { $kind ->
    [exact] Точна оцінка: { $discs }.
   *[estimate] Приблизна оцінка: { $discs }.
}
cell-flips = Перевертає { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}.

## Players

player-you = Ви
player-computer = Комп’ютер · { $level }
player-thinking = думає…
player-to-move = хід
player-winner = перемога
player-summary = { side }: { $count ->
    [one] { $count } фішка
    [few] { $count } фішки
   *[many] { $count } фішок
}

## What happens in a game

at-start = Початкова позиція.
moved = { side } зіграли { $square } і перевернули { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}. У чорних { $black }, у білих { $white }.
pass = { side } не мають ходу й пасують.
# The side is the reader's.
pass-you = { side } не мають ходу, тож ви пасуєте. Знову ходить комп’ютер.
# The side is the computer's.
pass-computer = { side } не мають ходу й пасують. Знову ваш хід.
status-turn = Хід { $side ->
    [black] чорних
   *[white] білих
}
status-your-turn = Ваш хід
status-thinking = Комп’ютер думає…
status-dealing = Добираємо рівну початкову позицію…
status-looking = Перегляд ходу { $number } із { $total }
hint-wait = Шукаємо найкращий хід…
hint-best = Найкращий хід — { $square }.
engine-failed = Не вдалося запустити комп’ютерного суперника. Перевірте з’єднання.
try-again = Спробувати ще раз
illegal-over = Партію закінчено.
illegal-not-your-turn = У цій позиції ходить комп’ютер.
illegal-occupied = Клітинка { $square } зайнята. Виберіть вільну.
illegal-no-neighbour = Хід { $square } нічого не перевертає: ставте фішку поруч із фішкою суперника.
illegal-no-line = Хід { $square } нічого не перевертає: фішки суперника мають опинитися між двома вашими.

## The end

result-you-win = Ви перемогли!
result-computer-wins = Переміг комп’ютер.
result-win = { side } перемогли.
result-draw = Нічия.
ending-count = { $more ->
    [one] { $more } фішка
    [few] { $more } фішки
   *[many] { $more } фішок
} проти { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Турнірний рахунок — { $high }:{ $low }.
ending-resigned = { side } здалися.
ending-agreed = За згодою гравців.
rematch = Реванш

## The move list

moves = Ходи
moves-empty = Тут з’являтимуться ходи.
move-entry = { $number } { $square }, { side }
move-pass = пас
# The name is a proper name in English, such as Tiger.
opening = Дебют { $name }
step-first = На початок
step-previous = Попередній хід
step-next = Наступний хід
step-last = До останнього ходу

## Buttons. Five share one row on a phone: about ten letters each.

new-game = Нова гра
undo = Скасувати
redo = Повернути
hint = Підказка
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

tip = Затискайте фішки суперника між двома своїми, щоб їх перевернути. Перемагає той, хто наприкінці має більше фішок.
link-play-on = Дограти звідси проти комп’ютера:
link-play-as = Грати { $side ->
    [black] чорними
   *[white] білими
}
back-to-my-game = До моєї партії
game-missing = Цієї партії немає на цьому пристрої. Щоб надіслати партію, натисніть «Поділитися».
other-game = У вас є ще одна незакінчена партія.
link-bad-move = Хід { $number } у цьому посиланні, «{ $written }», { $why ->
    [not-a-square] не є назвою клітинки
    [pass] означає пас, хоча гравець має хід
    [over] зроблено після закінчення гри
    [occupied] зроблено на зайняту клітинку
   *[no-flips] нічого не перевертає
}. Партію показано до цього ходу.
link-unknown-rules = Це посилання на гру за правилами «{ $name }», яких ця версія не підтримує. Щоб отримати найновішу, перезавантажте сторінку, коли буде інтернет.
link-bad-position = Початкову позицію в цьому посиланні пошкоджено. Попросіть надіслати його ще раз.
storage-cannot-save = Браузер не може зберігати дані: його сховище заповнене або вимкнене. Можна грати далі, а щоб не втратити партію, поділіться посиланням на неї.
storage-damaged = Частину збережених даних не вдалося прочитати. Їх не видалено, а відкладено окремо.
storage-newer = Частину даних зберегла новіша версія, тож їх залишено без змін. Щоб відкрити їх, перезавантажте сторінку, коли буде інтернет.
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
level = Рівень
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
games-unfinished = Не закінчено.
games-moves = Зроблено { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Показати ще
delete = Видалити
delete-title = Видалити цю партію?
delete-keep = Залишити

## How to play

how-to-play = Як грати
how-goal = Реверсі, або «Отелло», — гра для двох. Кожна фішка з одного боку чорна, а з другого — біла. Перемагає той, чиїх фішок наприкінці на дошці більше.
how-move-title = Як ходити
how-move = Починають чорні. Поставте фішку так, щоб між нею та іншою вашою фішкою опинився суцільний ряд фішок суперника: по горизонталі, вертикалі чи діагоналі. Ці фішки перевертаються і стають вашими. Кожен хід має перевернути принаймні одну.
how-figure-start = На початку гри чорні можуть піти на будь-яку з чотирьох клітинок із крапками.
how-figure-flip = Чорні поставили фішку з червоною крапкою й перевернули ту, яку обведено.
how-figure-lines = Один хід може замкнути кілька рядів — тоді перевертаються всі.
how-end-title = Пас і кінець гри
how-pass = Якщо маєте хід, мусите його зробити. Якщо ні — ви пасуєте, і знову ходить суперник.
how-end = Гра закінчується, коли ніхто не має ходу, — зазвичай тому, що дошку заповнено. Якщо фішок порівну, це нічия.
how-tips-title = Три поради
how-tip-corners = Фішку в куті неможливо перевернути, тому кути — найцінніші клітинки.
how-tip-beside = Не займайте клітинок біля порожнього кута: вони відкривають суперникові шлях до нього.
how-tip-few = Не женіться за фішками на початку. Що менше їх у вас у середині партії, то зазвичай більше добрих ходів маєте ви й менше — суперник.
how-keys-title = Гра з клавіатури
how-keys = Перейдіть на дошку клавішею Tab, виберіть клітинку стрілками або введіть її назву, наприклад f5, і натисніть Enter. Поза дошкою стрілки ліворуч і праворуч гортають ходи.

## Sharing beyond a link

share-way = Як поділитися
share-way-choice = { $choice ->
    [link] Посилання
    [embed] На сайт
   *[picture] Зображення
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
embed-code = Код для вашого сайту
embed-copy = Копіювати код
picture-print = Для друку
picture-numbers = Номери ходів
picture-save = Зберегти { $format }

## The board on other sites

cell-circled = Обведено.
cell-crossed = Закреслено.
cell-labelled = Позначка { $label }.
open-in-app = Відкрити в Реверсі
restart = Почати знову
back-to-game = Назад до партії
status-trying = Ви пробуєте власні ходи
puzzle-task = { side } ходять. Знайдіть найкращий хід.
puzzle-right = Правильно! Продовжуйте.
puzzle-wrong = { $square } — не той хід. Спробуйте ще раз.
puzzle-solved = Розв’язано!
puzzle-praise = Чудова робота.
bad-attribute = Не вдається показати дошку. Атрибут «{ $name }»: { $reason }
