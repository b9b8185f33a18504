analysis = Аналіз
analyse = Аналіз
analysis-tab = Показати
analysis-tab-choice = { $choice ->
    [moves] Ходи
    [review] Розбір
    [engine] Рушій
    [explorer] База
    [notes] Нотатки
   *[board] Дошка
}
# The lead is a number with its sign, and the line is a few moves. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] книга
        [exact] точно · глибина { $depth }
       *[estimate] прибл. · глибина { $depth }
    }
    { $line }
promote = Підняти варіант
delete-moves-title = Видалити хід { $number } і все, що йде після нього?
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
engine-endless = Думати без обмеження часу
engine-lines = Найкращі варіанти
engine-solved = Розв’язано: усі оцінки точні
engine-depth = Глибина { $depth }
engine-speed = Глибина { $depth } · { $millions },{ $tenths } млн позицій за секунду
values-explained = Оцінка показує, на яку перевагу у фішках наприкінці партії може розраховувати той, чий зараз хід. Підкреслені оцінки точні, у рамці — з дебютної книги, решта — приблизні.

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
editor-in-hand = У запасі: чорні { $black }, білі { $white }.
editor-damaged = Ця адреса обрізана або пошкоджена. На дошці те, що вдалося прочитати.
editor-no-moves = Ніхто не має ходу
# The state is a phrase such as "Black to move".
editor-counts = У чорних { $black }, у білих { $white }. { $state }
