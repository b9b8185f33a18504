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
embed-solution = The solution is { $line }. Only these moves will count as right, whether or not they are the best.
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
share-study = This link carries the variations, comments and marks too.
share-too-large = The variations and comments are too large for a link. Export them as SGF or PGN.
