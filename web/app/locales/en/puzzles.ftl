## Puzzles

puzzles = Puzzles
daily = Daily puzzle
# Solved is 1 or 0.
daily-state = { $solved ->
    [0] One for everyone, every day.
   *[other] Solved today.
}{ $streak ->
    [0] { "" }
   *[other] { " " }Days in a row: { $streak }.
}
puzzle-rating = Your rating: { $rating }
# The count is of the moves that win, or 0 while it is not known.
puzzle-win = { $count ->
    [0] { side } to play and win.
    [1] { side } to play and win. Only one move does it.
   *[other] { side } to play and win. There are { $count } moves that do it.
}
puzzle-go-on = Right so far. Play it out to the end.
puzzle-loses = { $count ->
    [0] { $square } only draws.
    [1] { $square } loses the game by one disc.
   *[other] { $square } loses the game by { $count } discs.
}
puzzle-loses-tie = { $square } only ties, and the boxed rules give a tie to White.
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Solved! You win, { $own } to { $other }.
   *[other] You win, { $own } to { $other }.
}
puzzle-boxed-tie = The boxed rules give a tie to White.
puzzle-again = This one will come back for another try.
puzzle-about = Difficulty { $rating }. Theme: { $themes }.
puzzle-unsound = This link is not a puzzle: it needs a position with at most 20 empty squares in which the side to move can win.
puzzle-next = Next puzzle
puzzle-reveal = Show the move
puzzle-share = Share this puzzle
puzzle-link = Link to this puzzle
puzzle-theme = Theme
theme-name = { $theme ->
    [any] All themes
    [corner] Corners
    [pass] Forced passes
    [parity] Parity
    [stable] Stable discs
    [mobility] Mobility
    [sacrifice] Giving a corner
   *[counting] Counting
}
