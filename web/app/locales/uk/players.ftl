ranking = Рейтинг
ranking-place = №
# A column with figures such as 3–1. Keep it short.
ranking-record = Рахунок
ranking-none = Партій на рейтинг іще ніхто не вигравав. Щоб зіграти таку, увімкніть «На рейтинг» у розділі «Гра з другом».
ranking-explained = Тут усі гравці, відомі цьому пристрою. Початковий рейтинг — { $rating }. Його змінюють лише перемоги й поразки в партіях на рейтинг між двома людьми. Нічиї та партії з комп’ютером на нього не впливають.
rating = Рейтинг
rating-yours = Ваш рейтинг
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = Графік рейтингу, { games-count }: найнижчий — { $low }, найвищий — { $high }, зараз — { $rating }.

profile = Профіль
guest = Гість
name = Ім’я
your-name = Ваше ім’я
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = Ім’я має містити щонайменше { $count ->
    [one] { $count } символ
    [few] { $count } символи
   *[many] { $count } символів
}.
name-taken = Ім’я «{ $name }» на цьому пристрої вже зайняте. Виберіть інше.
profile-guest = Ви граєте як гість. Усе доступно й без реєстрації.
profile-signed-in = Ви ввійшли на цьому пристрої.
profile-edit = Ім’я, фото й кілька слів про себе
profile-about = Кілька слів про себе
profile-shown-to = Це бачать ті, з ким ви грали онлайн.
profile-save = Зберегти
profile-saved = Збережено.
photo-choose = Вибрати фото
photo-remove = Видалити фото
photo-unreadable = Не вдалося відкрити цей файл як зображення. Спробуйте JPEG або PNG.
register = Створити профіль
register-explained = Профіль зберігається на цьому пристрої. До нього перейдуть ваші гостьові партії, рейтинг і контакти.
password = Пароль
password-again = Повторіть пароль
password-explained = Пароль захищає ваш ключ і повідомлення: ніхто інший на цьому пристрої не зможе грати онлайн від вашого імені чи читати ваше листування. Доступу до партій він не закриває. Забутий пароль відновити неможливо. Якщо не виходити після закриття вкладки, ключ зберігається на пристрої відкрито, доки ви не вийдете.
password-short = Пароль має містити щонайменше { $count ->
    [one] { $count } символ
    [few] { $count } символи
   *[many] { $count } символів
}.
password-differs = Паролі не збігаються.
password-wrong = Неправильний пароль.
password-forgotten = Забули пароль? Профіль можна лише видалити.
password-change = Змінити пароль
password-old = Поточний пароль
password-new = Новий пароль
password-changed = Пароль змінено.
sign-in = Увійти
sign-in-stay = Не виходити після закриття вкладки
sign-in-no-storage = Для входу потрібне сховище браузера, а його вимкнено.
sign-out = Вийти
profile-delete = Видалити гравця
profile-delete-title = Видалити гравця «{ $name }»?
profile-delete-explained = Ключ, фото, контакти й повідомлення зникнуть назавжди, а онлайн-партії не вдасться дограти. Самі партії залишаться в історії на цьому пристрої.
person-missing = Цей пристрій не знає такого гравця
person-rating = Рейтинг { $rating } · ключ { $key }
