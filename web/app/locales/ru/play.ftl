rematch = Реванш

# The name is a proper name in English, such as Tiger.
opening = Дебют { $name }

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
back-to-my-game = К моей партии
game-missing = Этой партии нет на этом устройстве. Чтобы отправить партию, нажмите «Поделиться».
other-game = У вас есть ещё одна неоконченная партия.
link-bad-position = Начальная позиция в этой ссылке повреждена. Попросите прислать ссылку ещё раз.
