rematch = Реванш

# The name is a proper name in English, such as Tiger.

new-game = Новая игра
share = Поделиться
back = Назад
forward = Вперёд
resign = Сдаться
offer-draw = Ничья

start = Начать
new-game-kept = Текущая партия останется в разделе «Ваши партии».
resign-title = Сдаться в этой партии?
resign-side = { side } сдаются
keep-playing = Играть дальше
draw-title = { side } предлагают ничью
draw-accept = Согласиться
draw-decline = Отказаться

tip = Нажмите на точку, чтобы зажать чужие фишки между своими и перевернуть их. Побеждает тот, у кого больше.
tip-after = Хотите выигрывать чаще? Каждый урок занимает несколько минут.
link-play-on = Доиграть отсюда против компьютера:
link-play-as = Играть { $side ->
    [black] чёрными
    [attacker] за нападающих
    [defender] за защитников
   *[white] белыми
}
link-play-both = Играть за обоих
back-to-my-game = К моей партии
moves-replaced = Ваш ход заменил { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}.
moves-bring-back = Восстановить
game-missing = Этой партии нет на этом устройстве. Чтобы отправить партию, нажмите «Поделиться».
game-deleted = Эта партия удалена в другой вкладке. Если продолжить здесь, появится новая.
game-copied = Игра продолжается в копии. Законченная партия сохраняет свой результат.
analysis-copied = Это копия. Ходы и результат сохранённой партии не изменились.
game-original = Вернуться к ней
other-game = У вас есть ещё одна неоконченная партия.
link-bad-position = Начальная позиция в этой ссылке повреждена. Попросите прислать ссылку ещё раз.
level-offer = { $up ->
    [0] Поражений подряд: { $count }. Взять соперника полегче?
   *[other] Побед подряд: { $count }! Готовы к большему?
}
level-offer-take = Уровень { $level }
