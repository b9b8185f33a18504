### The app's messages. It also has those of web/board/locales, which it shares with the element.

app-name = Реверси
title-play = Играть в реверси
title-of = { $screen } · Реверси
close = Закрыть
dismiss = Скрыть
play-now = Играть

## The end

rematch = Реванш

## The move list

# The name is a proper name in English, such as Tiger.
opening = Дебют { $name }

## Buttons. Five share one row on a phone: about ten letters each.

new-game = Новая игра
share = Поделиться
back = Назад
forward = Вперёд
resign = Сдаться
offer-draw = Ничья

## Dialogs

start = Начать
new-game-kept = Текущая партия останется в разделе «Ваши партии».
resign-title = Сдаться в этой партии?
resign-side = { side } сдаются
keep-playing = Играть дальше
draw-title = { side } предлагают ничью
draw-accept = Согласиться
draw-decline = Отказаться
share-title = Поделиться партией
share-explained = Каждый, кто откроет эту ссылку, увидит позицию на вашей доске и сможет продолжить игру с любого хода.
share-link = Ссылка на партию
share-copy = Копировать ссылку
share-send = Отправить…
share-copied = Скопировано.
share-copy-failed = Не удалось скопировать. Выделите текст и скопируйте его вручную.

## Notes beside the board

tip = Зажимайте фишки соперника между двумя своими, чтобы их перевернуть. Побеждает тот, у кого в конце больше фишек.
link-play-on = Доиграть отсюда против компьютера:
link-play-as = Играть { $side ->
    [black] чёрными
   *[white] белыми
}
back-to-my-game = К моей партии
game-missing = Этой партии нет на этом устройстве. Чтобы отправить партию, нажмите «Поделиться».
other-game = У вас есть ещё одна неоконченная партия.
link-bad-position = Начальная позиция в этой ссылке повреждена. Попросите прислать ссылку ещё раз.
storage-cannot-save = Браузер не может сохранять данные: его хранилище заполнено или отключено. Можно играть дальше, а чтобы не потерять партию, поделитесь ссылкой на неё.
storage-damaged = Часть сохранённых данных не удалось прочитать. Они не удалены, а отложены отдельно.
storage-newer = Часть данных сохранена более новой версией и оставлена без изменений. Чтобы открыть их, обновите страницу, когда будет интернет.
loading = Загрузка…
load-failed = Не удалось загрузить эту страницу. Проверьте подключение.
update-ready = Доступна новая версия.
reload = Обновить

## Settings

