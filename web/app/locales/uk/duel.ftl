duel-turn = Хід: { $name }
duel-waiting = Чекаємо на хід: { $name }
duel-wins = Переможець: { $name }.
duel-resigns = { $name } здається
duel-here = { $name } у грі.
duel-away = { $name } не в мережі. Партія чекає, час не йде.
duel-wants-more = { $name } пропонує зіграти ще.
duel-dispute = У суперника ({ $name }) інша позиція: після ходу { $theirs }, а у вас після ходу { $own }. Приймайте її, лише якщо цей пристрій втратив ваші ходи, як-от після відновлення з копії.
duel-give-way = Прийняти позицію суперника
duel-looking-back = Щоб грати далі, перейдіть до останнього ходу.
duel-not-yours = Це партія іншого гравця.
draw-offered = { $name } пропонує нічию.
draw-waiting = Ви запропонували нічию.
draw-declined = { $name } відмовляється від нічиєї.
leave = Покинути
leave-title = Покинути цю партію?
leave-explained = Вам зарахують поразку. Щоб дограти пізніше, просто закрийте сторінку: партія зачекає.
reply-send = Надіслати хід
reply-waiting = Надішліть посилання. Далі хід: { $name }
reply-explained = Надішліть це посилання суперникові ({ $name }) у будь-якому чаті. У ньому вся партія.
reply-damaged = Це посилання пошкоджено або обрізано. Попросіть друга надіслати його ще раз.
reply-stale = Це посилання застаріло. Показано поточний стан партії.
reply-own = Це посилання надіслали ви. Показано поточний стан партії.
reply-own-moves = У цьому посиланні є й ваші ходи, зроблені не в цьому браузері. Доки ви не оберете, показано партію, збережену тут.
reply-rewrites = { $number ->
    [0] Це посилання змінює правила або рахунок партії. Натомість показано збережену тут версію.
   *[other] Це посилання переписує партію, починаючи з ходу { $number }. Натомість показано збережену тут версію.
}
reply-adopt = Узяти версію з посилання

chat = Повідомлення
chat-short = Чат
chat-empty = Це листування бачите лише ви двоє.
chat-message = Напишіть повідомлення
chat-send = Надіслати
chat-time = { DATETIME($date, month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
chat-on-its-way = надсилається
chat-unread = Нових: { $count }
# In the tab’s title.
news = { $kind ->
    [turn] Ваш хід
    [invitation] Запрошення
   *[message] Нове повідомлення
}
news-elsewhere = Гра з другом: { $news }
title-news = ({ $count }) { $news } · { $title }
