## The end

result-you-win = Ви перемогли!
result-computer-wins = Переміг комп’ютер.
result-win = { side } перемогли.
result-draw = Нічия.
ending-count = { $more ->
    [one] { $more } фішка
    [few] { $more } фішки
   *[many] { $more } фішок
} проти { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Турнірний рахунок — { $high }:{ $low }.
ending-boxed-tie = { ending-count } За правилами з коробки це перемога білих.
ending-resigned = { side } здалися.
ending-left = { side } покинули партію.
ending-out-of-time = { side } прострочили час.
ending-forfeited = { side } зазнали технічної поразки.
ending-komi = Усе вирішила фора (комі).
ending-recorded = Партію записано не до кінця.
ending-agreed = За згодою гравців.
