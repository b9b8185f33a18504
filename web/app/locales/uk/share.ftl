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
embed-checking = Комп’ютер перевіряє розв’язок…
embed-wrong = { $square } — не найкращий хід. { $kind ->
    [exact] За найкращої гри він дає { $value }, а { $best } — { $lead }.
   *[estimate] Він дає приблизно { $value }, а { $best } — приблизно { $lead }.
}
embed-mend = Зробити розв’язком { $square }
embed-too-long = У цьому розв’язку забагато правильних ходів для однієї задачі. Скоротіть його.
embed-solution = Розв’язок: { $line }. Комп’ютер згоден. { $count ->
    [0] Інших таких самих добрих ходів немає.
   *[other] Інших не гірших ходів, які теж буде зараховано: { $count }.
}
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
share-too-large = Варіанти й коментарі не вміщаються в посилання. Експортуйте їх у SGF або PGN.
share-names = Додати імена, подію й дату
share-notes = Додати нотатки й варіанти
share-contents = Що буде надіслано
share-variations = { $count ->
    [one] { $count } варіант
    [few] { $count } варіанти
   *[many] { $count } варіантів
}
share-note = Хід { $number }, { $square }:
share-marks = Позначки: { $marks }
