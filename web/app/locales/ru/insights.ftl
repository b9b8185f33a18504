insights = Статистика
insights-empty = Сыграйте несколько партий до конца, и здесь будет видно, где вы их выигрываете и проигрываете.
insights-too-few = Чтобы отличить привычку от случайности, нужно { $least } разобранных партий. У вас их { $count }.
insights-none = В этих партиях не видно ни одного явного слабого места.
insights-findings = Самое важное
finding-endings = Вы проиграли { $lost } из { $won } партий, в которых у вас был выигранный эндшпиль.
finding-opening = { $opening } ({ side }): здесь вы набираете { $own }% очков, а в других партиях этим цветом — { $other }%.
finding-idea = Самая частая тема ваших ошибок: «{ idea-name }». Ошибок: { $count }, партий: { $games }.
finding-stage = Больше всего вы теряете { $stage ->
    [opening] в дебюте
    [middle] в середине игры
   *[end] в эндшпиле
}: примерно { $count ->
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
} за партию.
finding-colour = { side }: этим цветом вы набираете { $own }% очков, а другим — { $other }%.
idea-name = { $idea ->
    [wipe-out] Разгром
    [corner] Углы
    [beside-corner] X- и C-клетки
    [pass] Нехватка ходов
    [wedge] Клин
    [parity] Чётность
    [reserve] Запасные ходы
    [tempo] Темп
    [stable] Стабильные фишки
    [counting] Подсчёт
    [frontier] Граница
   *[mobility] Мобильность
}
insights-lesson = Пройти урок
insights-games = Показать партии
insights-unnamed = Без имени
insights-unclaimed = Не учтено импортированных партий, где неизвестно, за кого вы играли: { $count }. Выберите их и укажите своё имя в «Деталях».
insights-period = Период
insights-period-choice = { $days ->
    [0] Всё время
    [365] Последний год
   *[other] Последние { $days } дней
}
insights-reviewed = Разобрано партий: { $done } из { $total }. Только в них видно, где потеряны фишки.
insights-review = Разобрать { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}
insights-reviewing = Разобрано { $done } из { $total }. { $paused ->
    [0] Разбор идёт, пока вы пользуетесь приложением, и после перезапуска.
   *[other] Приостановлено.
}
insights-progress = Разобрано партий
insights-pause = Пауза
insights-resume = Дальше
insights-engine-failed = Не удалось запустить движок. Проверьте соединение и продолжите.
insights-stages = Где теряются фишки
insights-stages-unit = Потеряно фишек за партию
insights-stage = { $stage ->
    [opening] Ходы 1–20
    [middle] Ходы 21–40
   *[end] Ходы 41–60
}
insights-accuracy = Точность со временем
insights-accuracy-points = { $count ->
    [1] Каждая точка — одна партия.
   *[other] Каждая точка — среднее за несколько партий подряд: по { $count }.
}
insights-day = День
insights-ideas = Темы ошибок
insights-ideas-unit = Ошибки, включая грубые
insights-endings = Выигранные эндшпили
insights-endings-row = У вас был доказанный выигрыш
insights-colours = По цвету
insights-openings = По дебюту
insights-opponents = По сопернику
