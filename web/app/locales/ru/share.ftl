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
share-title = Поделиться партией
share-explained = Каждый, кто откроет эту ссылку, увидит позицию на вашей доске и сможет продолжить игру с любого хода.
share-link = Ссылка на партию
share-copy = Копировать ссылку
share-send = Отправить…
share-copied = Скопировано.
share-copy-failed = Не удалось скопировать. Выделите текст и скопируйте его вручную.
share-study = Эта ссылка содержит также варианты, комментарии и метки.
share-too-large = Варианты и комментарии не помещаются в ссылку. Экспортируйте их в SGF или PGN.
