friends = Гра з другом
friends-elsewhere = Зіграти з другом на відстані або провести матч
friends-games = Поточні партії
# Stands for a name that is not known. It is never inflected.
friend-unnamed = Ваш друг
# Beside a game in a list.
waiting = { $what ->
    [turn] Ваш хід
    [invited] Запрошує вас
    [their-turn] Хід суперника
    [answer] Ще без відповіді
    [declined] Відхилено
    [unsent] Ще не надіслано
    [next-round] Далі наступна партія
    [given-up] Суперник здав матч
   *[device] На цьому пристрої
}
contacts = Контакти
contact-invite = Запросити до гри
contact-block = Заблокувати
contact-unblock = Розблокувати
contact-blocked = Ви заблокували цього гравця.
block-title = Заблокувати гравця { $name }?
block-explained = Повідомлення й запрошення, які цей гравець надішле під час блокування, ніколи до вас не дійдуть.
block-games = { $count ->
    [1] Ви залишите партію з цим гравцем, і вам зарахують поразку.
   *[other] Ви залишите всі партії з цим гравцем ({ $count }), і в кожній вам зарахують поразку.
}
block-rated = Партія на рейтинг вплине на рейтинги.
block-invitations = Відкриті запрошення між вами буде скасовано.
block-championships = Ви здасте матч із цим гравцем.
block-not = Не блокувати
setup-way = Як грати
# Three share one row on a phone.
setup-way-choice = { $choice ->
    [live] Онлайн
    [link] Посиланням
   *[device] Поруч
}
setup-way-explained = { $way ->
    [live] Друг відкриває посилання-запрошення. Ходи й повідомлення надходять одразу або щойно суперник повернеться.
    [link] Зробіть хід і надішліть посилання в будь-якому чаті, а друг надішле своє у відповідь. Самій грі мережа не потрібна. На рейтинг такі партії не впливають.
   *[device] Ходіть по черзі на цьому пристрої, кожен під своїм ім’ям.
}
setup-someone = { $way ->
    [live] За посиланням
   *[device] Новий гість
}
setup-friend = Ім’я друга
setup-needs-name = Введіть ім’я друга.
setup-same-player = У вас із другом мають бути різні імена.
setup-password = { $name } підтверджує згоду своїм паролем
setup-more = Колір, правила, матч, годинник
setup-invite = Запросити
setup-games = { $count ->
    [1] Ні, одна партія
   *[other] { games-count }
}
championship = Матч
championship-next = Наступна партія
championship-won = Переможець матчу: { $name }.
championship-give-up = Здати матч
championship-give-up-explained = Матч виграє суперник. Результати зіграних партій не зміняться.
championship-given-up = { $name } здає матч.
championship-conceded = { $name } здає матч, тож ви перемагаєте
championship-you-gave-up = Ви здали матч
championship-drawn = Матч закінчився внічию.
clock = Годинник
terms-rated = На рейтинг
terms-friendly = Без рейтингу
terms-minutes = { $count ->
    [0] Без годинника
   *[other] По { $count } хв
}
terms-round = Партія { $number } із { $count }
rated-explained = Ця партія впливає на рейтинг обох гравців. У ній не можна скасовувати ходи й брати підказки.

invitation-link = Посилання-запрошення
invitation-explained = Надішліть це посилання другові. Хто першим приєднається за ним, той і стане вашим суперником, а партія відкриється тут.
invitation-code = QR-код посилання
invitation-code-explained = Друг поруч? Він може відсканувати цей код камерою.
invitation-waiting = { $name } ще не відповідає на запрошення
invitation-later = Чекати тут не обов’язково. Партія буде в розділі «Гра з другом».
invitation-withdraw = Відкликати
invitation-ended = Це запрошення вже не діє
invitation-refused = { $name } відмовляється, або запрошення вже не діє
join = Приєднатися
join-title = { $name } запрошує вас зіграти
join-title-plain = Запрошення до гри
join-side = Ви граєте { $side ->
    [black] чорними
    [attacker] за нападників
    [defender] за захисників
   *[white] білими
}
join-as = Ви приєднаєтеся як { $name }.
join-own = Це ваше власне запрошення: надішліть його другові. Щоб випробувати його самостійно, приєднайтеся тут під іншим ім’ям.
join-own-name = Так звати автора цього запрошення. Введіть інше ім’я.
join-taken = Це запрошення вже використано або відкликано. Попросіть нове.
join-newer = Для цього запрошення потрібна новіша версія. Перезавантажте сторінку, коли буде інтернет.
join-bad-relay = У цьому запрошенні неправильна адреса ретранслятора. Попросіть нове.
