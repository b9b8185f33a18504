discs-lost = цей хід коштує { $count ->
    [one] { $count } фішку
    [few] { $count } фішки
   *[many] { $count } фішок
}
grade = { $grade ->
    [forced] Єдиний можливий хід.
    [best] Найкращий хід.
    [good] Добрий хід.
    [inaccuracy] Неточність: { discs-lost }.
    [mistake] Помилка: { discs-lost }.
   *[blunder] Груба помилка: { discs-lost }.
}
review-better = Найкращим був хід { $square }.
