library = Бібліотека
library-collections = Збірки
library-choose = Вибрати файли
library-empty = Зберігайте тут чужі партії, щоб шукати в них і бачити, як майстри грають у будь-якій позиції. Вони залишаються на цьому пристрої, окремо від ваших.
library-help = Де взяти партії
library-wthor = Французька федерація публікує WTHOR — безкоштовну базу турнірних партій з 1977 року.
library-wthor-link = Завантажити із сайту федерації
library-wthor-how = Завантажте потрібні роки та два списки імен і розпакуйте їх. Потім виберіть усе разом або перетягніть сюди: файли .wtb, WTHOR.JOU і WTHOR.TRN.
library-others = Підійдуть також файли PGN, GGF, SGF і звичайні записи ходів.
library-folder = Це тека. Відкрийте її та виберіть усі файли.
library-importing = Триває імпорт… Тим часом можна користуватися рештою застосунку.
library-cancelled = Імпорт скасовано.
library-added = Додано до «{ $name }»: { $count }.
library-nothing = Не вдалося прочитати жодної партії, тож нічого не додано.
library-known = Уже були: { $count }.
library-completed = Із них доповнено іменами чи нотатками: { $count }.
library-bad = Пропущено через помилки: { $count }.
library-no-names = У цих партіях немає імен. Щоб їх додати, виберіть ті самі файли ще раз разом із WTHOR.JOU і WTHOR.TRN.
library-bad-list = Пропущені партії
library-bad-place = { $file }, партія { $number }
library-bad-more = Це перші { $count }. Усі помилки одного файлу показує «Імпорт».
library-read-again = Прочитати в цьому кодуванні
library-trouble = { $kind ->
    [no-room] На пристрої бракує місця, тож нічого не змінено. Звільніть місце або видаліть збірку й спробуйте ще раз.
    [unavailable] База даних браузера зараз недоступна, тож нічого не змінено. Можливо, вона заповнена або вимкнена. Спробуйте перезавантажити сторінку.
    [gone] Цю збірку видалено або змінено.
    [damaged] Ця збірка пошкоджена. Видаліть її та імпортуйте файли ще раз.
    [newer] Збірку збережено новішою версією, її не змінено. Щоб відкрити її, перезавантажте сторінку, коли буде зв’язок.
   *[unanswered] Бібліотека не відповіла, нічого не змінено. Перевірте з’єднання або візьміть менше партій за раз.
}
library-explore = Дослідити
library-manage = Керувати
library-add = Додати партії
library-rename = Перейменувати
library-name = Назва
library-delete-title = Видалити цю збірку?
library-delete = У «{ $name }» { games-count }. Ваші власні партії залишаться.
library-found = Знайдено: { $count }
library-filtered = Увімкнено
library-colour = Колір
library-colour-choice = { $choice ->
    [black] Чорними
    [white] Білими
   *[any] Обома
}
library-from = З року
library-to = До року
library-opening = Дебют
library-result-choice = { $choice ->
    [black] Виграли чорні
    [white] Виграли білі
    [draw] Нічия
    [won] Гравець виграв
    [lost] Гравець програв
   *[any] Усі
}
explorer-source = Джерело
explorer-column = { $column ->
    [move] Хід
    [games] Партії
    [results] { side }: В · Н · П
    [score] Серед.
   *[engine] Рушій
}
explorer-mean = { $sign }{ $whole },{ $tenths }
explorer-explained = Виграші, нічиї, поразки та середня різниця фішок наприкінці подані для того, чий хід. Позиція враховується за будь-якого повороту дошки й порядку ходів.
explorer-none = У жодній із цих партій такої позиції не було.
explorer-players = { $count ->
    [0] Тут немає гравця з таким іменем.
   *[other] Якого гравця ви маєте на увазі?
}
explorer-get-games = Додати партії майстрів
results-counts = Перемог: { $wins }. Нічиїх: { $draws }. Поразок: { $losses }.
results-columns = Виграші · нічиї · поразки
