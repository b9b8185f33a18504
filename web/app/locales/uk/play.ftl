rematch = Реванш

# The name is a proper name in English, such as Tiger.

new-game = Нова гра
share = Поділитися
back = Назад
forward = Уперед
resign = Здатися
offer-draw = Нічия

start = Почати
new-game-kept = Поточна партія залишиться в розділі «Ваші партії».
resign-title = Здатися в цій партії?
resign-side = { side } здаються
keep-playing = Грати далі
draw-title = { side } пропонують нічию
draw-accept = Погодитися
draw-decline = Відмовитися

tip = Торкніться крапки, щоб затиснути чужі фішки між своїми й перевернути їх. Перемагає той, у кого більше.
tip-after = Хочете вигравати частіше? Кожен урок триває кілька хвилин.
link-play-on = Дограти звідси проти комп’ютера:
link-play-as = Грати { $side ->
    [black] чорними
    [attacker] за нападників
    [defender] за захисників
   *[white] білими
}
link-play-both = Грати за обох
back-to-my-game = До моєї партії
moves-replaced = Ваш хід замінив { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
moves-bring-back = Відновити
game-missing = Цієї партії немає на цьому пристрої. Щоб надіслати партію, натисніть «Поділитися».
game-deleted = Цю партію видалено в іншій вкладці. Якщо продовжити тут, з’явиться нова.
game-copied = Гра триває в копії. Завершена партія зберігає свій результат.
analysis-copied = Це копія. Ходи й результат збереженої партії не змінилися.
game-original = Повернутися до неї
other-game = У вас є ще одна незакінчена партія.
link-bad-position = Початкову позицію в цьому посиланні пошкоджено. Попросіть надіслати його ще раз.
level-offer = { $up ->
    [0] Поразок поспіль: { $count }. Узяти легшого суперника?
   *[other] Перемог поспіль: { $count }! Готові до більшого?
}
level-offer-take = Рівень { $level }
