line-move = { $side ->
    [black] чорні
   *[white] білі
} { $square }
line-pass = { $side ->
    [black] чорні
   *[white] білі
} пасують
line-out-of-discs = { $side ->
    [black] чорні
   *[white] білі
} виставили всі фішки
line-then = { $before }, { $next }
line-empty = жодного ходу

reason-none = Простого пояснення я не бачу. Імовірне продовження: { $line }.
reason-wipe-out = { side } втрачають усі фішки: { $line }.
reason-corner-at-once = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} займають кут { $corner }.
reason-corner = { side } здобувають кут { $corner }: { $line }.
reason-x-square = { $square } — це X-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-c-square = { $square } — це C-клітинка: фішка на ній може відкрити суперникові шлях до порожнього кута { $corner }.
reason-pass = { side } лишаються без ходу й мусять пасувати: { $line }.
reason-wedge = { side } вбивають клин на { $square }, між двома фішками на краю: { $line }.
reason-parity = { $count ->
    [1] { side } забирають ізольовану клітинку { $square }.
   *[other] { side } ходять останніми у виділеній області, а фішки, перевернуті там наприкінці, зазвичай уже не змінюють кольору.
}
reason-reserve-spent = { side } не могли піти на { $square }, тож із цим ходом можна було зачекати. Запасний хід краще приберегти на потім.
reason-tempo = { side } першими ходять осторонь цієї боротьби: { $line }.
reason-replies = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мають на вибір { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.
reason-stable-given = Стабільні фішки вже неможливо перевернути. У { $side ->
    [black] чорних
   *[white] білих
} їх буде щонайменше { $count }: { $line }.
reason-stable-missed = Стабільні фішки вже неможливо перевернути. У { $side ->
    [black] чорних
   *[white] білих
} їх { $count ->
    [0] не буде
   *[other] буде щонайбільше { $count }
}: { $line }.
reason-mobility = { $stand ->
    [ahead] { side } мають меншу перевагу у виборі, { $own ->
        [one] { $own } хід
        [few] { $own } ходи
       *[many] { $own } ходів
    } проти { $other }
    [level] { side } не мають переваги у виборі, ходів порівну, по { $own }
   *[behind] { side } мають менший вибір, { $own ->
        [one] { $own } хід
        [few] { $own } ходи
       *[many] { $own } ходів
    } проти { $other }
}: { $line }.
reason-frontier = Фішки біля порожніх клітинок дають суперникові ходи. { $stand ->
    [ahead] Перевага { $side ->
        [black] чорних
       *[white] білих
    } могла бути більшою, ніж { $own } проти { $other }
    [level] У { $side ->
        [black] чорних
       *[white] білих
    } їх не менше, по { $own }
   *[behind] У { $side ->
        [black] чорних
       *[white] білих
    } їх більше, { $own } проти { $other }
}: { $line }.
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = З ходом { $square } було б { $own } проти { $other }.
better-at-most = { $count ->
    [0] З ходом { $square } не було б жодної.
   *[other] З ходом { $square } було б щонайбільше { $count }.
}
better-at-least = З ходом { $square } було б щонайменше { $count }.
better-replies = { $count ->
    [0] Після { $square } — жодного.
   *[other] Після { $square } — лише { $count }.
}
better-reverse = З ходом { $square } усе навпаки.
better-wipe-out = { side } могли забрати всі фішки: { $line }.
better-corner-at-once = { side } могли зайняти кут { $corner }.
better-corner = { side } могли здобути кут { $corner }: { $line }.
better-pass = { $side ->
    [black] Чорних
   *[white] Білих
} можна було змусити пасувати: { $line }.
better-reserve = Після { $square } { $side ->
    [black] чорні
   *[white] білі
} мали б запасний хід на { $reserve }, куди суперник піти не може.

## One short sentence for a beginner. Played is their move, and square the one that the sentence is about.

remark = { $kind ->
    [wipe-out] Після { $played } суперник може забрати всі ваші фішки.
    [missed-wipe-out] Інший хід дозволяє забрати всі фішки на дошці.
    [corner-at-once] Хід { $played } дозволяє суперникові одразу взяти кут { $square }.
    [opens-corner] Хід { $played } пускає суперника в кут { $square }: знайдіть хід, що не пустить його туди.
    [corner] Хід { $played } дозволяє суперникові за кілька ходів узяти кут { $square }.
    [missed-corner-at-once] Ви могли взяти кут { $square }, а кут уже не перевернути.
    [missed-corner] Інший хід веде вас до кута { $square }, який уже не перевернути.
    [beside-corner] Клітинка { $played } — біля порожнього кута { $square }: так суперникові легше його взяти.
    [pass] Після { $played } у вас скоро скінчаться ходи, і доведеться пропустити хід: лишіть один про запас.
    [missed-pass] Інший хід скоро лишає суперника без ходів, і ви ходите двічі.
    [wedge] Хід { $played } дозволяє суперникові стати між вашими фішками на краю, на { $square }.
    [corner-wedge] Хід { $played } бере кут, але дозволяє суперникові стати між вашими фішками на краю, на { $square }.
    [parity] Після { $played } останній хід у виділеній області зробить суперник, і ви там уже не відповісте: змініть порядок.
    [lone-square] Після { $played } окрема клітинка { $square } дістанеться суперникові, а останній хід в області цінний.
    [spare] На { $played } могли піти лише ви: бережіть такий хід, доки є інші добрі.
    [spare-corner] Кут { $played } може зачекати: суперник зараз туди не піде, тож прибережіть його.
    [missed-spare] Інший хід дає вам запасний хід на { $square }, куди суперник піти не може.
    [tempo] Після { $played } саме вам першим доведеться піти з цієї ділянки.
    [stable] Після { $played } виділені клітинки скоро назавжди дістануться суперникові: спробуйте спершу іншу.
    [missed-stable] Інший хід назавжди дає вам виділені клітинки: їх уже не перевернути.
    [replies] Хід { $played } дає суперникові завеликий вибір: лишайте йому менше ходів.
    [few-moves] Після { $played } суперник може відповісти { $square } і лишити вам тільки виділені ходи: бережіть свій вибір.
    [outside] Хід { $played } перевертає зовнішні фішки й дає суперникові ходи: перевертайте внутрішні.
    [opens] Хід { $played } відкриває суперникові виділені клітинки: знайдіть хід, що відкриває менше.
    [sticks-out] Фішка на { $played } стирчить серед порожніх клітинок: спробуйте клітинку, довкола якої більше фішок.
    [greedy] Хід { $played } перевертає забагато фішок: що менше їх зараз, то більше у вас ходів.
    [fewer-later] За кілька ходів після { $played } вам лишаються тільки виділені клітинки: інший хід лишає більше.
    [replies-later] За кілька ходів після { $played } суперник може піти на всі виділені клітинки: лишайте йому менше.
    [outside-later] Після { $played } більше ваших фішок опиниться зовні: тримайтеся всередині.
    [their-outside] Інший хід витісняє суперника назовні, а всередині бути краще.
   *[counting] Хід { $played } втрачає кращий результат: переберіть подумки ходи й відповіді.
}
remark-undrawn = { $kind ->
    [parity] Намагайтеся ходити останнім в області біля { $square }: після { $played } це зробить суперник.
    [missed-stable] Інший хід дає вам більше фішок, які вже не перевернути.
    [few-moves] Після { $played } і відповіді у вас менше ходів: бережіть свій вибір.
    [stable] Хід { $played } дає суперникові фішки, які ви вже не перевернете.
    [fewer-later] Після { $played } у вас скоро буде менше ходів: бережіть свій вибір.
    [replies-later] Після { $played } у суперника скоро буде більше ходів: лишайте йому менше.
    [opens] Хід { $played } відкриває суперникові нові ходи: інший хід відкриває менше.
   *[other] { remark }
}
