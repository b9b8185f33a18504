## The coach in a game. Its three buttons share a row on a phone.

coach = Coach
coach-setting = Coach in my games: warnings, and hints in steps
coach-why = Why?
coach-take-back = Take it back
coach-play-on = Play on
coach-more = { $step ->
    [1] Show me where
   *[other] Show the move
}
coach-area = Look in the { $area ->
    [top-left] top left
    [top-right] top right
    [bottom-left] bottom left
   *[bottom-right] bottom right
} quarter of the board.
coach-idea = { $idea ->
    [wipe-out] One side could lose every disc here. Look for a move that takes them all, or keeps yours safe.
    [corner] A corner is at stake. Work out who gets it after each move.
    [beside-corner] Keep away from the squares beside an empty corner.
    [pass] One side is about to run out of moves. Make sure that it is not you.
    [wedge] Mind the edges: leave no gap that your opponent can wedge into.
    [parity] Count the empty squares in each area, and try to move last there.
    [reserve] Look for squares that only you can play. Make more of them, and keep those you have.
    [tempo] Settle a local fight so that your opponent must be first to play elsewhere.
    [stable] Look for a move that leads to discs that can never be flipped.
    [mobility] Leave your opponent few moves, and keep many for yourself.
    [frontier] Aim to end up with few of your discs beside empty squares.
    [forced] You have only one move here.
    [any] All your moves are about equally good here.
   *[counting] No single idea decides this one. Try each move in your head, with the best reply.
}
hints-stable = Stable discs
hints-danger = Dangerous squares
hints-reserve = Reserve squares
hints-replies = Replies a move allows
hints-overlays-explained = A shield marks a disc that is proven never to flip, a warning triangle a move beside an empty corner, and a diamond a move that only you have. A number counts the replies: point at it to see them.
coach-cost = { $square } is about { $count ->
    [one] { $count } disc
   *[other] { $count } discs
} better.
coach-praise = Well spotted! { $square } was clearly the best of your { $count } moves.
lesson-on = Lesson: { idea-name }
read-aloud = Read aloud
