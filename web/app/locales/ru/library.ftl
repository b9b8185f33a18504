library = Библиотека
library-collections = Сборники
library-choose = Выбрать файлы
library-empty = Храните здесь чужие партии, чтобы искать по ним и видеть, как мастера играют в любой позиции. Они остаются на этом устройстве, отдельно от ваших.
library-help = Где взять партии
library-wthor = Французская федерация публикует WTHOR — бесплатную базу турнирных партий с 1977 года.
library-wthor-link = Скачать с сайта федерации
library-wthor-how = Скачайте нужные годы и два списка имён и распакуйте их. Затем выберите всё сразу или перетащите сюда: файлы .wtb, WTHOR.JOU и WTHOR.TRN.
library-others = Подойдут также файлы PGN, GGF, SGF и обычные записи ходов.
library-folder = Это папка. Откройте её и выберите все файлы.
library-importing = Идёт импорт… Тем временем можно пользоваться остальным приложением.
library-cancelled = Импорт отменён.
library-added = Добавлено в «{ $name }»: { $count }.
library-nothing = Не удалось прочитать ни одной партии, поэтому ничего не добавлено.
library-known = Уже были: { $count }.
library-completed = Из них дополнено именами или заметками: { $count }.
library-bad = Пропущено из-за ошибок: { $count }.
library-no-names = В этих партиях нет имён. Чтобы их добавить, выберите те же файлы ещё раз вместе с WTHOR.JOU и WTHOR.TRN.
library-bad-list = Пропущенные партии
library-bad-place = { $file }, партия { $number }
library-bad-more = Это первые { $count }. Все ошибки одного файла показывает «Импорт».
library-read-again = Прочитать в этой кодировке
library-trouble = { $kind ->
    [no-room] На устройстве не хватает места, поэтому ничего не изменено. Освободите место или удалите сборник и попробуйте ещё раз.
    [unavailable] База данных браузера сейчас недоступна, поэтому ничего не изменено. Возможно, она заполнена или отключена. Попробуйте перезагрузить страницу.
    [gone] Этот сборник удалён или изменён.
    [damaged] Этот сборник повреждён. Удалите его и импортируйте файлы ещё раз.
    [newer] Сборник сохранён более новой версией и оставлен как есть. Чтобы открыть его, перезагрузите страницу, когда будет связь.
   *[unanswered] Библиотека не ответила, ничего не изменено. Проверьте соединение или возьмите меньше партий за раз.
}
library-explore = Изучить
library-manage = Управлять
library-add = Добавить партии
library-rename = Переименовать
library-name = Название
library-delete-title = Удалить этот сборник?
library-delete = В «{ $name }» { games-count }. Ваши собственные партии останутся.
library-found = Найдено: { $count }
library-filtered = Включён
library-colour = Цвет
library-colour-choice = { $choice ->
    [black] Чёрными
    [white] Белыми
   *[any] Обоими
}
library-from = С года
library-to = По год
library-opening = Дебют
library-result-choice = { $choice ->
    [black] Выиграли чёрные
    [white] Выиграли белые
    [draw] Ничья
    [won] Игрок выиграл
    [lost] Игрок проиграл
   *[any] Все
}
explorer-source = Источник
explorer-column = { $column ->
    [move] Ход
    [games] Партии
    [results] { side }: В · Н · П
    [score] Сред.
   *[engine] Движок
}
explorer-mean = { $sign }{ $whole },{ $tenths }
explorer-explained = Выигрыши, ничьи, поражения и средняя разница фишек в конце даны для того, чей ход. Позиция учитывается при любом повороте доски и порядке ходов.
explorer-none = Ни в одной из этих партий такой позиции не было.
explorer-players = { $count ->
    [0] Здесь нет игрока с таким именем.
   *[other] Какого игрока вы имеете в виду?
}
explorer-get-games = Добавить партии мастеров
results-counts = Побед: { $wins }. Ничьих: { $draws }. Поражений: { $losses }.
results-columns = Победы · ничьи · поражения
