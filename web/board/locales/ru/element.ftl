## The board on other sites

cell-circled = Обведено.
cell-crossed = Зачёркнуто.
cell-labelled = Метка { $label }.
open-in-app = Открыть в Реверси
restart = Начать заново
back-to-game = Назад к партии
status-trying = Вы пробуете свои ходы
status-remote = Ждём хода соперника…
status-restarted = Начато заново. «Отменить» вернёт партию.
illegal-looking = Чтобы играть дальше, перейдите к последнему ходу.
puzzle-task = { side } начинают. Найдите лучший ход.
puzzle-right = Верно! Продолжайте.
puzzle-wrong = { $square } — не тот ход. Попробуйте ещё раз.
puzzle-solved = Решено!
puzzle-praise = Отличная работа.
# The reason is for the page's author, and is in English.
bad-attribute = Не удаётся показать доску. Атрибут «{ $name }»: { $reason }
bad-content = Не удаётся показать доску. Партия внутри тега: { $reason }
