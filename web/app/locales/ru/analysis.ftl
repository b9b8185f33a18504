analysis = Анализ
analyse = Анализ
analysis-tab = Показать
analysis-tab-choice = { $choice ->
    [moves] Ходы
    [review] Разбор
    [engine] Движок
    [explorer] База
    [notes] Заметки
   *[board] Доска
}
# The lead is a number with its sign, and the line is a few moves. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] книга
        [exact] точно · глубина { $depth }
       *[estimate] примерно · глубина { $depth }
    }
    { $line }
promote = Поднять вариант
delete-moves-title = Удалить ход { $number } и всё, что идёт после него?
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
engine-endless = Думать без ограничения времени
engine-lines = Лучшие варианты
engine-solved = Решено: все оценки точные
engine-depth = Глубина { $depth }
engine-speed = Глубина { $depth } · { $millions },{ $tenths } млн позиций в секунду
values-explained = Оценка показывает, на какой перевес в фишках в конце партии может рассчитывать тот, чей сейчас ход. Подчёркнутые оценки точные, в рамке — из дебютной книги, остальные — примерные.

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
editor-in-hand = В запасе: чёрные { $black }, белые { $white }.
editor-damaged = Этот адрес обрезан или повреждён. На доске то, что удалось прочитать.
editor-no-moves = Ходов нет ни у кого
# The state is a phrase such as "Black to move".
editor-counts = У чёрных { $black }, у белых { $white }. { $state }
