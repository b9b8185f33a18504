### A `$side` is "black" or "white". A `$square` is a name such as f5.

app-name = Реверси
title-play = Играть в реверси
title-of = { $screen } · Реверси
side = { $side ->
    [black] Чёрные
   *[white] Белые
}
close = Закрыть
dismiss = Скрыть
play-now = Играть

## The board, as a screen reader says it

board = Доска для реверси
cell-disc = { $square }, { $side ->
    [black] чёрная
   *[white] белая
} фишка
cell-empty = { $square }, пусто
cell-legal = { $square }, пусто, возможный ход
cell-last = Последний ход.
cell-best = Лучший ход.
cell-value = { $kind ->
    [exact] Точная оценка: { $discs }.
   *[estimate] Примерная оценка: { $discs }.
}
cell-flips = Переворачивает { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}.

## Players

player-you = Вы
player-computer = Компьютер · { $level }
player-thinking = думает…
player-to-move = ход
player-winner = победа
player-summary = { side }: { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
   *[many] { $count } фишек
}

## What happens in a game

at-start = Начальная позиция.
moved = { side } сыграли { $square } и перевернули { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
}. У чёрных { $black }, у белых { $white }.
pass = { $side ->
    [black] Чёрным
   *[white] Белым
} некуда ходить, они пропускают ход.
# The side is the reader's.
pass-you = { $side ->
    [black] Чёрным
   *[white] Белым
} некуда ходить, поэтому вы пропускаете ход. Снова ходит компьютер.
# The side is the computer's.
pass-computer = { $side ->
    [black] Чёрным
   *[white] Белым
} некуда ходить, они пропускают ход. Снова ваша очередь.
status-turn = Ход { $side ->
    [black] чёрных
   *[white] белых
}
status-your-turn = Ваш ход
status-thinking = Компьютер думает…
status-dealing = Подбираем равную начальную позицию…
status-looking = Просмотр хода { $number } из { $total }
hint-wait = Ищем лучший ход…
hint-best = Лучший ход — { $square }.
engine-failed = Не удалось запустить компьютерного соперника. Проверьте подключение.
try-again = Повторить
illegal-over = Партия окончена.
illegal-not-your-turn = В этой позиции ходит компьютер.
illegal-occupied = Клетка { $square } занята. Выберите свободную.
illegal-no-neighbour = Ход { $square } ничего не переворачивает: ставьте фишку рядом с фишкой соперника.
illegal-no-line = Ход { $square } ничего не переворачивает: зажмите фишки соперника между двумя своими.

## The end

result-you-win = Вы победили!
result-computer-wins = Победил компьютер.
result-win = { side } победили.
result-draw = Ничья.
ending-count = { $more ->
    [one] { $more } фишка
    [few] { $more } фишки
   *[many] { $more } фишек
} против { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Турнирный счёт — { $high }:{ $low }.
ending-resigned = { side } сдались.
ending-agreed = По согласию игроков.
rematch = Реванш

## The move list

moves = Ходы
moves-empty = Здесь появятся ходы.
move-entry = { $number } { $square }, { side }
move-pass = пас
# The name is a proper name in English, such as Tiger.
opening = Дебют { $name }
step-first = В начало
step-previous = Предыдущий ход
step-next = Следующий ход
step-last = К последнему ходу

## Buttons. Five share one row on a phone: about ten letters each.

new-game = Новая игра
undo = Отменить
redo = Вернуть
hint = Подсказка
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
link-bad-move = Ход { $number } в этой ссылке, «{ $written }», { $why ->
    [not-a-square] не похож на название клетки
    [pass] означает пас, хотя игроку есть куда ходить
    [over] сделан после окончания игры
    [occupied] сделан на занятую клетку
   *[no-flips] ничего не переворачивает
}. Партия показана до этого хода.
link-unknown-rules = Это ссылка на игру по правилам «{ $name }», которых эта версия не поддерживает. Чтобы получить последнюю версию, обновите страницу, когда будет интернет.
link-bad-position = Начальная позиция в этой ссылке повреждена. Попросите прислать ссылку ещё раз.
storage-cannot-save = Браузер не может сохранять данные: его хранилище заполнено или отключено. Можно играть дальше, а чтобы не потерять партию, поделитесь ссылкой на неё.
storage-damaged = Часть сохранённых данных не удалось прочитать. Они не удалены, а отложены отдельно.
storage-newer = Часть данных сохранена более новой версией и оставлена без изменений. Чтобы открыть их, обновите страницу, когда будет интернет.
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
level = Уровень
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
how-figure-start = В начале игры чёрные могут пойти на любую из четырёх клеток с точками.
how-figure-flip = Чёрные поставили фишку с красной точкой и перевернули ту, что обведена.
how-figure-lines = Один ход может замкнуть несколько рядов — тогда переворачиваются все.
how-end-title = Пропуск хода и конец игры
how-pass = Если ход есть, его нужно сделать. Если ходить некуда, вы пропускаете ход (пасуете), и снова ходит соперник.
how-end = Игра заканчивается, когда ходов нет ни у кого, — обычно потому, что доска заполнена. Если фишек поровну, это ничья.
how-tips-title = Три совета
how-tip-corners = Фишку в углу невозможно перевернуть, поэтому углы — самые ценные клетки.
how-tip-beside = Избегайте клеток рядом с пустым углом: заняв их, вы откроете сопернику путь в угол.
how-tip-few = Не гонитесь за фишками в начале. Обычно чем меньше их у вас в середине партии, тем больше хороших ходов у вас и тем меньше у соперника.
how-keys-title = Игра с клавиатуры
how-keys = Перейдите на доску клавишей Tab, выберите клетку стрелками или введите её название, например f5, и нажмите Enter. Вне доски стрелки влево и вправо листают ходы.

## Sharing beyond a link

share-way = Как поделиться
share-way-choice = { $choice ->
    [link] Ссылка
    [embed] На сайт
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

## The board on other sites

cell-circled = Обведено.
cell-crossed = Зачёркнуто.
cell-labelled = Метка { $label }.
open-in-app = Открыть в Реверси
restart = Начать заново
back-to-game = Назад к партии
status-trying = Вы пробуете свои ходы
puzzle-task = { side } начинают. Найдите лучший ход.
puzzle-right = Верно! Продолжайте.
puzzle-wrong = { $square } — не тот ход. Попробуйте ещё раз.
puzzle-solved = Решено!
puzzle-praise = Отличная работа.
bad-attribute = Не удаётся показать доску. Атрибут «{ $name }»: { $reason }
