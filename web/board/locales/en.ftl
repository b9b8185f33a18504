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
illegal-over = The game is over.
illegal-not-your-turn = It is the computer’s turn here.
illegal-occupied = { $square } is taken. Choose an empty square.
illegal-no-neighbour = { $square } flips nothing: play next to one of your opponent’s discs.
illegal-not-in-centre = The first four discs go on the centre squares.
illegal-no-line = { $square } flips nothing: your opponent’s discs must lie between it and one of yours.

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
ending-recorded = The record stops before the end.
ending-agreed = Both players agreed.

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

## The board on other sites

cell-circled = Circled.
cell-crossed = Crossed out.
cell-labelled = Marked { $label }.
open-in-app = Open in Reversi
restart = Start again
back-to-game = Back to the game
status-trying = Trying your own moves
puzzle-task = { side } to play. Find the best move.
puzzle-right = Right! Go on.
puzzle-wrong = { $square } is not the move. Try again.
puzzle-solved = Solved!
puzzle-praise = Well done.
# The reason is for the page's author, and is in English.
bad-attribute = This board cannot be shown. Attribute “{ $name }”: { $reason }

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
