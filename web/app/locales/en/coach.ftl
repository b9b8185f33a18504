## A line of play, such as "Black b7, White a2, Black passes, White b2". It stands after a colon, or alone.

line-move = { side } { $square }
line-pass = { side } passes
line-out-of-discs = { side } is out of discs
line-then = { $before }, { $next }
line-empty = no moves

## The coach's reasons. A `$line` is one of the above, starting with the move in question.
## In each, the `$side` is the one that the sentence names.

reason-none = I see no simple reason. The likely play: { $line }.
reason-wipe-out = { side } loses every disc: { $line }.
reason-corner-at-once = After { $square }, { side } takes the corner { $corner }.
reason-corner = { side } wins the corner { $corner }: { $line }.
reason-x-square = { $square } is an X-square: a disc there can give your opponent a way into the empty corner { $corner }.
reason-c-square = { $square } is a C-square: a disc there can give your opponent a way into the empty corner { $corner }.
reason-pass = { side } is left with no move and must pass: { $line }.
reason-wedge = { side } gets a wedge on { $square }, between two discs on the edge: { $line }.
reason-parity = { $count ->
    [1] { side } gets the lone square { $square }.
   *[other] { side } gets the last move in the shaded area, and the last discs flipped there tend to stay.
}
reason-reserve-spent = { side } could not play { $square }, so this move could have waited. A spare move is best kept for later.
reason-tempo = { side } is first to play away from this fight: { $line }.
reason-replies = { $square } leaves { side } { $count } moves to choose from.
reason-stable-given = { side } gets at least { $count } stable discs, which can never be flipped: { $line }.
reason-stable-missed = { $count ->
    [0] { side } gets no stable discs, the kind that can never be flipped: { $line }.
    [1] { side } gets at most one stable disc, which can never be flipped: { $line }.
   *[other] { side } gets at most { $count } stable discs, which can never be flipped: { $line }.
}
# Own is the named side's count, and other is its opponent's. The stand is the named side's too.
reason-mobility = { $stand ->
    [ahead] { side } keeps a smaller lead in choices, { $own ->
        [one] { $own } move
       *[other] { $own } moves
    } to { $other }
    [level] { side } gets no lead in choices, with { $own ->
        [one] { $own } move
       *[other] { $own } moves
    } each
   *[behind] { side } is left with fewer choices, { $own ->
        [one] { $own } move
       *[other] { $own } moves
    } to { $other }
}: { $line }.
reason-frontier = Discs beside empty squares give the opponent moves. { $stand ->
    [ahead] { side } could have a wider edge than { $own } of them to { $other }
    [level] { side } has no fewer of them, { $own } each
   *[behind] { side } has more of them, { $own } to { $other }
}: { $line }.
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = With { $square }, it would be { $own } to { $other }.
better-at-most = { $count ->
    [0] With { $square }, it would be none.
   *[other] With { $square }, it would be at most { $count }.
}
better-at-least = With { $square }, it would be at least { $count }.
better-replies = { $count ->
    [0] { $square } leaves none.
   *[other] { $square } leaves only { $count }.
}
better-reverse = With { $square }, it is the other way round.
better-wipe-out = { side } could have taken every disc: { $line }.
better-corner-at-once = { side } could have taken the corner { $corner }.
better-corner = { side } could have won the corner { $corner }: { $line }.
better-pass = { side } could have been made to pass: { $line }.
better-reserve = { $square } would have given { side } a spare move at { $reserve }, where the opponent cannot play.

## The coach in a game. Its three buttons share a row on a phone.

coach = Coach
coach-setting = Coach in my games: warnings, and hints in steps
coach-warning = Careful: by the end, { $square } will cost you about { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}.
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
