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

## One short sentence for a beginner. Played is their move, and square the one that the sentence is about.

remark = { $kind ->
    [wipe-out] After { $played }, your opponent can take every one of your discs.
    [missed-wipe-out] Another move leads to taking every disc on the board.
    [corner-at-once] { $played } lets your opponent take the corner { $square } right away.
    [opens-corner] { $played } lets your opponent play in the corner { $square }: find a move that keeps them out.
    [corner] { $played } lets your opponent reach the corner { $square } in a few moves.
    [missed-corner-at-once] You could take the corner { $square }, and a corner never flips.
    [missed-corner] You can still win the corner { $square }, which never flips: look for the move that leads there.
    [beside-corner] { $played } is next to the empty corner { $square }, and may help your opponent take it.
    [pass] After { $played } you soon have no move and must skip a turn: keep one for later.
    [pass-later] After { $played }, you must soon skip a turn: one of the shaded moves is better.
    [missed-pass] Another move soon leaves your opponent with no move, so you go twice.
    [wedge] { $played } lets your opponent slip in between your edge discs, at { $square }.
    [corner-wedge] { $played } takes a corner, but lets your opponent in between your edge discs, at { $square }.
    [parity] After { $played }, your opponent moves last in the shaded gap, so you cannot flip back there: try another order.
    [lone-square] After { $played }, your opponent gets the lone empty square { $square }: try to get it yourself.
    [spare] Only you could play { $played }, so save it for when you have no good move.
    [spare-corner] The corner { $played } can wait: your opponent cannot play there now, so save it.
    [missed-spare] Another move would give you { $square }, a square only you can play, to save for later.
    [tempo] After { $played }, you are first to have to play elsewhere: one of the shaded moves is better.
    [stable] After { $played }, your opponent soon owns the shaded squares for good: try another square first.
    [missed-stable] Another move wins you the shaded squares for good: they could never be flipped.
    [replies] { $played } gives your opponent too many moves to choose from: leave them fewer.
    [few-moves] After { $played }, your opponent can reply { $square } and leave you only the shaded moves: try to keep more.
    [outside] { $played } flips discs next to empty squares, which opens moves for your opponent: flip fewer of those.
    [opens] { $played } opens the shaded squares for your opponent: find a move that opens fewer.
    [sticks-out] { $played } sticks out among empty squares: try a square with more discs around it.
    [greedy] { $played } flips too many discs for now: flipping fewer keeps more moves for you.
    [fewer-later] { $played } soon leaves you fewer places to play: one of the shaded moves is better.
    [replies-later] { $played } soon gives your opponent more places to play: one of the shaded moves is better.
    [outside-later] { $played } soon leaves more of your discs easy to flip: one of the shaded moves is better.
    [their-outside] { $played } lets your opponent keep the middle: one of the shaded moves is better.
   *[counting] { $played } gives away a better result: try each move and its reply in your head.
}
# Where nothing is shaded.
remark-undrawn = { $kind ->
    [parity] After { $played }, your opponent gets the last move in the gap around { $square }.
    [missed-stable] Another move wins you more discs that can never be flipped.
    [few-moves] After { $played } and the reply, you have fewer moves: keep your choices open.
    [stable] { $played } lets your opponent build discs that you can never flip back.
    [opens] { $played } opens new moves for your opponent: another move opens fewer.
    [fewer-later] { $played } soon leaves you fewer places to play.
    [replies-later] { $played } soon gives your opponent more places to play.
    [outside-later] { $played } soon leaves more of your discs easy to flip.
    [their-outside] { $played } lets your opponent keep the middle.
    [tempo] After { $played }, you are first to have to play elsewhere.
    [pass-later] After { $played }, you must soon skip a turn.
   *[other] { remark }
}
