attackers = Нападників
attackers-count = { $count ->
    [0] Рівний початок
   *[other] { $count }
}
even-offer = У нападників кращі шанси.
even-offer-take = Вирівняти
even-explained = Рівний початок залежить від рівня. З рівня 4 його обирають навмання: четверо нападників, уже ближче до замку.
match = Матч із двох партій
match-next = Друга партія
match-game = Партія { $number } з 2.
match-aim = Далі ви міняєтеся сторонами. Перемагає той, хто швидше візьме замок.
match-moves = Ходів нападників: { $count }.
match-player = { $who ->
    [you] Ви
    [computer] Комп’ютер
    [first] Перший нападник
   *[second] Другий нападник
}
match-taken = { match-player } { $who ->
    [you] взяли
   *[other] взяв
} замок за { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[other] { $count } ходів
}.
match-held = { match-player } не { $who ->
    [you] взяли
   *[other] взяв
} замок.
match-won = { match-player } { $who ->
    [you] виграли
   *[other] виграв
} матч.
match-drawn = Матч завершився внічию.
ringo-line = { $moves }
ringo-values-explained = Оцінка — це перевага того, чий зараз хід, у фішках, а ∞ означає доведену перемогу чи поразку. Стрілка показує найкращий хід. Виберіть фішку, щоб побачити оцінку кожного її ходу.
ringo-chance-lost = шанси на перемогу падають із { $before }% до { $after }%
ringo-grade = { $grade ->
    [forced] Єдиний можливий хід.
    [best] Найкращий хід.
    [good] Добрий хід.
    [inaccuracy] Неточність: { ringo-chance-lost }.
    [mistake] Помилка: { ringo-chance-lost }.
   *[blunder] Груба помилка: { ringo-chance-lost }.
}
ringo-ahead = { side } мали на дошці близько { $percent }% шансів на перемогу.
ringo-graph = Шанси нападників на перемогу, хід за ходом
ringo-graph-value = Після ходу { $number } у нападників { $percent }%
