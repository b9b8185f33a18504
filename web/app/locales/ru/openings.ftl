opening = { $name ->
    [Diagonal] Диагональный дебют
    [X-square] Дебют «X-клетка»
    [Snake] Дебют «Змея»
    [Heath] Дебют Хита
    [Heath-Bat] Дебют «Летучая мышь Хита»
    [Iwasaki] Дебют Ивасаки
    [Heath-Chimney] Дебют «Дымоход Хита»
    [Raccoon_Dog] Дебют «Енотовидная собака»
    [Cow] Дебют «Корова»
    [Chimney] Дебют «Дымоход»
    [Bat] Дебют «Летучая мышь»
    [Rose-v-Toth] Дебют Роуза — Тота
    [Tanida] Дебют Таниды
    [Aircraft] Дебют «Самолёт»
    [Sailboat] Дебют «Парусник»
    [Maruoka] Дебют Маруоки
    [Landau] Дебют Ландау
    [Buffalo] Дебют «Буйвол»
    [Maruoka_Buffalo] Дебют «Буйвол Маруоки»
    [Tanida_Buffalo] Дебют «Буйвол Таниды»
    [Hokuriku_Buffalo] Дебют «Буйвол Хокурику»
    [Wing] Дебют «Крыло»
    [Semi-Wing] Дебют «Полукрыло»
    [Parallel] Параллельный дебют
    [Perpendicular] Перпендикулярный дебют
    [Mimura] Дебют Мимуры
    [Shaman] Дебют «Шаман»
    [Inoue] Дебют Иноуэ
    [Iago] Дебют «Яго»
    [Bhagat] Дебют Бхагата
    [Rose] Дебют Роуза
    [Horse] Дебют «Конь»
    [Ganglion] Дебют «Ганглий»
    [Swallow] Дебют «Ласточка»
    [No-Cat] Дебют «Без кота»
    [Italian] Итальянский дебют
    [Cat] Дебют «Кот»
    [Sakaguchi] Дебют Сакагути
    [Berner] Дебют Бернера
    [Bent_Ganglion] Дебют «Изогнутый ганглий»
    [Tiger] Дебют «Тигр»
    [Stephenson] Дебют Стивенсона
    [No-Kung] Дебют «Без Кунга»
    [Comp_Oth] Дебют «Комп’От»
    [Kung] Дебют Кунга
    [Leader_s_Tiger] Дебют «Тигр Лидера»
    [Brightwell] Дебют Брайтвелла
    [Ishii] Дебют Исии
    [Rose-Bill] Дебют «Роуз — Билл»
    [Tamenori] Дебют Тамэнори
    [Central_Rose-Bill] Дебют «Центральный Роуз — Билл»
    [Aubrey] Дебют Обри
   *[other] Дебют { $name }
}
