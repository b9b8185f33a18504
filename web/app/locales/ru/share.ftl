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
embed-checking = Компьютер проверяет решение…
embed-wrong = { $square } — не лучший ход. { $kind ->
    [exact] При лучшей игре он даёт { $value }, а { $best } — { $lead }.
   *[estimate] Он даёт примерно { $value }, а { $best } — примерно { $lead }.
}
embed-mend = Сделать решением { $square }
embed-too-long = В этом решении слишком много правильных ходов для одной задачи. Сократите его.
embed-solution = Решение: { $line }. Компьютер согласен. { $count ->
    [0] Других столь же хороших ходов нет.
   *[other] Других ходов не хуже, которые тоже будут засчитаны: { $count }.
}
embed-code = Код для вашего сайта
embed-copy = Копировать код
picture-print = Для печати
picture-numbers = Номера ходов
picture-save = Сохранить { $format }
share-title = Поделиться партией
share-explained = Каждый, кто откроет эту ссылку, увидит позицию на вашей доске и сможет продолжить игру с любого хода.
share-link = Ссылка на партию
share-copy = Копировать ссылку
share-send = Отправить…
share-copied = Скопировано.
share-copy-failed = Не удалось скопировать. Выделите текст и скопируйте его вручную.
share-too-large = Варианты и комментарии не помещаются в ссылку. Экспортируйте их в SGF или PGN.
share-names = Добавить имена, событие и дату
share-notes = Добавить заметки и варианты
share-contents = Что будет отправлено
share-variations = { $count ->
    [one] { $count } вариант
    [few] { $count } варианта
   *[many] { $count } вариантов
}
share-note = Ход { $number }, { $square }:
share-marks = Пометки: { $marks }
