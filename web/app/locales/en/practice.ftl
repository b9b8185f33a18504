## Today's practice

practice = Today’s practice
practice-summary = Five minutes on what you need most.
practice-left = { $count ->
    [0] Done for today.
   *[other] Left for today: { $count }.
}
practice-line = { $name }: what do you play here as { side }?
practice-mistake = { side } to play. In your game you chose { $square }: find a better move.
practice-drop = Drop this card
practice-drop-title = Drop this card?
practice-drop-explained = It will not come up in your practice again. Your games and openings stay as they are.
practice-done = Done for today
practice-score = Right at the first try: { $right } of { $total }.
practice-tomorrow = Tomorrow
practice-due = { $kind ->
    [line] Opening positions to repeat: { $count }
    [mistake] Mistakes from your games: { $count }
    [puzzle] Puzzles to try again: { $count }
   *[new] New cards: { $count }
}
practice-explained = What you miss comes back the next day, and what you know comes back ever later. Review your games, and your mistakes join the practice. So do your opening lines.

## The repertoire

learn-further = Going further, and teaching
openings = My openings
openings-summary = Keep your lines, and drill them.
openings-side = { $side ->
    [black] My lines as Black
   *[white] My lines as White
}
openings-empty = No lines yet. Play one on the board, or take ours.
openings-new = This line is not in your openings.
openings-end = Your line ends here. Play on to extend it.
openings-longest = A line is kept up to move { $count }.
openings-keep = Add this line
openings-more = Add
openings-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
openings-remove = Remove { $square }
openings-remove-title = Remove { $square } and the lines that follow it?
openings-starters = Starter lines
openings-starters-explained = Sound lines to begin with. The figure is the engine’s value for you at the end of each, in discs.
openings-value = The engine’s value
openings-there = Already added
openings-add-named = Add this opening
openings-add-file = Add a PGN or SGF study
openings-add = Add to my openings
openings-add-explained = The line goes up to the position shown, which is after move { $count }.
openings-add-all = Instead, all variations, up to move { $count }
openings-add-for = { $side ->
    [black] Add for Black
   *[white] Add for White
}
openings-added = { $count ->
    [0] You have these moves already.
   *[other] Moves added: { $count }.
}
openings-foreign = Nothing was added. A line must have the usual rules, and begin at the start or in one of your lines.
openings-full = Nothing was added. A colour can have { $count } moves: remove some lines first.
openings-too-many = Nothing was added. This file has more than { $count } games: keep it in the library instead.
openings-bad-game = Nothing was added. Game { $number }: { $fault }
departure-own = You left your openings at move { $number }, with { $square }. They have { $expected }.
departure-other = Your opponent left your openings at move { $number }, with { $square }.
departure-none = The game followed your openings up to move { $number }, and nobody left them.
departure-look = See the position
drill = Drill
drill-task = Play your move.
drill-wait = Your opponent replies…
drill-missed = { $square } is not in your lines. Try again.
drill-over = { $count ->
    [0] That is the end of this line, with no miss.
   *[other] That is the end of this line. Moves missed: { $count }. They come back in tomorrow’s practice.
}
drill-again = Next line
