## A game's details

details = Details
details-event = Event
details-date = Date
details-on-board = As on the board
details-tags = Tags, with commas between them
details-tags-limit = A game can have { $count } tags, of up to { $length } letters each.
details-played-here = This game was played here, so its players and result stay as they are.
details-save = Save

## Entering a score sheet

sheet = Enter a score sheet
sheet-entry = How to enter it
sheet-entry-choice = { $choice ->
    [type] Type numbers
   *[tap] Tap in order
}
sheet-begin = { $entry ->
    [type] Type each move’s number on its square. Two digits move on to the next square.
   *[tap] Tap the squares in the order of the moves. A second tap rubs a number out.
}
sheet-square = { $square }, { $number ->
    [0] blank
   *[other] move { $number }
}
sheet-legal = { $count ->
    [0] No move is legal yet.
   *[other] Legal up to move { $count }.
}
sheet-completions = { $count ->
    [1] One completion fits the rest
   *[other] { $count } completions fit the rest
}
sheet-number = { $number } on { $square }
sheet-renumbered = { $count } more are renumbered
sheet-more = These { $count } change least. Fill in more numbers to narrow them down.

## Printing

print = Print
print-title = Score sheet
print-link = Print or save the score sheet
print-review = Review the game to add its key moments
print-accuracy = Accuracy: Black { $black }, White { $white }.
print-moments = Key moments
print-move = { $number }. { side } { $square }.
