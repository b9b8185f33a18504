insights = Статистика
insights-empty = Зіграйте кілька партій до кінця, і тут буде видно, де ви їх виграєте й програєте.
insights-too-few = Щоб відрізнити звичку від випадковості, потрібно { $least } розібраних партій. У вас їх { $count }.
insights-none = У цих партіях не видно жодного явного слабкого місця.
insights-findings = Найважливіше
finding-endings = Ви програли { $lost } із { $won } партій, у яких мали виграний ендшпіль.
finding-opening = { $opening } ({ side }): тут ви набираєте { $own }% очок, а в інших партіях цим кольором — { $other }%.
finding-idea = Найчастіша тема ваших помилок: «{ idea-name }». Помилок: { $count }, партій: { $games }.
finding-stage = Найбільше ви втрачаєте { $stage ->
    [opening] в дебюті
    [middle] в середині гри
   *[end] в ендшпілі
}: приблизно { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
} за партію.
finding-colour = { side }: цим кольором ви набираєте { $own }% очок, а іншим — { $other }%.
idea-name = { $idea ->
    [wipe-out] Розгром
    [corner] Кути
    [beside-corner] X- та C-клітинки
    [pass] Брак ходів
    [wedge] Клин
    [parity] Парність
    [reserve] Запасні ходи
    [tempo] Темп
    [stable] Стабільні фішки
    [counting] Підрахунок
    [frontier] Межа
   *[mobility] Мобільність
}
insights-lesson = Пройти урок
insights-games = Показати партії
insights-unnamed = Без імені
insights-unclaimed = Не враховано імпортованих партій, де невідомо, за кого ви грали: { $count }. Виберіть їх і вкажіть своє ім’я в «Деталях».
insights-period = Період
insights-period-choice = { $days ->
    [0] Увесь час
    [365] Останній рік
   *[other] Останні { $days } днів
}
insights-reviewed = Розібрано партій: { $done } із { $total }. Лише в них видно, де втрачено фішки.
insights-review = Розібрати { $count ->
    [one] { $count } партію
    [few] { $count } партії
   *[many] { $count } партій
}
insights-reviewing = Розібрано { $done } із { $total }. { $paused ->
    [0] Розбір триває, поки ви користуєтеся застосунком, і після перезапуску.
   *[other] Призупинено.
}
insights-progress = Розібрано партій
insights-pause = Пауза
insights-resume = Далі
insights-engine-failed = Не вдалося запустити рушій. Перевірте з’єднання й продовжте.
insights-stages = Де втрачаються фішки
insights-stages-unit = Втрачено фішок за партію
insights-stage = { $stage ->
    [opening] Ходи 1–20
    [middle] Ходи 21–40
   *[end] Ходи 41–60
}
insights-accuracy = Точність із часом
insights-accuracy-points = { $count ->
    [1] Кожна точка — одна партія.
   *[other] Кожна точка — середнє за кілька партій поспіль: по { $count }.
}
insights-day = День
insights-ideas = Теми помилок
insights-ideas-unit = Помилки, зокрема грубі
insights-endings = Виграні ендшпілі
insights-endings-row = Ви мали доведений виграш
insights-colours = За кольором
insights-openings = За дебютом
insights-opponents = За суперником
