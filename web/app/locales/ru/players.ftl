ranking = Рейтинг
ranking-place = №
# A column with figures such as 3–1. Keep it short.
ranking-record = Счёт
ranking-none = Партий на рейтинг ещё никто не выигрывал. Чтобы сыграть такую, включите «На рейтинг» в разделе «Игра с другом».
ranking-explained = Здесь все игроки, известные этому устройству. Начальный рейтинг — { $rating }. Его меняют только победы и поражения в партиях на рейтинг между двумя людьми. Ничьи и партии с компьютером на него не влияют.
rating = Рейтинг
rating-yours = Ваш рейтинг
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = График рейтинга, { games-count }: минимум — { $low }, максимум — { $high }, сейчас — { $rating }.

profile = Профиль
guest = Гость
name = Имя
your-name = Ваше имя
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = Имя должно содержать хотя бы { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[many] { $count } символов
}.
name-taken = Имя «{ $name }» на этом устройстве уже занято. Выберите другое.
profile-guest = Вы играете как гость. Всё доступно и без регистрации.
profile-signed-in = Вы вошли на этом устройстве.
profile-edit = Имя, фото и пара слов о себе
profile-about = Пара слов о себе
profile-shown-to = Это видят те, с кем вы играли онлайн.
profile-save = Сохранить
profile-saved = Сохранено.
photo-choose = Выбрать фото
photo-remove = Удалить фото
photo-unreadable = Не удалось открыть этот файл как изображение. Попробуйте JPEG или PNG.
register = Создать профиль
register-explained = Профиль хранится на этом устройстве. В него перейдут ваши гостевые партии, рейтинг и контакты.
password = Пароль
password-again = Повторите пароль
password-explained = Пароль защищает ваш ключ и сообщения: никто другой на этом устройстве не сможет играть онлайн от вашего имени или читать вашу переписку. Доступ к партиям он не закрывает. Забытый пароль восстановить невозможно. Если не выходить после закрытия вкладки, ключ хранится на устройстве открыто, пока вы не выйдете.
password-short = Пароль должен содержать хотя бы { $count ->
    [one] { $count } символ
    [few] { $count } символа
   *[many] { $count } символов
}.
password-differs = Пароли не совпадают.
password-wrong = Неверный пароль.
password-forgotten = Забыли пароль? Профиль можно только удалить.
password-change = Сменить пароль
password-old = Текущий пароль
password-new = Новый пароль
password-changed = Пароль изменён.
sign-in = Войти
sign-in-stay = Не выходить после закрытия вкладки
sign-in-no-storage = Для входа нужно хранилище браузера, а оно отключено.
sign-out = Выйти
profile-delete = Удалить игрока
profile-delete-title = Удалить игрока «{ $name }»?
profile-delete-explained = Ключ, фото, контакты и сообщения исчезнут навсегда, а онлайн-партии нельзя будет доиграть. Сами партии останутся в истории на этом устройстве.
person-missing = Это устройство не знает такого игрока
person-rating = Рейтинг { $rating } · ключ { $key }
