friends = Игра с другом
friends-elsewhere = Сыграть с другом на расстоянии или провести матч
friends-games = Текущие партии
# Stands for a name that is not known. It is never inflected.
friend-unnamed = Ваш друг
# Beside a game in a list.
waiting = { $what ->
    [turn] Ваш ход
    [invited] Приглашает вас
    [their-turn] Ход соперника
    [answer] Пока без ответа
    [declined] Отклонено
    [unsent] Ещё не отправлено
    [next-round] Впереди следующая партия
    [given-up] Соперник сдал матч
   *[device] На этом устройстве
}
contacts = Контакты
contact-invite = Пригласить в игру
contact-block = Заблокировать
contact-unblock = Разблокировать
contact-blocked = Вы заблокировали этого игрока.
block-title = Заблокировать игрока { $name }?
block-explained = Сообщения и приглашения, которые этот игрок отправит во время блокировки, никогда до вас не дойдут.
block-games = { $count ->
    [1] Вы покинете партию с этим игроком, и вам засчитают поражение.
   *[other] Вы покинете все партии с этим игроком ({ $count }), и в каждой вам засчитают поражение.
}
block-rated = Партия на рейтинг повлияет на рейтинги.
block-invitations = Открытые приглашения между вами будут отменены.
block-championships = Вы сдадите матч с этим игроком.
block-not = Не блокировать
setup-way = Как играть
# Three share one row on a phone.
setup-way-choice = { $choice ->
    [live] Онлайн
    [link] По ссылке
   *[device] Рядом
}
setup-way-explained = { $way ->
    [live] Друг открывает ссылку-приглашение. Ходы и сообщения приходят сразу или как только соперник вернётся.
    [link] Сделайте ход и отправьте ссылку в любом чате, а друг пришлёт свою в ответ. Самой игре сеть не нужна. На рейтинг такие партии не влияют.
   *[device] Ходите по очереди на этом устройстве, каждый под своим именем.
}
setup-someone = { $way ->
    [live] Любой по ссылке
   *[device] Новый гость
}
setup-friend = Имя друга
setup-needs-name = Введите имя друга.
setup-same-player = У вас с другом должны быть разные имена.
setup-password = { $name } подтверждает согласие своим паролем
setup-more = Цвет, правила, матч, часы
setup-invite = Пригласить
setup-games = { $count ->
    [1] Нет, одна партия
   *[other] { games-count }
}
championship = Матч
championship-next = Следующая партия
championship-won = Победитель матча: { $name }.
championship-give-up = Сдать матч
championship-give-up-explained = Матч выиграет соперник. Результаты сыгранных партий не изменятся.
championship-given-up = { $name } сдаёт матч.
championship-conceded = { $name } сдаёт матч, так что вы побеждаете
championship-you-gave-up = Вы сдали матч
championship-drawn = Матч закончился вничью.
clock = Часы
terms-rated = На рейтинг
terms-friendly = Без рейтинга
terms-minutes = { $count ->
    [0] Без часов
   *[other] По { $count } мин
}
terms-round = Партия { $number } из { $count }
rated-explained = Эта партия влияет на рейтинг обоих игроков. В ней нельзя отменять ходы и брать подсказки.

invitation-link = Ссылка-приглашение
invitation-explained = Отправьте эту ссылку другу. Кто первым присоединится по ней, тот и станет вашим соперником, а партия откроется здесь.
invitation-code = QR-код ссылки
invitation-code-explained = Друг рядом? Он может отсканировать этот код камерой.
invitation-waiting = { $name } пока не отвечает на приглашение
invitation-later = Ждать здесь не обязательно. Партия будет в разделе «Игра с другом».
invitation-withdraw = Отозвать
invitation-ended = Это приглашение уже не действует
invitation-refused = { $name } отказывается, или приглашение уже не действует
join = Присоединиться
join-title = { $name } приглашает вас сыграть
join-title-plain = Приглашение в игру
join-side = Вы играете { $side ->
    [black] чёрными
    [attacker] за нападающих
    [defender] за защитников
   *[white] белыми
}
join-as = Вы присоединитесь как { $name }.
join-own = Это ваше собственное приглашение: отправьте его другу. Чтобы опробовать его самостоятельно, присоединитесь здесь под другим именем.
join-own-name = Так зовут автора этого приглашения. Введите другое имя.
join-taken = Это приглашение уже использовано или отозвано. Попросите новое.
join-newer = Для этого приглашения нужна более новая версия. Обновите страницу, когда будет интернет.
join-bad-relay = В этом приглашении неверный адрес ретранслятора. Попросите новое.
