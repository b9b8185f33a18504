## The end

result-you-win = You win!
result-computer-wins = The computer wins.
result-win = { side } wins.
result-draw = A draw.
ending-count = { $more ->
    [one] { $more } disc
   *[other] { $more } discs
} to { $fewer }.
# The game ended with empty squares, which a tournament gives to the winner.
ending-early = { ending-count } Tournament score { $high } to { $low }.
ending-boxed-tie = { ending-count } The boxed rules give a tie to White.
ending-resigned = { side } resigned.
ending-left = { side } left the game.
ending-out-of-time = { side } ran out of time.
ending-forfeited = { side } forfeited the game.
ending-komi = The handicap (komi) decided it.
ending-recorded = The record stops before the end.
ending-agreed = Both players agreed.
