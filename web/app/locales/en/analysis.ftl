## The analysis board. Its tabs and tool buttons share a row on a phone: about ten letters each.

analysis = Analysis
analyse = Analyse
analysis-tab = Show
analysis-tab-choice = { $choice ->
    [moves] Moves
    [review] Review
    [engine] Engine
    [explorer] Explorer
    [notes] Notes
   *[board] Board
}
# The lead is a number with its sign, and the line is a few moves with their sides. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] book
        [exact] exact · depth { $depth }
       *[estimate] estimate · depth { $depth }
    }
    { $line }
promote = Promote variation
delete-moves-title = Delete move { $number } and all that follows it?
comment = { $number ->
    [0] Comment on the start position
   *[other] Comment on move { $number }
}
brush = A tap on the board
brush-choice = { $choice ->
    [move] Moves
    [circle] Circles
    [cross] Crosses
   *[letter] Letters
}
rotate = Rotate
mirror = Mirror
edit = Edit
analysis-new = New board
analysis-save = Save to your games
play-from-here = Play from here
engine-endless = Think without a time limit
engine-lines = Best lines
engine-solved = Solved: every value is exact
engine-depth = Depth { $depth }
engine-speed = Depth { $depth } · { $millions }.{ $tenths } million positions a second
values-explained = A value is how many discs ahead the side to move can expect to finish. Underlined ones are exact, framed ones are from the opening book, and the rest are estimates.

## The position editor

editor = Set up a position
editor-paint = Place
editor-paint-choice = { $choice ->
    [black] Black
    [white] White
   *[empty] Empty
}
editor-mover = Side to move
editor-start = Reset
editor-clear = Clear
editor-play = Play
editor-in-hand = In hand: Black { $black }, White { $white }.
editor-damaged = This address is cut short or damaged. The board shows as much of it as could be read.
editor-no-moves = Neither side can move
# The state is a phrase such as "Black to move".
editor-counts = Black { $black }, White { $white }. { $state }