settings = Настройки
settings-game = Игра
settings-game-explained = Новый уровень действует сразу. Если вы уже сделали ход, остальные изменения подождут до следующей партии.
opponent = Соперник
opponent-choice = { $choice ->
    [computer] Компьютер
   *[friend] Друг рядом
}
level-name = { $level } – { $level ->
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

## Saved games

games = Ваши партии
games-empty = Все ваши партии сохраняются здесь, на этом устройстве.
games-unfinished = Не окончена.
games-moves = { $count ->
    [one] Сделан { $count } ход
    [few] Сделано { $count } хода
   *[many] Сделано { $count } ходов
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Показать ещё
delete = Удалить
delete-title = Удалить эту партию?
delete-keep = Оставить

## How to play

how-to-play = Как играть
how-goal = Реверси, или «Отелло», — игра для двоих. Каждая фишка с одной стороны чёрная, а с другой — белая. Побеждает тот, чьих фишек в конце на доске больше.
how-move-title = Как ходить
how-move = Начинают чёрные. Поставьте фишку так, чтобы между ней и другой вашей фишкой оказался непрерывный ряд фишек соперника: по горизонтали, вертикали или диагонали. Эти фишки переворачиваются и становятся вашими. Каждый ход должен перевернуть хотя бы одну.
how-try-start = Попробуйте: нажмите на точку, чтобы сделать первый ход чёрных.
how-try-lines = Один ход может замкнуть несколько рядов — тогда переворачиваются все. Попробуйте { $square }.
how-try-pass = Сыграйте { $square } за белых. После этого чёрным будет некуда ходить.
how-try-end = Сыграйте { $square } за чёрных. Так заканчивается самая короткая из возможных партий.
how-end-title = Пропуск хода и конец игры
how-pass = Если ход есть, его нужно сделать. Если ходить некуда, вы пропускаете ход (пасуете), и снова ходит соперник.
how-end = Игра заканчивается, когда ходов нет ни у кого, — обычно потому, что доска заполнена. Если фишек поровну, это ничья.
how-tips-title = Три совета
how-tip-corners = Фишку в углу невозможно перевернуть, поэтому углы — самые ценные клетки.
how-tip-beside = Избегайте клеток рядом с пустым углом: заняв их, вы откроете сопернику путь в угол.
how-tip-few = Не гонитесь за фишками в начале. Обычно чем меньше их у вас в середине партии, тем больше хороших ходов у вас и тем меньше у соперника.
how-history-title = Немного истории
how-history = Изобретателем игры называли себя сразу два лондонца: Джон Моллетт, создавший в 1870-х «игру в аннексию», и Льюис Уотерман, чья игра «Реверси» появилась около 1880 года. В начале 1970-х Горо Хасэгава возродил её в Японии под названием «Отелло», закрепив расположение четырёх начальных фишек. Программисты увлеклись ею рано: на первой Компьютерной олимпиаде, прошедшей в Лондоне в 1989 году, в этой игре состязались пятнадцать программ.
how-keys-title = Игра с клавиатуры
how-keys = Перейдите на доску клавишей Tab, выберите клетку стрелками или введите её название, например f5, и нажмите Enter. Вне доски стрелки влево и вправо листают ходы.

## Sharing beyond a link

share-way = Как поделиться
share-way-choice = { $choice ->
    [link] Ссылка
    [embed] На сайт
    [export] Экспорт
   *[picture] Картинка
}
share-local = Это адрес localhost, он работает только на этом устройстве. Опубликуйте сайт или укажите его публичный адрес в config.json.
preview = Предпросмотр
embed-form = Вид кода
embed-form-choice = { $choice ->
    [iframe] Iframe
    [script] Скрипт
   *[picture] Картинка со ссылкой
}
embed-mode = Режим
embed-mode-choice = { $choice ->
    [view] Обзор
    [play] За обоих
    [computer] Компьютер
   *[puzzle] Задача
}
embed-move-list = Список ходов
embed-puzzle-explained = Чтобы составить задачу, сыграйте её решение на доске, вернитесь к начальной позиции и поделитесь оттуда.
embed-code = Код для вашего сайта
embed-copy = Копировать код
picture-print = Для печати
picture-numbers = Номера ходов
picture-save = Сохранить { $format }

## What is wrong with a game that was pasted, opened or linked

# What was written may be empty.
fault-move = { $why ->
    [cut-short] Запись обрывается перед ходом { $number }, или не закрыта скобка.
    [missing] На бланке партии нет клетки с номером { $written }.
    [repeated] На бланке партии две клетки с номером { $written }.
    [setup] Перед ходом { $number } в записи добавлены или убраны фишки.
    [not-a-square] Ход { $number }, «{ $written }», не похож на название клетки.
    [pass] Ход { $number }, «{ $written }», означает пас, хотя игроку есть куда ходить.
    [over] Ход { $number }, «{ $written }», сделан после окончания игры.
    [occupied] Ход { $number }, «{ $written }», сделан на занятую клетку.
    [wrong-side] Ход { $number }, «{ $written }», записан не за ту сторону, которая должна ходить.
   *[no-flips] Ход { $number }, «{ $written }», ничего не переворачивает.
}
fault = { $kind ->
    [no-game] Партия не найдена. Вставьте ходы (например, f5 d6 c3), позицию или ссылку либо выберите файл с партией.
    [too-long] Файл слишком большой: допускается не больше 32 МБ.
    [no-side] В позиции не указано, чей ход.
    [cells] Позиция — это 64 клетки и очередь хода, всего 65 символов, а здесь их { $number }.
    [setup] Начальная позиция повреждена.
    [rules] Это партия по правилам «{ $written }», которых эта версия не поддерживает. Чтобы получить последнюю версию, обновите страницу, когда будет интернет.
    [size] Партия сыграна на доске { $number } на { $number }. Поддерживается только 8 на 8.
    [other-game] Это не партия в обычное реверси.
    [sheet-row] В строке { $number } бланка партии должно быть ровно восемь клеток. В каждой пустой поставьте точку.
    [json] JSON повреждён или обрезан. Скопируйте его ещё раз целиком.
    [only-names] Это только списки имён и названий WTHOR. Выберите вместе с ними файл .wtb.
    [several-files] Выбирайте по одному файлу с партиями. К файлу .wtb можно добавить его .JOU и .TRN.
    [too-deep] Варианты вложены слишком глубоко: допускается не больше 200 уровней.
    [too-many] В партии может быть не больше 5000 ходов, включая варианты.
    [study-damaged] Варианты и комментарии в этой ссылке повреждены. Возможно, она обрезана: попросите прислать её ещё раз.
    [study-large] Варианты и комментарии в этой ссылке занимают больше допустимых 128 КБ.
    [study-newer] Для вариантов и комментариев в этой ссылке нужна более новая версия. Чтобы получить её, обновите страницу, когда будет интернет.
   *[unread] Не удалось прочитать данные. Проверьте подключение и попробуйте ещё раз.
}
# The fault is one or two whole sentences.
link-bad-move = В этой ссылке есть ошибка. { $fault } Партия показана до этого хода.

## Import

import = Импорт
import-title = Импорт партии
import-explained = Вставьте партию сюда или перетащите файл в любое место страницы.
import-formats = Подойдут ходы, позиции, бланки партий и ссылки, а также файлы GGF, SGF, PGN, OBF, Othello Quest и WTHOR размером до 32 МБ. Всё остаётся на этом устройстве.
import-set-up = Расставить позицию вручную
import-file = Выбрать файл
import-open = Открыть
import-busy = Читаем…
import-fault = Партия { $number }: { $fault }
import-part = Открыть начало: { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
import-lossy = Этот файл сохранён не в UTF-8, поэтому часть букв в именах и комментариях потеряна. На ходы это не влияет.
import-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
import-search = Поиск по игроку, турниру или году
import-matching = Найдено: { $count }
import-only-bad = Только те, что не удалось прочитать ({ $count })
import-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
games-study = Анализ.

## Export

share-study = Эта ссылка содержит также варианты, комментарии и метки.
share-too-large = Варианты и комментарии не помещаются в ссылку. Экспортируйте их в SGF или PGN.
export-format = Формат
export-format-choice = { $choice ->
    [transcript] Ходы
    [board] Позиция
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-notes = В этом формате нет вариантов, комментариев и меток. Их сохраняют SGF и PGN.
export-text = Партия в виде текста
export-copy = Копировать
export-save = Сохранить файл

## The analysis board. Its tabs and tool buttons share a row on a phone: about ten letters each.

analysis = Анализ
analyse = Анализ
analysis-tab = Показать
analysis-tab-choice = { $choice ->
    [moves] Ходы
    [review] Разбор
    [notes] Заметки
   *[board] Доска
}
# The lead is a number with its sign, and the line is a few moves. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] книга
        [exact] точно
       *[estimate] примерно
    } · глубина { $depth }
    { $line }
promote = Поднять вариант
delete-moves-title = Удалить ход { $number } и всё, что идёт после него?
cancel = Отмена
next = Дальше
comment = { $number ->
    [0] Комментарий к начальной позиции
   *[other] Комментарий к ходу { $number }
}
brush = Нажатие на доску
brush-choice = { $choice ->
    [move] Ход
    [circle] Кружок
    [cross] Крестик
   *[letter] Буква
}
rotate = Повернуть
mirror = Отразить
edit = Изменить
analysis-new = Заново
analysis-save = Сохранить в «Ваши партии»
play-from-here = Играть отсюда
values-explained = Оценка показывает, на какой перевес в фишках в конце партии может рассчитывать тот, чей сейчас ход. Подчёркнутые оценки точные, в рамке — из дебютной книги, остальные — примерные.

## Game review

review = Разбор
review-explained = Компьютер проверяет каждый ход и показывает, где решилась судьба партии.
review-start = Разобрать партию
review-resume = Закончить разбор
review-deeper = Разобрать глубже
review-progress = Разобрано ходов
review-turning = Результат изменился на ходу { $number }, когда { $side ->
    [black] чёрные
   *[white] белые
} сыграли { $square }.
review-no-turning = Ни один отдельный ход не изменил результата.
review-accuracy = Точность
review-lost = Потеряно фишек
review-count = { $grade ->
    [inaccuracy] Неточности
    [mistake] Ошибки
   *[blunder] Грубые ошибки
}
review-mine = Мой цвет
review-mine-choice = { $choice ->
    [black] Чёрные
    [white] Белые
   *[neither] Никакой
}
verdict = Об этом ходе
grade = { $grade ->
    [forced] Единственный возможный ход.
    [best] Лучший ход.
    [good] Хороший ход.
    [inaccuracy] Неточность: { discs-lost }.
    [mistake] Ошибка: { discs-lost }.
   *[blunder] Грубая ошибка: { discs-lost }.
}
discs-lost = этот ход теряет { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}
review-better = Лучшим был ход { $square }.
review-show-best = Показать лучший вариант
review-step = Листайте ходы или нажимайте на график, чтобы увидеть, насколько удачным был каждый ход.
review-off-line = Это вариант. Нажмите на график, чтобы вернуться к партии.
graph = Перевес чёрных, ход за ходом
graph-value = После хода { $number } у чёрных { $lead }
retry = Работа над ошибками
retry-place = Ошибка { $number } из { $total }
retry-task = На ходу { $number } { $side ->
    [black] чёрные
   *[white] белые
} сыграли { $square }. Найдите ход сильнее.
retry-checking = Проверяем { $square }…
retry-missed = Не { $square }: { discs-lost }. Попробуйте ещё раз.
retry-best = Да! { $square } — лучший ход.
retry-good = Хорошо: ход { $square } примерно так же силён, как { $best }.
retry-reveal = Показать ответ
retry-finish = Завершить
retry-stop = Выйти

## The position editor

editor = Редактор позиции
editor-paint = Что ставить
editor-paint-choice = { $choice ->
    [black] Чёрные
    [white] Белые
   *[empty] Пусто
}
editor-mover = Чей ход
editor-start = Начальная
editor-clear = Очистить
editor-play = Играть
editor-no-moves = Ходов нет ни у кого
# The state is a phrase such as "Black to move".
editor-counts = У чёрных { $black }, у белых { $white }. { $state }

## The coach's reasons. A `$line` is a few moves with spaces between, starting with the move in question.
## In each, the `$side` is the one that the sentence names.

reason-none = Простого объяснения я не вижу. Вероятное продолжение: { $line }.
reason-wipe-out = После { $line } у { $side ->
    [black] чёрных
   *[white] белых
} не остаётся ни одной фишки.
reason-corner-at-once = После { $square } { $side ->
    [black] чёрные
   *[white] белые
} занимают угол { $corner }.
reason-corner = { side } получают угол { $corner }: { $line }.
reason-x-square = { $square } — это X-клетка: фишка на ней может открыть сопернику путь в пустой угол { $corner }.
reason-c-square = { $square } — это C-клетка: фишка на ней может открыть сопернику путь в пустой угол { $corner }.
reason-pass = После { $line } { $side ->
    [black] чёрным
   *[white] белым
} некуда ходить, и они пропускают ход.
reason-wedge = { side } вбивают клин на { $square }, между двумя фишками на краю: { $line }.
reason-parity = { $count ->
    [1] { side } забирают изолированную клетку { $squares }.
   *[other] { side } ходят последними в выделенной области, а фишки, перевёрнутые там в конце, обычно уже не меняют цвет.
}
reason-reserve-spent = { side } не могли пойти на { $square }, так что это был запасной ход, и его стоило приберечь.
reason-tempo = После { $line } { $side ->
    [black] чёрным
   *[white] белым
} придётся первыми ходить в другом месте.
reason-replies = После { $square } у { $side ->
    [black] чёрных
   *[white] белых
} на выбор { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}.
# Own is the named side's count, and other is its opponent's.
reason-count = { $kind ->
    [stable] Стабильные фишки уже невозможно перевернуть. После { $line } у { $side ->
        [black] чёрных
       *[white] белых
    } их { $own }, а у соперника — { $other }.
    [mobility] Выбор сужается: после { $line } у { $side ->
        [black] чёрных
       *[white] белых
    } { $own ->
        [one] { $own } ход
        [few] { $own } хода
       *[many] { $own } ходов
    }, а у соперника — { $other }.
   *[frontier] Фишки рядом с пустыми клетками дают сопернику ходы. После { $line } у { $side ->
        [black] чёрных
       *[white] белых
    } таких фишек { $own }, а у соперника — { $other }.
}
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = При ходе { $square } было бы { $own } против { $other }.
better-replies = После { $square } — только { $count }.
better-reverse = При ходе { $square } всё наоборот.
better-wipe-out = { side } могли забрать все фишки: { $line }.
better-corner-at-once = { side } могли занять угол { $corner }.
better-corner = { side } могли получить угол { $corner }: { $line }.
better-pass = После { $line } { $side ->
    [black] чёрным
   *[white] белым
} пришлось бы пропустить ход.
better-reserve = После { $square } у { $side ->
    [black] чёрных
   *[white] белых
} был бы запасной ход на { $reserve }, куда соперник пойти не может.

## The coach in a game. Its three buttons share a row on a phone.

coach = Тренер
coach-setting = Тренер в моих партиях: предупреждения и пошаговые подсказки
coach-warning = Осторожно: ход { $square } теряет примерно { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}.
coach-why = Почему?
coach-take-back = Отменить
coach-play-on = Продолжить
coach-more = { $step ->
    [1] Где искать?
   *[other] Показать ход
}
coach-area = Ищите в { $area ->
    [top-left] левой верхней
    [top-right] правой верхней
    [bottom-left] левой нижней
   *[bottom-right] правой нижней
} четверти доски.
idea = { $idea ->
    [wipe-out] Здесь кто-то может потерять все фишки. Ищите ход, которым вы опередите соперника.
    [corner] Идёт борьба за угол. Ищите ход, который выигрывает угол или не отдаёт ни одного.
    [beside-corner] Избегайте клеток рядом с пустым углом.
    [pass] У кого-то вот-вот закончатся ходы. Позаботьтесь, чтобы не у вас.
    [wedge] Следите за краями: не оставляйте промежутка, куда соперник сможет вбить клин.
    [parity] Посчитайте пустые клетки в каждой области и постарайтесь сделать там последний ход.
    [reserve] Ищите клетки, куда можете пойти только вы. Создавайте новые запасные ходы и берегите те, что есть.
    [tempo] Завершите борьбу на одном участке так, чтобы сопернику пришлось первым ходить в другом месте.
    [stable] Ищите ход, который ведёт к стабильным фишкам — тем, что уже невозможно перевернуть.
    [mobility] Оставьте сопернику мало ходов, а себе — много.
    [frontier] Ищите тихий ход — такой, который переворачивает мало фишек рядом с пустыми клетками.
    [forced] Здесь у вас только один ход.
    [any] Здесь все ваши ходы примерно равноценны.
   *[counting] Одной идеей здесь не обойтись. Переберите в уме все ходы и лучший ответ на каждый.
}
hints-stable = Стабильные фишки
hints-danger = Опасные клетки
hints-reserve = Запасные ходы
hints-replies = Ответы на каждый ход
hints-overlays-explained = Щитом отмечена фишка, которую уже невозможно перевернуть, полосками — ход рядом с пустым углом, ромбом — ход, который есть только у вас. Число — это количество ответов: наведите на него указатель, чтобы их увидеть.

## The course

learn = Обучение
learn-rules = Правила за две минуты.
course = Курс
course-start = Начать курс
course-progress = Пройдено { $number } из { $total }
lesson-step = { $number } из { $total }
lesson-show = Показать
lesson-finished = Урок пройден!
lesson-done = Пройден
lesson-next = Следующий урок
lesson-all = Все уроки

## Puzzles

puzzles = Задачи
daily = Задача дня
# Solved is 1 or 0.
daily-state = { $solved ->
    [0] Каждый день новая, одна для всех.
   *[other] Сегодня решена.
}{ $streak ->
    [0] { "" }
   *[other] { " " }Дней подряд: { $streak }.
}
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-win = { side } начинают и выигрывают. К победе ведёт только один ход.
puzzle-go-on = Пока всё верно. Доиграйте до конца.
puzzle-loses = { $count ->
    [0] Ход { $square } даёт только ничью.
   *[other] Ход { $square } ведёт к поражению с разницей в { $count ->
        [one] { $count } фишку
        [few] { $count } фишки
       *[many] { $count } фишек
    }.
}
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Решено! Вы победили со счётом { $own }:{ $other }.
   *[other] Вы победили со счётом { $own }:{ $other }. Эта задача ещё вернётся, чтобы вы попробовали снова.
}
puzzle-about = Сложность: { $rating }. Тема: { $themes }.
puzzle-unsound = По этой ссылке не задача: нужна позиция, где не больше 20 пустых клеток, а тот, чей ход, может выиграть.
puzzle-next = Следующая задача
puzzle-reveal = Показать ход
puzzle-share = Поделиться задачей
puzzle-link = Ссылка на задачу
puzzle-theme = Тема
theme-name = { $theme ->
    [any] Все темы
    [corner] Углы
    [pass] Вынужденный пас
    [parity] Чётность
    [stable] Стабильные фишки
    [mobility] Мобильность
    [sacrifice] Жертва угла
   *[counting] Подсчёт
}
