### A `$side` is "black" or "white". A `$square` is a name such as f5.

app-name = Reversi
title-play = Play Reversi
title-of = { $screen } · Reversi
side = { $side ->
    [black] Black
   *[white] White
}
close = Close
dismiss = Dismiss
play-now = Play now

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
   *[estimate] Estimated value { $discs }.
}
cell-flips = Flips { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}.

## Players

player-you = You
player-computer = Computer · { $level }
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
ending-resigned = { side } resigned.
ending-agreed = Both players agreed.
rematch = Rematch

## The move list

moves = Moves
moves-empty = Moves will appear here.
move-entry = { $number } { $square }, { side }
move-pass = pass
# The name is a proper name in English, such as Tiger.
opening = { $name } opening
step-first = Go to the start
step-previous = Previous move
step-next = Next move
step-last = Go to the last move

## Buttons. Five share one row on a phone: about ten letters each.

new-game = New game
undo = Undo
redo = Redo
hint = Hint
share = Share
back = Back
forward = Forward
resign = Resign
offer-draw = Offer a draw

## Dialogs

start = Start
new-game-kept = The game on the board stays under “Your games”.
resign-title = Resign this game?
resign-side = { side } resigns
keep-playing = Keep playing
draw-title = { side } offers a draw
draw-accept = Accept
draw-decline = Decline
share-title = Share this game
share-explained = Anyone who opens this link sees the position on your board, and can play on from any move.
share-link = Link to this game
share-copy = Copy link
share-send = Send…
share-copied = Copied.
share-copy-failed = Could not copy. Select the text and copy it yourself.

## Notes beside the board

tip = Trap your opponent’s discs between two of yours to flip them; whoever has more at the end wins.
link-play-on = Play on from here against the computer:
link-play-as = Play as { side }
back-to-my-game = Back to my game
game-missing = That game is not saved on this device. To send a game to someone, use Share.
other-game = You have another game under way.
link-bad-move = Move { $number } of this link, “{ $written }”, { $why ->
    [not-a-square] is not a square
    [pass] is a pass by a side that can move
    [over] comes after the end of the game
    [occupied] is on a square that is taken
   *[no-flips] flips nothing
}. The game is shown up to that move.
link-unknown-rules = This link is for the rules “{ $name }”, which this version does not play. Reload while online to get the newest.
link-bad-position = The start position in this link is damaged. Ask for the link again.
storage-cannot-save = This browser cannot save: its storage is full or switched off. You can play on, and keep a game by sharing its link.
storage-damaged = Some saved data could not be read. It has been set aside, not deleted.
storage-newer = Some data was saved by a newer version and is left untouched. Reload while online to open it.
update-ready = A new version is ready.
reload = Reload

## Settings

settings = Settings
settings-game = Game
settings-game-explained = A new level applies at once. Once you have moved, the rest waits for your next game.
opponent = Opponent
opponent-choice = { $choice ->
    [computer] Computer
   *[friend] Friend on this device
}
level = Level
level-name = { $level } – { $level ->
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

## Saved games

games = Your games
games-empty = Every game you play is kept here, on this device.
games-unfinished = Unfinished.
games-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
} played.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Show more
delete = Delete
delete-title = Delete this game?
delete-keep = Keep it

## How to play

how-to-play = How to play
how-goal = Reversi, also known as Othello, is a game for two. Each disc is black on one side and white on the other. Whoever has more discs showing at the end wins.
how-move-title = Making a move
how-move = Black goes first. Place a disc so that a straight, unbroken line of your opponent’s discs lies between it and another of yours: across, down or diagonally. Those discs flip to your colour. Every move must flip at least one.
how-figure-start = At the start, Black can play on any of the four dots.
how-figure-flip = Black has played on the red dot and flipped the ringed disc.
how-figure-lines = One move can close several lines, and all of them flip.
how-end-title = Passing and the end
how-pass = If you can move, you must. If you cannot, you pass and your opponent moves again.
how-end = The game ends when neither side can move, usually because the board is full. Equal counts are a draw.
how-tips-title = Three tips
how-tip-corners = Corners can never be flipped, so they are the best squares to own.
how-tip-beside = Stay off the squares next to an empty corner: they let your opponent take it.
how-tip-few = Do not grab discs early. Fewer discs in the middle of the game usually leave you more good moves, and your opponent fewer.
how-keys-title = With a keyboard
how-keys = Tab to the board, then move with the arrow keys or type a square such as f5, and press Enter. Outside the board, the left and right arrows step through the moves.

## Sharing beyond a link

share-way = Share as
share-way-choice = { $choice ->
    [link] Link
    [embed] Embed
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
embed-code = Code for your site
embed-copy = Copy code
picture-print = For print
picture-numbers = Move numbers
picture-save = Save { $format }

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
