## Sharing beyond a link

share-way = Share as
share-way-choice = { $choice ->
    [link] Link
    [embed] Embed
    [export] Export
   *[picture] Picture
}
share-local = This address is localhost, so it works only on this device. Put the site online, or set its public address in config.json.
preview = Preview
embed-form = Kind of code
embed-form-choice = { $choice ->
    [iframe] Iframe
    [script] Script
   *[picture] Linked picture
}
embed-mode = Visitors can
embed-mode-choice = { $choice ->
    [view] View
    [play] Play both sides
    [computer] Play the computer
   *[puzzle] Solve
}
embed-move-list = Move list
embed-puzzle-explained = To make a puzzle, play its solution on the board, step back to where it starts, and share from there.
embed-caption = Caption or question
embed-checking = The computer is checking the solution…
# The value and the lead are final margins, with their signs.
embed-wrong = { $square } is not the best move. { $kind ->
    [exact] With best play it ends at { $value }, and { $best } at { $lead }.
   *[estimate] It should end at about { $value }, and { $best } at about { $lead }.
}
embed-mend = Make { $square } the solution
embed-too-long = This solution has too many right moves for one puzzle. Make it shorter.
embed-solution = The solution: { $line }. The computer agrees. { $count ->
    [0] No other move is as good.
   *[other] Other moves that are as good, and also count as right: { $count }.
}
embed-code = Code for your site
embed-copy = Copy code
picture-print = For print
picture-numbers = Move numbers
picture-save = Save { $format }
share-title = Share this game
share-explained = Anyone who opens this link sees the position on your board, and can play on from any move.
share-link = Link to this game
share-copy = Copy link
share-send = Send…
share-copied = Copied.
share-copy-failed = Could not copy. Select the text and copy it yourself.
share-too-large = The variations and comments are too large for a link. Export them as SGF or PGN.
share-names = Add names, event and date
share-notes = Add notes and variations
share-contents = What is shared
share-variations = { $count ->
    [one] { $count } variation
   *[other] { $count } variations
}
share-note = Move { $number }, { $square }:
share-marks = Marks: { $marks }
