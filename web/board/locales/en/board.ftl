### A `$side` is "black" or "white", or in Ringo "attacker" or "defender". A `$square` is a name such as f5.

side = { $side ->
    [black] Black
    [attacker] Attacker
    [defender] Defender
   *[white] White
}

## The board, as a screen reader says it

board = Reversi board
cell-disc = { $square }, { $side ->
    [black] black
   *[white] white
}
cell-empty = { $square }, empty
cell-legal = { $square }, empty, legal move
cell-last = Last move.
cell-best = Best move.
cell-value = { $kind ->
    [exact] Exact value { $discs }.
    [book] Book value { $discs }.
   *[estimate] Estimated value { $discs }.
}
cell-number = Move { $number }.
cell-tint = { $tint ->
    [stable] Stable.
    [danger] Dangerous: beside an empty corner.
    [reserve] Reserve square.
    [better] The better move was here.
   *[area] Highlighted.
}
cell-replies = Leaves { $count ->
    [one] { $count } reply
   *[other] { $count } replies
}.
cell-flips = Flips { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}.

## Players

player-you = You
player-computer = Computer · { $level }
player-named = { $name }
# Discs still to be placed. It shares a narrow row with the words below.
player-in-hand = { $count } left
player-thinking = thinking…
player-to-move = to move
player-winner = winner
player-summary = { side }: { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}

## What happens in a game

at-start = Start position.
moved = { side } played { $square } and flipped { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}. Black { $black }, White { $white }.
placed = { side } placed a disc on { $square }.
pass-no-discs = { side } has no discs left and passes.
pass = { side } has no move and passes.
# The side is the reader's.
pass-you = { side } has no move, so you pass. The computer moves again.
# The side is the computer's.
pass-computer = { side } has no move and passes. Your move again.
status-turn = { side } to move
status-your-turn = Your move
status-thinking = The computer is thinking…
status-dealing = Choosing a balanced start…
status-looking = Looking at move { $number } of { $total }
hint-wait = Looking for the best move…
hint-best = The best move is { $square }.
engine-failed = The computer player could not start. Check your connection.
try-again = Try again
key-astray = That is no square. Type a letter from a to h, or press an arrow.
illegal-over = The game is over.
illegal-not-your-turn = It is the computer’s turn here.
illegal-occupied = { $square } is taken. Choose an empty square.
illegal-no-neighbour = { $square } flips nothing: play next to one of your opponent’s discs.
illegal-not-in-centre = The first four discs go on the centre squares.
illegal-no-line = { $square } flips nothing: your opponent’s discs must lie between it and one of yours.

## The move list

moves = Moves
moves-empty = Moves will appear here.
move-entry = { $number } { $square }, { side }
variation = Variation
move-pass = pass
step-first = Go to the start
step-previous = Previous move
step-next = Next move
step-last = Go to the last move

## Buttons. Five share one row on a phone: about ten letters each.

undo = Undo
redo = Redo
hint = Hint

## Settings

level = Level
