## Game review

review = Review
review-explained = The computer checks every move, and shows where the game was won and lost.
review-start = Review this game
review-resume = Finish the review
review-deeper = Look deeper
review-progress = Moves reviewed
# Over is 0 for a game that has no result yet, and otherwise 1.
review-turning = The { $over ->
    [0] likely result
   *[other] result
} changed at move { $number }, when { side } played { $square }.
review-running = Checking every move…
review-no-turning = No single move changed the { $over ->
    [0] likely result
   *[other] result
}.
# These follow the way that a game ended, if it was not played out. Exact is 1 if the margin is proven, and otherwise 0.
review-ahead = On the board, { side } was ahead by { $exact ->
    [0] about { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }
   *[other] { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }
} with best play.
review-even = On the board, { $exact ->
    [0] the game was about even
   *[other] best play led to a draw
}.
review-boxed-tie = On the board, best play led to a tie, which the boxed rules give to White.
review-dealt = This move was dealt as part of the start, so it is not graded.
review-accuracy = Accuracy
review-lost = Discs lost
review-count = { $grade ->
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
}
review-mine = My side
review-mine-choice = { $choice ->
    [black] Black
    [white] White
    [attacker] Attacker
    [defender] Defender
   *[neither] Neither
}
verdict = About this move
review-show-best = Show the best line
review-step = Step through the game, or tap the graph, to see how good each move was.
review-off-line = This is a variation. Tap the graph to return to the game.
graph = Black’s lead, move by move
graph-value = After move { $number }, Black { $lead }
retry = Retry my mistakes
retry-place = Mistake { $number } of { $total }
retry-task = At move { $number }, { side } played { $square }. Find a better move.
retry-game-move = And the move in the game?
retry-checking = Checking { $square }…
retry-good = Good: { $square } is about as strong as { $best }, or stronger.
retry-reveal = Show the answer
retry-finish = Finish
retry-stop = Stop
moment-place = Key moment { $number } of { $total }
# It shares a row on a phone with two more buttons.
moment-all = Full review
exercise-missed = Not { $square }. Try again.
exercise-right = Yes! { $square } is right.
exercise-answer = The move is { $square }.
