## The board on other sites

cell-circled = Обведено.
cell-crossed = Закреслено.
cell-labelled = Позначка { $label }.
open-in-app = Відкрити в Реверсі
restart = Почати знову
back-to-game = Назад до партії
status-trying = Ви пробуєте власні ходи
status-remote = Чекаємо на хід суперника…
status-restarted = Почато знову. «Скасувати» поверне партію.
illegal-looking = Щоб грати далі, перейдіть до останнього ходу.
puzzle-task = { side } ходять. Знайдіть найкращий хід.
puzzle-right = Правильно! Продовжуйте.
puzzle-wrong = { $square } — не той хід. Спробуйте ще раз.
puzzle-solved = Розв’язано!
puzzle-praise = Чудова робота.
# The reason is for the page's author, and is in English.
bad-attribute = Не вдається показати дошку. Атрибут «{ $name }»: { $reason }
bad-content = Не вдається показати дошку. Партія всередині тега: { $reason }
