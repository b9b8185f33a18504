## Today's practice

practice = Тренировка дня
practice-summary = Пять минут на самое нужное.
practice-left = { $count ->
    [0] На сегодня всё.
   *[other] Осталось на сегодня: { $count }.
}
practice-line = { $name }. { side } ходят. Что вы здесь играете?
practice-mistake = { side } ходят. В партии вы сыграли { $square }: найдите ход получше.
practice-drop = Убрать
practice-drop-title = Убрать эту карточку?
practice-drop-explained = Она больше не встретится в тренировках. Ваши партии и дебюты не изменятся.
practice-done = На сегодня всё
practice-score = Верно с первой попытки: { $right } из { $total }.
practice-tomorrow = Завтра
practice-due = { $kind ->
    [line] Дебютных позиций на повторение: { $count }
    [mistake] Ошибок из ваших партий: { $count }
    [puzzle] Задач на повторение: { $count }
   *[new] Новых карточек: { $count }
}
practice-explained = То, что не получилось, возвращается на следующий день, а выученное — всё позже. Разбирайте свои партии, и ваши ошибки попадут в тренировку. Как и ваши дебютные варианты.

## The repertoire

learn-further = Для опытных и учителей
openings = Мои дебюты
openings-summary = Храните и тренируйте свои варианты.
openings-side = { $side ->
    [black] Варианты за чёрных
   *[white] Варианты за белых
}
openings-empty = Вариантов пока нет. Сыграйте свой или возьмите наши.
openings-new = Этого варианта нет в ваших дебютах.
openings-end = Здесь ваш вариант кончается. Играйте дальше, чтобы его продолжить.
openings-longest = Вариант хранится до хода { $count }.
openings-keep = Добавить вариант
openings-more = Добавить
openings-lines = { $count ->
    [one] { $count } вариант
    [few] { $count } варианта
   *[other] { $count } вариантов
}
openings-remove = Удалить { $square }
openings-remove-title = Удалить { $square } и варианты после него?
openings-starters = Готовые варианты
openings-starters-explained = Надёжные варианты для начала. Число — оценка движка для вас в конце каждого, в фишках.
openings-value = Оценка движка
openings-there = Уже добавлено
openings-add-named = Добавить этот дебют
openings-add-file = Добавить из файла PGN или SGF
openings-add = Добавить в мои дебюты
openings-add-explained = Вариант добавляется до показанной позиции, то есть до хода { $count } включительно.
openings-add-all = Вместо этого все варианты до хода { $count }
openings-add-for = { $side ->
    [black] Добавить за чёрных
   *[white] Добавить за белых
}
openings-added = { $count ->
    [0] Эти ходы у вас уже есть.
   *[other] Добавлено ходов: { $count }.
}
openings-foreign = Ничего не добавлено. Вариант должен быть по обычным правилам и начинаться с начальной позиции или с одного из ваших вариантов.
openings-full = Ничего не добавлено. За один цвет может быть до { $count } ходов: сначала удалите какие-нибудь варианты.
openings-too-many = Ничего не добавлено. В этом файле больше { $count } партий: лучше добавьте его в библиотеку.
openings-bad-game = Ничего не добавлено. Партия { $number }: { $fault }
departure-own = Вы отошли от своих дебютов на ходу { $number }, сыграв { $square }. В них — { $expected }.
departure-other = Соперник отошёл от ваших дебютов на ходу { $number }, сыграв { $square }.
departure-none = Партия шла по вашим дебютам до хода { $number }, и никто от них не отошёл.
departure-look = К этой позиции
drill = Тренировать
drill-task = Сыграйте свой ход.
drill-wait = Соперник отвечает…
drill-missed = Хода { $square } нет в ваших вариантах. Попробуйте ещё раз.
drill-over = { $count ->
    [0] Вариант пройден без ошибок.
   *[other] Вариант пройден. Ошибок: { $count }. Эти ходы будут в завтрашней тренировке.
}
drill-again = Следующий вариант
