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

tip = Нажмите на точку, чтобы зажать чужие фишки между своими и перевернуть их. Побеждает тот, у кого больше.
tip-after = Хотите выигрывать чаще? Каждый урок занимает несколько минут.
link-play-on = Доиграть отсюда против компьютера:
link-play-as = Играть { $side ->
    [black] чёрными
    [attacker] за нападающих
    [defender] за защитников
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
games-moves = { $count ->
    [one] Сделан { $count } ход
    [few] Сделано { $count } хода
   *[many] Сделано { $count } ходов
}.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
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
embed-caption = Подпись или вопрос
embed-solution = Решение: { $line }. Правильными будут считаться только эти ходы, даже если есть лучше.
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
    [not-in-centre] Ход { $number }, «{ $written }», сделан не в центр, хотя первые четыре хода должны быть именно там.
    [ringo] Ход { $number }, «{ $written }», противоречит правилам ринго.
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
export-drops-rules = В этом формате нельзя указать, по каким правилам сыграна партия. В SGF и PGN — можно.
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
review-running = Проверяю каждый ход…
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
reason-reserve-spent = { side } не могли пойти на { $square }, так что с этим ходом можно было подождать. Запасной ход лучше приберечь на потом.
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
coach-warning = Осторожно: к концу партии ход { $square } потеряет примерно { $count ->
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

## The other games in the box

other-games = Другие игры
game-kind = Игра
game-boxed = Правила из коробки: при равном счёте побеждают белые
my-side = Моя сторона
my-side-choice = { $choice ->
    [black] Нападающие
    [white] Защитники
   *[random] Наугад
}
rules-name = { $rules ->
    [classic] Классическое реверси
    [boxed] Правила из коробки
    [ringo] Ринго
   *[standard] Реверси
}
rules-in-short = { $rules ->
    [classic] Игроки сами ставят первые четыре фишки в центр, и у каждого всего 32 фишки.
    [boxed] Считаются только фишки на доске, а при равном счёте побеждают белые.
   *[ringo] Семеро нападающих стараются провести две фишки в замок, а четверо защитников — им помешать.
}
rules-choose = Чтобы сыграть с компьютером или другом, нажмите «Новая игра» и выберите там эти правила.
older-title = Старые правила
older-summary = Реверси по правилам 1880-х и по правилам из коробки.
older-intro = Оба варианта — это реверси с небольшими отличиями. Если вы ещё не знакомы с игрой, начните отсюда:
older-classic = Так играли в Лондоне в 1880-х. Вначале доска пуста. Чёрные и белые по очереди занимают четыре центральные клетки, ничего не переворачивая. Дальше игра идёт как обычно, но у каждого всего 32 фишки, включая первые две, и когда они заканчиваются, игрок пропускает ход. Считаются только фишки на доске.
older-try-centre = Заполните центр. Четыре фишки не обязательно должны встать крест-накрест.
older-try-discs = У чёрных осталась одна фишка, у белых — две. Сыграйте { $square }, и белые смогут поставить обе.
older-boxed = В коробочном издании с золотыми и чёрными фишками игра начинается как обычно. Считаются только фишки на доске, а ничьих не бывает: если фишек поровну, побеждает тот, кто ходил вторым.
older-try-tie = Сыграйте { $square } за чёрных. Получится по 32 фишки.
ringo-summary-line = Осада на круглой доске.
ringo-intro = Ринго — немецкая игра для двоих. Семеро нападающих начинают с края круглой доски, а четверо защитников охраняют замок в её центре. Секторы обозначены буквами от a до h по часовой стрелке, а кольца — числами от 1 до 6, начиная с внутреннего. Первыми ходят нападающие.
ringo-moving-title = Шаги и взятия
ringo-moving = Фишка делает шаг на свободную соседнюю клетку, но не по диагонали. Нападающие ходят к центру или по своему кольцу. Защитники могут ходить ещё и от центра.
ringo-capturing = Чтобы побить соседнюю фишку соперника, перепрыгните через неё на свободную клетку сразу за ней. Прыгать можно в тех же направлениях, что и ходить. Бить не обязательно, а за один ход можно взять только одну фишку.
ringo-try-start = Нажмите на фишку, а затем на клетку, или перетащите фишку.
ringo-try-capture = Прыгните с { $from } на { $to }.
ringo-places-title = Нейтральная зона и замок
ringo-zone-rule = Сектор a, выделенный особым цветом, — это нейтральная зона. Фишку в ней нельзя бить или перепрыгивать, но прыжок со взятием может там начинаться или заканчиваться. Нападающий не может войти в зону, если тогда нападающих в ней станет больше, чем защитников на доске.
ringo-castle-rule = Нападающий попадает в замок с кольца 1 или побив защитника на кольце 1 и больше оттуда не выходит. Защитники в замок не входят. Защитник с кольца 1 бьёт нападающего в замке, прыгая на кольцо 1 противоположного сектора, если та клетка свободна.
ringo-try-zone = Защитников двое, и в зоне уже двое нападающих. Попробуйте пойти с { $from } на { $to }.
ringo-try-castle = Защищайтесь: прыгните с { $from } через замок на { $to }.
ringo-winning-title = Кто побеждает
ringo-winning = Нападающие побеждают, когда две их фишки оказываются в замке. Защитники — когда остаётся только один нападающий (тот, что в замке, тоже считается) или когда нападающие остановлены.
ringo-balance = Силы сторон неравны. В 100 партиях нашего компьютера против самого себя на уровне 8 нападающие выиграли { $attacker }, а защитники — { $defender }. Поэтому после каждой партии меняйтесь сторонами.
ringo-decided-title = О чём молчат старые правила
ringo-decided = Эти вопросы мы решили сами. Ограничение для зоны проверяется уже после взятия, сделанного этим ходом. Нападающие, которые уже стоят в зоне, могут оставаться в ней и двигаться к центру. Если защитникам некуда ходить, они пропускают ход.
ringo-held = Нападающие считаются остановленными, если им некуда ходить, если позиция возникла в третий раз при той же очереди хода или если за 50 ходов каждой стороны не было ни взятия, ни хода нападающего к центру. О приближении двух последних случаев игра предупреждает.
ringo-keys = Перейдите на доску клавишей Tab. Стрелки влево и вправо ведут по кольцу, вверх — от центра, вниз — к центру. Можно также ввести название клетки, например b6, или k для замка. Enter берёт и ставит фишку, а Escape отменяет выбор.
ringo-lesson = Пройти урок

## History

# Four tabs share one row on a phone: this, ranking, profile and backup. About nine letters each.
tab-games = Партии
games-outcome = { $outcome ->
    [win] Победа
    [loss] Поражение
    [draw] Ничья
   *[unfinished] Не окончена
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = Соперник: { $name }
games-place = № { $number } в рейтинге
games-star = Избранное
games-starred = Только избранные
games-filter = Фильтр
games-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
games-result = Результат
games-result-choice = { $choice ->
    [win] Победы
    [loss] Поражения
    [draw] Ничьи
    [unfinished] Неоконченные
   *[any] Все
}
games-opponent-choice = { $choice ->
    [computer] Компьютер
    [people] Люди
    [study] Импорт и анализ
   *[anyone] Все
}
games-whose = Игрок
games-everyone = Все на устройстве
games-none-match = Таких партий нет.
games-levels = Результаты против компьютера
games-export = Экспорт в PGN
games-export-no-ringo = PGN не поддерживает ринго. Эти партии можно сохранить в резервной копии.
delete-rated = Рейтинги на этом устройстве будут пересчитаны без неё.

## Ranking

ranking = Рейтинг
ranking-place = №
# A column with figures such as 3–1. Keep it short.
ranking-record = Счёт
ranking-none = Партий на рейтинг ещё никто не выигрывал. Чтобы сыграть такую, включите «На рейтинг» в разделе «Игра с другом».
ranking-explained = Здесь все игроки, известные этому устройству. Начальный рейтинг — { $rating }. Его меняют только победы и поражения в партиях на рейтинг между двумя людьми. Ничьи и партии с компьютером на него не влияют.
rating = Рейтинг
rating-yours = Ваш рейтинг
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = График рейтинга, { games-count }: минимум — { $low }, максимум — { $high }, сейчас — { $rating }.

## Profiles

profile = Профиль
guest = Гость
name = Имя
your-name = Ваше имя
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = Имя должно содержать хотя бы { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[many] { $count } символов
}.
name-taken = Имя «{ $name }» на этом устройстве уже занято. Выберите другое.
profile-guest = Вы играете как гость. Всё доступно и без регистрации.
profile-signed-in = Вы вошли на этом устройстве.
profile-edit = Имя, фото и пара слов о себе
profile-about = Пара слов о себе
profile-shown-to = Это видят те, с кем вы играли онлайн.
profile-save = Сохранить
profile-saved = Сохранено.
photo-choose = Выбрать фото
photo-remove = Удалить фото
photo-unreadable = Не удалось открыть этот файл как изображение. Попробуйте JPEG или PNG.
register = Создать профиль
register-explained = Профиль хранится на этом устройстве. В него перейдут ваши гостевые партии, рейтинг и контакты.
password = Пароль
password-again = Повторите пароль
password-explained = Пароль защищает ваш ключ и сообщения: никто другой на этом устройстве не сможет играть онлайн от вашего имени или читать вашу переписку. Доступ к партиям он не закрывает. Забытый пароль восстановить невозможно. Если не выходить после закрытия вкладки, ключ хранится на устройстве открыто, пока вы не выйдете.
password-short = Пароль должен содержать хотя бы { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[many] { $count } символов
}.
password-differs = Пароли не совпадают.
password-wrong = Неверный пароль.
password-forgotten = Забыли пароль? Профиль можно только удалить.
password-change = Сменить пароль
password-old = Текущий пароль
password-new = Новый пароль
password-changed = Пароль изменён.
sign-in = Войти
sign-in-stay = Не выходить после закрытия вкладки
sign-in-no-storage = Для входа нужно хранилище браузера, а оно отключено.
sign-out = Выйти
profile-delete = Удалить игрока
profile-delete-title = Удалить игрока «{ $name }»?
profile-delete-explained = Ключ, фото, контакты и сообщения исчезнут навсегда, а онлайн-партии нельзя будет доиграть. Сами партии останутся в истории на этом устройстве.
person-missing = Это устройство не знает такого игрока
person-rating = Рейтинг { $rating } · ключ { $key }

## Backup

backup = Копия
backup-explained = Ваши партии хранятся только в этом браузере. Резервная копия — это один файл со всеми партиями, профилями, сообщениями, уроками и настройками.
backup-private = Никому не передавайте этот файл: ключ и сообщения гостя в нём не защищены паролем.
backup-save = Сохранить резервную копию
backup-restore-title = Восстановление
backup-restore-explained = Данные из копии добавляются к имеющимся. Ничего не пропадёт и не продублируется.
backup-restore = Выбрать копию
backup-restored = Восстановлено. Новых партий: { $games }. Уже были здесь: { $known }. Новых игроков: { $people }.
backup-unreadable = Пропущено записей (повреждённых или из более новой версии): { $count }.
backup-not-one = Это не резервная копия Реверси, или файл неполный. Чтобы открыть файл с партиями, нажмите «Импорт» в разделе «Ваши партии».
backup-newer = Эта копия создана более новой версией. Обновите страницу, когда будет интернет, и попробуйте ещё раз.
backup-too-large = Этот файл больше { $count } МБ, так что это не резервная копия.

## Playing a friend

friends = Игра с другом
friends-elsewhere = Сыграть с другом на расстоянии или провести матч
friends-games = Текущие партии
# Stands for a name that is not known. It is never inflected.
friend-unnamed = Ваш друг
# Beside a game in a list.
waiting = { $what ->
    [turn] Ваш ход
    [invited] Приглашает вас
    [their-turn] Ход соперника
    [answer] Пока без ответа
    [declined] Отклонено
   *[device] На этом устройстве
}
contacts = Контакты
contact-invite = Пригласить в игру
contact-block = Заблокировать
contact-unblock = Разблокировать
contact-blocked = Вы заблокировали этого игрока.
setup-way = Как играть
# Three share one row on a phone.
setup-way-choice = { $choice ->
    [live] Онлайн
    [link] По ссылке
   *[device] Рядом
}
setup-way-explained = { $way ->
    [live] Друг открывает ссылку-приглашение. Ходы и сообщения приходят сразу или как только соперник вернётся.
    [link] Сделайте ход и отправьте ссылку в любом чате, а друг пришлёт свою в ответ. Самой игре сеть не нужна. На рейтинг такие партии не влияют.
   *[device] Ходите по очереди на этом устройстве, каждый под своим именем.
}
setup-someone = { $way ->
    [live] Любой по ссылке
   *[device] Новый гость
}
setup-friend = Имя друга
setup-needs-name = Введите имя друга.
setup-password = { $name } подтверждает согласие своим паролем
setup-more = Цвет, правила, матч, часы
setup-invite = Пригласить
setup-games = { $count ->
    [1] Нет, одна партия
   *[other] { games-count }
}
championship = Матч
championship-next = Следующая партия
championship-won = Победитель матча: { $name }.
championship-give-up = Сдать матч
championship-drawn = Матч закончился вничью.
clock = Часы
terms-rated = На рейтинг
terms-friendly = Без рейтинга
terms-minutes = { $count ->
    [0] Без часов
   *[other] По { $count } мин
}
terms-round = Партия { $number } из { $count }
rated-explained = Эта партия влияет на рейтинг обоих игроков. В ней нельзя отменять ходы и брать подсказки.

## Relays

online-settings = Настройки онлайн-игры
online-connect = Подключаться для онлайн-игры и переписки
online-refuse = Отклонять приглашения от контактов
block-list = Заблокированные игроки
block-list-empty = Никого нет. Заблокировать игрока можно на его странице в разделе «Игра с другом».
relays = Ретрансляторы
relay-explained = Онлайн-партии и сообщения идут через ретранслятор — сервер открытой сети Nostr, который может запустить любой. Он видит ваш сетевой адрес и время игры, но не может прочитать отправленное.
relay-none = Для онлайн-игры нужен ретранслятор — сервер открытой сети Nostr, а на этом сайте он не указан. Играйте по ссылке или вставьте адрес ретранслятора, которому доверяете.
relay-consent = Вы будете подключаться к { $relays } сейчас и при следующих посещениях. Ретранслятор видит ваш сетевой адрес и время игры, но не может прочитать ходы или сообщения.
relay-of-site = Ретрансляторы сайта: { $relays }
relay-address = Адрес ретранслятора (wss://…)
relay-add = Проверить и добавить
relay-add-explained = Браузер подключится к ретранслятору и отправит одно тестовое сообщение. Если оно вернётся, игра будет пользоваться этим ретранслятором и дальше.
relay-bad-address = Это не адрес ретранслятора. Пример адреса: wss://relay.example.
relay-fails = Тестовое сообщение не прошло через { $relay }. Проверьте адрес или попробуйте другой ретранслятор.
relay-works = Ретранслятор работает.
relay-remove = Удалить { $relay }
reach-off = Вы не подключены.
reach = { $reach ->
    [connected] Есть связь с ретранслятором.
    [connecting] Подключение…
    [held-up] Ретранслятор задерживает данные. Ничего не потеряно: пробуем ещё раз…
   *[down] Нет связи. Ничего не потеряно: пробуем ещё раз…
}

## Invitations

invitation-link = Ссылка-приглашение
invitation-explained = Отправьте эту ссылку другу. Кто первым присоединится по ней, тот и станет вашим соперником, а партия откроется здесь.
invitation-waiting = { $name } пока не отвечает на приглашение
invitation-later = Ждать здесь не обязательно. Партия будет в разделе «Игра с другом».
invitation-withdraw = Отозвать
invitation-ended = Это приглашение уже не действует
invitation-refused = { $name } отказывается, или приглашение уже не действует
join = Присоединиться
join-title = { $name } приглашает вас сыграть
join-title-plain = Приглашение в игру
join-side = Вы играете { $side ->
    [black] чёрными
    [attacker] за нападающих
    [defender] за защитников
   *[white] белыми
}
join-as = Вы присоединитесь как { $name }.
join-own = Это ваше собственное приглашение: отправьте его другу. Чтобы опробовать его самостоятельно, присоединитесь здесь под другим именем.
join-taken = Это приглашение уже использовано или отозвано. Попросите новое.
join-newer = Для этого приглашения нужна более новая версия. Обновите страницу, когда будет интернет.
join-bad-relay = В этом приглашении неверный адрес ретранслятора. Попросите новое.

## A game between two people. Names are never inflected, and may be of any gender.

duel-turn = Ход: { $name }
duel-waiting = Ждём хода: { $name }
duel-wins = Победитель: { $name }.
duel-resigns = { $name } сдаётся
duel-here = { $name } в игре.
duel-away = { $name } не в сети. Партия ждёт, время не идёт.
duel-wants-more = { $name } предлагает сыграть ещё.
duel-dispute = У соперника ({ $name }) другая позиция: после хода { $theirs }, а у вас после хода { $own }. Принимайте её, только если это устройство потеряло ваши ходы, например после восстановления из копии.
duel-give-way = Принять позицию соперника
duel-looking-back = Чтобы играть дальше, перейдите к последнему ходу.
duel-not-yours = Это партия другого игрока.
draw-offered = { $name } предлагает ничью.
draw-waiting = Вы предложили ничью.
draw-declined = { $name } отказывается от ничьей.
leave = Покинуть
leave-title = Покинуть эту партию?
leave-explained = Вам засчитают поражение. Чтобы доиграть позже, просто закройте страницу: партия подождёт.
reply-send = Отправить ход
reply-waiting = Отправьте ссылку. Дальше ход: { $name }
reply-explained = Отправьте эту ссылку сопернику ({ $name }) в любом чате. В ней вся партия.
reply-damaged = Эта ссылка повреждена или обрезана. Попросите друга прислать её ещё раз.
reply-stale = Эта ссылка устарела. Показано текущее состояние партии.
reply-own = Эту ссылку отправили вы. Показано текущее состояние партии.
reply-own-moves = В этой ссылке есть и ваши ходы, сделанные не в этом браузере. Пока вы не выберете, показана партия, сохранённая здесь.
reply-rewrites = { $number ->
    [0] Эта ссылка меняет правила или счёт партии. Вместо неё показана сохранённая здесь версия.
   *[other] Эта ссылка переписывает партию начиная с хода { $number }. Вместо неё показана сохранённая здесь версия.
}
reply-adopt = Взять версию из ссылки

## Messages

chat = Сообщения
chat-short = Чат
chat-empty = Эту переписку видите только вы двое.
chat-message = Напишите сообщение
chat-send = Отправить
chat-time = { DATETIME($date, month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
chat-on-its-way = отправляется
chat-unread = Новых: { $count }
# In the tab’s title.
news = { $kind ->
    [turn] Ваш ход
    [invitation] Приглашение
   *[message] Новое сообщение
}
news-elsewhere = Игра с другом: { $news }
title-news = ({ $count }) { $news } · { $title }
