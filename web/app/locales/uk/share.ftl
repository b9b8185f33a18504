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
share-title = Поділитися партією
share-explained = Кожен, хто відкриє це посилання, побачить позицію на вашій дошці та зможе грати далі з будь-якого ходу.
share-link = Посилання на партію
share-copy = Копіювати посилання
share-send = Надіслати…
share-copied = Скопійовано.
share-copy-failed = Не вдалося скопіювати. Виділіть текст і скопіюйте його вручну.
share-study = Це посилання містить також варіанти, коментарі й позначки.
share-too-large = Варіанти й коментарі не вміщаються в посилання. Експортуйте їх у SGF або PGN.
