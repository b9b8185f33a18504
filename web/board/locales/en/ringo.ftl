## Ringo. A `$cell`, `$from` or `$to` is a name such as b6. The castle is k0.

ringo-board = Ringo board
ringo-cell = { $cell }, { $content ->
    [attacker] attacker
    [defender] defender
    [target] legal move
   *[empty] empty
}
ringo-castle = Castle. Attackers inside: { $count }.
ringo-neutral = Neutral zone.
ringo-can-move = Can move.
# Two short rows in a corner of the board.
ringo-zone =
    Neutral zone
    { $count } of { $limit }
ringo-summary = { side }: { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
ringo-moved = { side } moved from { $from } to { $to }.
ringo-captured = { side } jumped from { $from } to { $to } and captured the piece on { $cell }.
ringo-end = { $reason ->
    [castle] Two attackers are in the castle.
    [captured] Only one attacker is left.
    [blocked] The attackers have no move.
    [repetition] The same position came a third time.
   *[no-progress] The attackers made no progress in 50 turns each.
}
ringo-repeating = The position is repeating. A third time, and the defender wins.
ringo-few-turns = Turns left for an inward move or a capture: { $count }. Otherwise the defender wins.
ringo-illegal = { $rule ->
    [no-piece] First choose one of your own pieces.
    [leaves-castle] An attacker in the castle stays there.
    [enters-castle] A defender never enters the castle.
    [occupied] That cell is taken.
    [outward] An attacker never moves outward.
    [no-victim] A jump needs an enemy piece to jump over.
    [neutral-victim] A piece in the neutral zone cannot be captured or jumped.
    [neutral-limit] Attackers in the neutral zone may not outnumber all the defenders.
   *[too-far] Step to a neighbouring cell, never diagonally, or jump one enemy.
}
