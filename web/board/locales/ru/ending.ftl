## The end

result-you-win = Вы победили!
result-computer-wins = Победил компьютер.
result-win = { side } победили.
result-draw = Ничья.
ending-count = { $more ->
    [one] { $more } фишка
    [few] { $more } фишки
   *[many] { $more } фишек
} против { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Турнирный счёт — { $high }:{ $low }.
ending-boxed-tie = { ending-count } По правилам из коробки это победа белых.
ending-resigned = { side } сдались.
ending-left = { side } покинули партию.
ending-out-of-time = { side } просрочили время.
ending-forfeited = { side } получили техническое поражение.
ending-komi = Всё решила фора (коми).
ending-recorded = Партия записана не до конца.
ending-agreed = По согласию игроков.
