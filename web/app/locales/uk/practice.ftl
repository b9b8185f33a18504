## Today's practice

practice = Тренування дня
practice-summary = П’ять хвилин на найпотрібніше.
practice-left = { $count ->
    [0] На сьогодні все.
   *[other] Лишилося на сьогодні: { $count }.
}
practice-line = { $name }. { side } ходять. Що ви тут граєте?
practice-mistake = { side } ходять. У партії ви зіграли { $square }: знайдіть кращий хід.
practice-drop = Прибрати
practice-drop-title = Прибрати цю картку?
practice-drop-explained = Вона більше не трапиться у тренуваннях. Ваші партії та дебюти не зміняться.
practice-done = На сьогодні все
practice-score = Правильно з першої спроби: { $right } із { $total }.
practice-tomorrow = Завтра
practice-due = { $kind ->
    [line] Дебютних позицій на повторення: { $count }
    [mistake] Помилок із ваших партій: { $count }
    [puzzle] Задач на повторення: { $count }
   *[new] Нових карток: { $count }
}
practice-explained = Те, що не вдалося, повертається наступного дня, а вивчене — щоразу пізніше. Розбирайте свої партії, і ваші помилки потраплять у тренування. Як і ваші дебютні варіанти.

## The repertoire

learn-further = Для досвідчених і вчителів
openings = Мої дебюти
openings-summary = Зберігайте й тренуйте свої варіанти.
openings-side = { $side ->
    [black] Варіанти за чорних
   *[white] Варіанти за білих
}
openings-empty = Варіантів ще немає. Зіграйте свій або візьміть наші.
openings-new = Цього варіанта немає у ваших дебютах.
openings-end = Тут ваш варіант закінчується. Грайте далі, щоб його продовжити.
openings-longest = Варіант зберігається до ходу { $count }.
openings-keep = Додати варіант
openings-more = Додати
openings-lines = { $count ->
    [one] { $count } варіант
    [few] { $count } варіанти
   *[other] { $count } варіантів
}
openings-remove = Видалити { $square }
openings-remove-title = Видалити { $square } і варіанти після нього?
openings-starters = Готові варіанти
openings-starters-explained = Надійні варіанти для початку. Число — оцінка рушія для вас наприкінці кожного, у фішках.
openings-value = Оцінка рушія
openings-there = Уже додано
openings-add-named = Додати цей дебют
openings-add-file = Додати з файлу PGN чи SGF
openings-add = Додати до моїх дебютів
openings-add-explained = Варіант додається до показаної позиції, тобто до ходу { $count } включно.
openings-add-all = Натомість усі варіанти до ходу { $count }
openings-add-for = { $side ->
    [black] Додати за чорних
   *[white] Додати за білих
}
openings-added = { $count ->
    [0] Ці ходи у вас уже є.
   *[other] Додано ходів: { $count }.
}
openings-foreign = Нічого не додано. Варіант має бути за звичайними правилами й починатися з початкової позиції або з одного з ваших варіантів.
openings-full = Нічого не додано. За один колір може бути до { $count } ходів: спершу видаліть якісь варіанти.
openings-too-many = Нічого не додано. У цьому файлі понад { $count } партій: краще додайте його до бібліотеки.
openings-bad-game = Нічого не додано. Партія { $number }: { $fault }
departure-own = Ви відійшли від своїх дебютів на ході { $number }, зігравши { $square }. У них — { $expected }.
departure-other = Суперник відійшов від ваших дебютів на ході { $number }, зігравши { $square }.
departure-none = Партія йшла за вашими дебютами до ходу { $number }, і ніхто від них не відійшов.
departure-look = До цієї позиції
drill = Тренувати
drill-task = Зіграйте свій хід.
drill-wait = Суперник відповідає…
drill-missed = Ходу { $square } немає у ваших варіантах. Спробуйте ще раз.
drill-over = { $count ->
    [0] Варіант пройдено без помилок.
   *[other] Варіант пройдено. Помилок: { $count }. Ці ходи будуть у завтрашньому тренуванні.
}
drill-again = Наступний варіант
