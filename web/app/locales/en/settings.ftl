## Settings

settings = Settings
settings-game = Game
settings-game-explained = A new level applies at once. Once you have moved, the rest waits for your next game.
opponent = Opponent
opponent-choice = { $choice ->
    [computer] Computer
   *[friend] Friend on this device
}
level-name = { $level } – { $level ->
    [0] Little friend
    [1] First steps
    [2] Gentle
    [3] Casual
    [4] Keen
    [5] Club player
    [6] Strong
    [7] Expert
    [8] Master
    [9] Champion
   *[10] Full strength
}
my-colour = My colour
my-colour-choice = { $choice ->
    [black] Black
    [white] White
   *[random] Random
}
start-position = Start position
start-position-choice = { $choice ->
    [usual] Usual
   *[balanced] Random, balanced
}
clock-explained = The clock starts with the first move, and stops while you are on another screen.
increment = Increment
increment-seconds = { $count ->
    [0] None
   *[other] +{ $count } s a move
}
settings-hints = Hints
hints-legal = Legal moves
hints-flips = Discs a move would flip
hints-best = Best move on request
hints-values = Value of every move
hints-values-explained = A value is how many discs ahead you can expect to finish. An underlined one is exact.
audience-choice = { $choice ->
    [off] Off
    [both] On
    [black] Black only
   *[white] White only
}
settings-look = Look and sound
theme = Theme
theme-choice = { $choice ->
    [system] Automatic
    [light] Light
   *[dark] Dark
}
board-theme = Board
board-theme-choice = { $choice ->
    [green] Green
    [blue] Blue
    [wood] Wood
   *[slate] Slate
}
disc-theme = Discs
disc-theme-choice = { $choice ->
    [classic] Classic
    [gold] Gold and black
   *[flat] Flat
}
coordinates = Coordinates
sound = Sound
language = Language
language-automatic = Automatic
settings-storage = Storage
# Kept is 1 if the browser has promised not to clear it.
storage-used = Reversi takes { $size } MB here, { $kept ->
    [0] which the browser may clear if it runs short of space.
   *[other] which the browser has promised to keep.
}
handicap = { $opponent ->
    [computer] Head start for me
   *[friend] Head start for Black
}
handicap-corners = { $count ->
    [0] None
    [one] { $count } corner
   *[other] { $count } corners
}
pace = Pace of the computer and the discs
pace-choice = { $choice ->
    [quick] Quick
    [slow] Slow
   *[normal] Normal
}
