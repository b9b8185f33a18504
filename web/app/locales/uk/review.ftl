review = Розбір
review-explained = Комп’ютер перевіряє кожен хід і показує, де вирішилася доля партії.
review-start = Розібрати партію
review-resume = Завершити розбір
review-deeper = Розібрати глибше
review-progress = Розібрано ходів
review-turning = { $over ->
    [0] Імовірний результат
   *[other] Результат
} змінився на ході { $number }, коли { $side ->
    [black] чорні
    [attacker] нападники
    [defender] захисники
   *[white] білі
} зіграли { $square }.
review-running = Перевіряю кожен хід…
review-no-turning = Жоден окремий хід не змінив { $over ->
    [0] імовірного результату
   *[other] результату
}.
review-ahead = На дошці попереду були { $side ->
    [black] чорні
   *[white] білі
}: за найкращої гри — { $exact ->
    [0] приблизно на
   *[other] на
} { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}.
review-even = На дошці { $exact ->
    [0] гра була приблизно рівною
   *[other] найкраща гра вела до нічиєї
}.
review-boxed-tie = На дошці найкраща гра вела до рівного рахунку, а за правилами з коробки це перемога білих.
review-dealt = Цей хід — частина заданого початку, тому його не оцінено.
review-accuracy = Точність
review-lost = Втрачено фішок
review-count = { $grade ->
    [inaccuracy] Неточності
    [mistake] Помилки
   *[blunder] Грубі помилки
}
review-mine = Мій колір
review-mine-choice = { $choice ->
    [black] Чорні
    [white] Білі
    [attacker] Нападники
    [defender] Захисники
   *[neither] Жоден
}
verdict = Про цей хід
review-show-best = Показати найкращий варіант
review-step = Гортайте ходи або натискайте на графік, щоб побачити, наскільки вдалим був кожен хід.
review-off-line = Це варіант. Натисніть на графік, щоб повернутися до партії.
graph = Перевага чорних, хід за ходом
graph-value = Після ходу { $number } у чорних { $lead }
retry = Робота над помилками
retry-place = Помилка { $number } із { $total }
retry-task = На ході { $number } { $side ->
    [black] чорні
    [attacker] нападники
    [defender] захисники
   *[white] білі
} зіграли { $square }. Знайдіть кращий хід.
retry-game-move = А хід у партії?
retry-checking = Перевіряємо { $square }…
retry-good = Добре: хід { $square } приблизно такий самий сильний, як { $best }, або сильніший.
retry-reveal = Показати відповідь
retry-finish = Завершити
retry-stop = Вийти
moment-place = Ключовий момент { $number } із { $total }
moment-all = Увесь розбір
exercise-missed = Не { $square }. Спробуйте ще раз.
exercise-right = Так! { $square } — правильний хід.
exercise-answer = Правильний хід — { $square }.
