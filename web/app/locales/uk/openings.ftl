opening = { $name ->
    [Diagonal] Діагональний дебют
    [X-square] Дебют «X-клітинка»
    [Snake] Дебют «Змія»
    [Heath] Дебют Гіта
    [Heath-Bat] Дебют «Кажан Гіта»
    [Iwasaki] Дебют Івасакі
    [Heath-Chimney] Дебют «Димар Гіта»
    [Raccoon_Dog] Дебют «Єнотовидний собака»
    [Cow] Дебют «Корова»
    [Chimney] Дебют «Димар»
    [Bat] Дебют «Кажан»
    [Rose-v-Toth] Дебют Роуза — Тота
    [Tanida] Дебют Таніди
    [Aircraft] Дебют «Літак»
    [Sailboat] Дебют «Вітрильник»
    [Maruoka] Дебют Маруоки
    [Landau] Дебют Ландау
    [Buffalo] Дебют «Буйвіл»
    [Maruoka_Buffalo] Дебют «Буйвіл Маруоки»
    [Tanida_Buffalo] Дебют «Буйвіл Таніди»
    [Hokuriku_Buffalo] Дебют «Буйвіл Хокуріку»
    [Wing] Дебют «Крило»
    [Semi-Wing] Дебют «Напівкрило»
    [Parallel] Паралельний дебют
    [Perpendicular] Перпендикулярний дебют
    [Mimura] Дебют Мімури
    [Shaman] Дебют «Шаман»
    [Inoue] Дебют Іноуе
    [Iago] Дебют «Яго»
    [Bhagat] Дебют Бгаґата
    [Rose] Дебют Роуза
    [Horse] Дебют «Кінь»
    [Ganglion] Дебют «Ганглій»
    [Swallow] Дебют «Ластівка»
    [No-Cat] Дебют «Без кота»
    [Italian] Італійський дебют
    [Cat] Дебют «Кіт»
    [Sakaguchi] Дебют Сакаґучі
    [Berner] Дебют Бернера
    [Bent_Ganglion] Дебют «Зігнутий ганглій»
    [Tiger] Дебют «Тигр»
    [Stephenson] Дебют Стівенсона
    [No-Kung] Дебют «Без Кунга»
    [Comp_Oth] Дебют «Комп’От»
    [Kung] Дебют Кунга
    [Leader_s_Tiger] Дебют «Тигр Лідера»
    [Brightwell] Дебют Брайтвелла
    [Ishii] Дебют Ішії
    [Rose-Bill] Дебют «Роуз — Білл»
    [Tamenori] Дебют Таменорі
    [Central_Rose-Bill] Дебют «Центральний Роуз — Білл»
    [Aubrey] Дебют Обрі
   *[other] Дебют { $name }
}
