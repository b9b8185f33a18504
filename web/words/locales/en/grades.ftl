## How good a move was

discs-lost = it loses { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}
grade = { $grade ->
    [forced] The only move.
    [best] The best move.
    [good] A good move.
    [inaccuracy] An inaccuracy: { discs-lost }.
    [mistake] A mistake: { discs-lost }.
   *[blunder] A blunder: { discs-lost }.
}
review-better = Best was { $square }.
