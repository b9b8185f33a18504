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
puzzle-unsound = This link is not a puzzle: it is damaged, or the side to move cannot win its endgame.
puzzle-next = Next puzzle
puzzle-reveal = Show the move
puzzle-share = Share this puzzle
puzzle-link = Link to this puzzle
puzzle-theme = Theme
theme-name = { $theme ->
    [any] All themes
    [starter] First puzzles
    [opening] Openings
    [corner] Corners
    [quiet] Quiet moves
    [tempo] Tempo
    [wedge] Wedges
    [pass] Forced passes
    [parity] Parity
    [stable] Stable discs
    [mobility] Mobility
    [sacrifice] Giving a corner
   *[counting] Counting
}
starter-summary = One easy move each.
task = { side } to play. { $question }
puzzle-question = { $kind ->
    [two-ways] Flip in two directions at once.
    [takes-corner] Take the corner.
    [safe] Do not give a corner away.
    [no-reply] Leave your opponent no move.
    [win] Find the one move that wins.
   *[best] Find the best move.
}
puzzle-look = { $theme ->
    [corner] One move leads to a corner for you.
    [quiet] Look for a move that flips only discs on the inside.
    [tempo] Get the last word in a local fight.
    [wedge] Look for a gap between two of your opponent’s edge discs.
    [parity] Count the empty squares in each area, and try to move last there.
   *[mobility] Leave your opponent few moves.
}
# Played is the solution. The square is what it achieves, or the move that it is compared with.
puzzle-why = { $kind ->
    [two-ways] It traps discs along more than one line, and they all flip.
    [safe] Playing next to the empty corner would give it away.
    [no-reply] Your opponent must pass, so you go again.
    [takes-corner] { $played } is a corner, and a corner never flips.
    [wins-corner] With best play, { $played } leads you to the corner { $square }.
    [guards-corner] { $played } keeps your opponent from a corner that { $square } would give away.
    [forces-pass] After { $played }, your opponent runs out of moves and must pass.
    [avoids-pass] After { $square } you would have to pass, and { $played } keeps you moving.
    [parity] { $played } gets you the last move in the area of { $square }.
    [tempo] After { $played }, your opponent is first to leave this fight.
    [gains-stable] { $played } wins you more discs that never flip than { $square } does.
    [denies-stable] { $played } gives your opponent fewer discs that never flip than { $square } does.
    [replies] { $played } leaves your opponent fewer moves than { $square } does: only { $count }.
    [choices] { $played } leaves you better off for moves than { $square } does.
    [quiet] { $played } is a quiet move: it flips only discs on the inside.
    [wedge] { $played } is a wedge: it gets in between two of your opponent’s edge discs.
   *[counting] Only counting shows it: { $played } wins by { $count }, and { $square } does not.
}
