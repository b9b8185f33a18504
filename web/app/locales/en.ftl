### The app's messages. It also has those of web/board/locales, which it shares with the element.

app-name = Reversi
title-play = Play Reversi
title-of = { $screen } · Reversi
close = Close
dismiss = Dismiss
play-now = Play now

## The end

rematch = Rematch

## The move list

# The name is a proper name in English, such as Tiger.
opening = { $name } opening

## Buttons. Five share one row on a phone: about ten letters each.

new-game = New game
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

tip = Tap a dot to trap your opponent’s discs between two of yours and flip them. Most discs at the end wins.
tip-after = Want to win more? The lessons take a few minutes each.
link-play-on = Play on from here against the computer:
link-play-as = Play as { side }
back-to-my-game = Back to my game
game-missing = That game is not saved on this device. To send a game to someone, use Share.
other-game = You have another game under way.
link-bad-position = The start position in this link is damaged. Ask for the link again.
storage-cannot-save = This browser cannot save: its storage is full or switched off. You can play on, and keep a game by sharing its link.
storage-damaged = Some saved data could not be read. It has been set aside, not deleted.
storage-newer = Some data was saved by a newer version and is left untouched. Reload while online to open it.
loading = Loading…
load-failed = This screen could not be loaded. Check your connection.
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
games-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
} played.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Show more
delete = Delete
delete-title = Delete this game?
delete-keep = Keep it

## How to play

how-to-play = How to play
how-goal = Reversi, also known as Othello, is a game for two. Each disc is black on one side and white on the other. Whoever has more discs showing at the end wins.
how-move-title = Making a move
how-move = Black goes first. Place a disc so that a straight, unbroken line of your opponent’s discs lies between it and another of yours: across, down or diagonally. Those discs flip to your colour. Every move must flip at least one.
how-try-start = Try it: tap a dot to play Black’s first move.
how-try-lines = One move can close several lines, and all of them flip. Try { $square }.
how-try-pass = Play { $square } for White. Black will then have no move.
how-try-end = Play { $square } for Black. It ends the shortest game there is.
how-end-title = Passing and the end
how-pass = If you can move, you must. If you cannot, you pass and your opponent moves again.
how-end = The game ends when neither side can move, usually because the board is full. Equal counts are a draw.
how-tips-title = Three tips
how-tip-corners = Corners can never be flipped, so they are the best squares to own.
how-tip-beside = Stay off the squares next to an empty corner: they let your opponent take it.
how-tip-few = Do not grab discs early. Fewer discs in the middle of the game usually leave you more good moves, and your opponent fewer.
how-history-title = A little history
how-history = Two Londoners each said that the game was his: John Mollett, who had made a game of annexation in the 1870s, and Lewis Waterman, whose Reversi appeared around 1880. In the early 1970s Goro Hasegawa brought it back in Japan under the name Othello, with the four starting discs fixed in place. Programmers took to it early: fifteen programs entered it at the first Computer Olympiad, held in London in 1989.
how-keys-title = With a keyboard
how-keys = Tab to the board, then move with the arrow keys or type a square such as f5, and press Enter. Outside the board, the left and right arrows step through the moves.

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

## What is wrong with a game that was pasted, opened or linked

# What was written may be empty.
fault-move = { $why ->
    [cut-short] The record breaks off before move { $number }, or a bracket is not closed.
    [missing] No square of the score sheet has the number { $written }.
    [repeated] Two squares of the score sheet have the number { $written }.
    [setup] Before move { $number }, the record adds or removes discs.
    [not-a-square] Move { $number }, “{ $written }”, is not a square.
    [pass] Move { $number }, “{ $written }”, is a pass by a side that can move.
    [over] Move { $number }, “{ $written }”, comes after the end of the game.
    [occupied] Move { $number }, “{ $written }”, is on a square that is taken.
    [not-in-centre] Move { $number }, “{ $written }”, is not on a centre square, as the first four must be.
    [ringo] Move { $number }, “{ $written }”, is not a legal move in Ringo.
    [wrong-side] Move { $number }, “{ $written }”, is given to the side that is not to move.
   *[no-flips] Move { $number }, “{ $written }”, flips nothing.
}
fault = { $kind ->
    [no-game] No game was found. Paste moves such as f5 d6 c3, a board or a link, or choose a game file.
    [too-long] The file is larger than the limit of 32 MB.
    [no-side] The board does not say who is to move.
    [cells] A board is 64 squares and the side to move, 65 characters in all, but this has { $number }.
    [setup] The start position is damaged.
    [rules] This game has the rules “{ $written }”, which this version does not play. Reload while online to get the newest.
    [size] It is played on a board of { $number } by { $number }. Only 8 by 8 is supported.
    [other-game] It is not a game of ordinary Reversi.
    [sheet-row] Row { $number } of the score sheet does not have eight squares. Write a dot on each empty one.
    [json] The JSON is damaged or cut short. Copy all of it again.
    [only-names] These are only WTHOR’s lists of names. Choose a .wtb file together with them.
    [several-files] Choose one file of games at a time. A .wtb file may come with its .JOU and .TRN.
    [too-deep] The variations are nested deeper than the limit of 200.
    [too-many] A game can hold at most 5,000 moves, variations included.
    [study-damaged] The variations and comments in this link are damaged. It may have been cut short: ask for it again.
    [study-large] The variations and comments in this link are larger than the limit of 128 kB.
    [study-newer] The variations and comments in this link need a newer version. Reload while online to get it.
   *[unread] It could not be read. Check your connection, and try again.
}
# The fault is one or two whole sentences.
link-bad-move = This link has a fault. { $fault } The game is shown up to that move.

## Import

import = Import
import-title = Import a game
import-explained = Paste a game here, or drop a file anywhere.
import-formats = Moves, boards, score sheets and links all work, and so do GGF, SGF, PGN, OBF, Othello Quest and WTHOR files of up to 32 MB. Nothing leaves this device.
import-set-up = Set up a position by hand
import-file = Choose a file
import-open = Open
import-busy = Reading…
import-fault = Game { $number }: { $fault }
import-part = Open the first { $count ->
    [one] move
   *[other] { $count } moves
}
import-lossy = This file is not saved as UTF-8, so some letters of names and comments are lost. The moves are not affected.
import-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
import-search = Search by player, event or year
import-matching = Found: { $count }
import-only-bad = Only those that cannot be read ({ $count })
import-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
games-study = Analysis.

## Export

share-study = This link carries the variations, comments and marks too.
share-too-large = The variations and comments are too large for a link. Export them as SGF or PGN.
export-format = Format
export-format-choice = { $choice ->
    [transcript] Moves
    [board] Board
    [ggf] GGF
    [sgf] SGF
   *[pgn] PGN
}
export-drops-notes = This format has no variations, comments or marks. SGF and PGN keep them.
export-drops-rules = This format cannot say which rules the game has. SGF and PGN can.
export-text = The game as text
export-copy = Copy
export-save = Save file

## The analysis board. Its tabs and tool buttons share a row on a phone: about ten letters each.

analysis = Analysis
analyse = Analyse
analysis-tab = Show
analysis-tab-choice = { $choice ->
    [moves] Moves
    [review] Review
    [notes] Notes
   *[board] Board
}
# The lead is a number with its sign, and the line is a few moves. The first row must fit a phone.
analysis-line =
    { side } { $lead } · { $kind ->
        [book] book
        [exact] exact
       *[estimate] estimate
    } · depth { $depth }
    { $line }
promote = Promote variation
delete-moves-title = Delete move { $number } and all that follows it?
cancel = Cancel
next = Next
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
values-explained = A value is how many discs ahead the side to move can expect to finish. Underlined ones are exact, framed ones are from the opening book, and the rest are estimates.

## Game review

review = Review
review-explained = The computer checks every move, and shows where the game was won and lost.
review-start = Review this game
review-resume = Finish the review
review-deeper = Look deeper
review-progress = Moves reviewed
review-turning = The result changed at move { $number }, when { side } played { $square }.
review-running = Checking every move…
review-no-turning = No single move changed the result.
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
   *[neither] Neither
}
verdict = About this move
grade = { $grade ->
    [forced] The only move.
    [best] The best move.
    [good] A good move.
    [inaccuracy] An inaccuracy: { discs-lost }.
    [mistake] A mistake: { discs-lost }.
   *[blunder] A blunder: { discs-lost }.
}
discs-lost = it loses { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}
review-better = Best was { $square }.
review-show-best = Show the best line
review-step = Step through the game, or tap the graph, to see how good each move was.
review-off-line = This is a variation. Tap the graph to return to the game.
graph = Black’s lead, move by move
graph-value = After move { $number }, Black { $lead }
retry = Retry my mistakes
retry-place = Mistake { $number } of { $total }
retry-task = At move { $number }, { side } played { $square }. Find a better move.
retry-checking = Checking { $square }…
retry-missed = Not { $square }: { discs-lost }. Try again.
retry-best = Yes! { $square } is the best move.
retry-good = Good: { $square } is about as strong as { $best }.
retry-reveal = Show the answer
retry-finish = Finish
retry-stop = Stop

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
editor-no-moves = Neither side can move
# The state is a phrase such as "Black to move".
editor-counts = Black { $black }, White { $white }. { $state }

## The coach's reasons. A `$line` is a few moves with spaces between, starting with the move in question.
## In each, the `$side` is the one that the sentence names.

reason-none = I see no simple reason. The likely play is { $line }.
reason-wipe-out = After { $line }, { side } has no discs left.
reason-corner-at-once = After { $square }, { side } takes the corner { $corner }.
reason-corner = { side } wins the corner { $corner }: { $line }.
reason-x-square = { $square } is an X-square: a disc there can give your opponent a way into the empty corner { $corner }.
reason-c-square = { $square } is a C-square: a disc there can give your opponent a way into the empty corner { $corner }.
reason-pass = After { $line }, { side } has no move and must pass.
reason-wedge = { side } gets a wedge on { $square }, between two discs on the edge: { $line }.
reason-parity = { $count ->
    [1] { side } gets the lone square { $squares }.
   *[other] { side } gets the last move in the shaded area, and the last discs flipped there tend to stay.
}
reason-reserve-spent = { side } could not play { $square }, so this move could have waited. A spare move is best kept for later.
reason-tempo = After { $line }, { side } must be first to play somewhere else.
reason-replies = { $square } leaves { side } { $count } moves to choose from.
# Own is the named side's count, and other is its opponent's.
reason-count = { $kind ->
    [stable] After { $line }, { side } has { $own } to the opponent’s { $other } in stable discs, which can never be flipped.
    [mobility] It costs choices: after { $line }, { side } has { $own ->
        [one] { $own } move
       *[other] { $own } moves
    } to the opponent’s { $other }.
   *[frontier] Discs beside empty squares give the opponent moves. After { $line }, { side } has { $own } of them to the opponent’s { $other }.
}
# These follow one of the sentences above, or stand alone. Here the line and the square are the better move's.
better-count = With { $square }, it would be { $own } to { $other }.
better-replies = { $square } leaves only { $count }.
better-reverse = With { $square }, it is the other way round.
better-wipe-out = { side } could have taken every disc: { $line }.
better-corner-at-once = { side } could have taken the corner { $corner }.
better-corner = { side } could have won the corner { $corner }: { $line }.
better-pass = After { $line }, { side } would have had to pass.
better-reserve = { $square } would have given { side } a spare move at { $reserve }, where the opponent cannot play.

## The coach in a game. Its three buttons share a row on a phone.

coach = Coach
coach-setting = Coach in my games: warnings, and hints in steps
coach-warning = Careful: by the end, { $square } will cost you about { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}.
coach-why = Why?
coach-take-back = Take it back
coach-play-on = Play on
coach-more = { $step ->
    [1] Show me where
   *[other] Show the move
}
coach-area = Look in the { $area ->
    [top-left] top left
    [top-right] top right
    [bottom-left] bottom left
   *[bottom-right] bottom right
} quarter of the board.
idea = { $idea ->
    [wipe-out] One side could lose every disc here. Look for the move that gets there first.
    [corner] A corner is at stake. Look for a move that wins one, or gives none away.
    [beside-corner] Keep away from the squares beside an empty corner.
    [pass] One side is about to run out of moves. Make sure that it is not you.
    [wedge] Mind the edges: leave no gap that your opponent can wedge into.
    [parity] Count the empty squares in each area, and try to move last there.
    [reserve] Look for squares that only you can play. Make more of them, and keep those you have.
    [tempo] Settle a local fight so that your opponent must be first to play elsewhere.
    [stable] Look for a move that leads to discs that can never be flipped.
    [mobility] Leave your opponent few moves, and keep many for yourself.
    [frontier] Look for a quiet move, one that flips few discs beside empty squares.
    [forced] You have only one move here.
    [any] All your moves are about equally good here.
   *[counting] No single idea decides this one. Try each move in your head, with the best reply.
}
hints-stable = Stable discs
hints-danger = Dangerous squares
hints-reserve = Reserve squares
hints-replies = Replies a move allows
hints-overlays-explained = A shield marks a disc that can never be flipped, stripes a move beside an empty corner, and a diamond a move that only you have. A number counts the replies: point at it to see them.

## The course

learn = Learn
learn-rules = The rules, in two minutes.
course = Course
course-start = Start the course
course-progress = { $number } of { $total } finished
lesson-step = { $number } of { $total }
lesson-show = Show
lesson-finished = Lesson finished!
lesson-done = Finished
lesson-next = Next lesson
lesson-all = All lessons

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
puzzle-win = { side } to play and win. Only one move does it.
puzzle-go-on = Right so far. Play it out to the end.
puzzle-loses = { $count ->
    [0] { $square } only draws.
   *[other] { $square } loses the game by { $count } discs.
}
# Helped is 1 after a wrong move or a hint, and otherwise 0.
puzzle-won = { $helped ->
    [0] Solved! You win, { $own } to { $other }.
   *[other] You win, { $own } to { $other }. This one will come back for another try.
}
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

## The other games in the box

other-games = Other games
game-kind = Game
game-boxed = Boxed rules: White wins a tie
my-side = My side
my-side-choice = { $choice ->
    [black] Attacker
    [white] Defender
   *[random] Random
}
rules-name = { $rules ->
    [classic] Classic Reversi
    [boxed] Boxed rules
    [ringo] Ringo
   *[standard] Reversi
}
rules-in-short = { $rules ->
    [classic] The players place the first four discs in the centre, and each has only 32.
    [boxed] Only discs on the board count, and White wins a tie.
   *[ringo] Seven attackers try to bring two pieces into the castle. Four defenders try to stop them.
}
rules-choose = To play against the computer or a friend, press “New game” and choose the rules there.
older-title = The older rules
older-summary = Reversi as it was played in the 1880s, and in the boxed edition.
older-intro = Both are Reversi with small differences. If the game is new to you, start here:
older-classic = This is the game as London knew it in the 1880s. The board starts empty. Black and White take turns to fill the four centre squares, and these discs flip nothing. Then play goes on as usual, but each player has only 32 discs, the first two included, and passes once they are gone. Only discs on the board count.
older-try-centre = Fill the centre. The four discs need not end up crosswise.
older-try-discs = Black has one disc left and White two. Play { $square }, and White may place both.
older-boxed = The gold-and-black boxed edition starts as usual. Only discs on the board count, and there are no draws: if the counts are equal, the player who moved second wins.
older-try-tie = Play { $square } for Black. It makes 32 each.
ringo-summary-line = A siege on a round board.
ringo-intro = Ringo is a German game for two. Seven attackers start on the rim of a round board, and four defenders guard the castle in its middle. The sectors are a to h, clockwise, and the rings 1 to 6, from the inside. The attacker moves first.
ringo-moving-title = Steps and captures
ringo-moving = A piece steps to an empty neighbouring cell, never diagonally. Attackers go inward or along their ring. Defenders can also go outward.
ringo-capturing = To capture, jump a neighbouring enemy in a direction that you may step in, and land on the empty cell straight behind it. You never have to capture, and can take only one piece a turn.
ringo-try-start = Tap a piece and then a cell, or drag it.
ringo-try-capture = Jump from { $from } to { $to }.
ringo-places-title = The neutral zone and the castle
ringo-zone-rule = Sector a, in its own colour, is the neutral zone. A piece there cannot be captured or jumped, though a capture may start or end there. An attacker may not enter if the attackers in the zone would then outnumber the defenders on the board.
ringo-castle-rule = An attacker enters the castle from ring 1, or by capturing a defender on ring 1, and then stays there. Defenders never enter. From ring 1, a defender captures the attacker inside by jumping to ring 1 of the opposite sector, if that cell is empty.
ringo-try-zone = Two defenders, and two attackers in the zone. Try { $from } to { $to }.
ringo-try-castle = Defend: jump from { $from } across the castle to { $to }.
ringo-winning-title = Winning
ringo-winning = The attacker wins with two pieces in the castle. The defender wins when only one attacker is left, counting the castle, or when the attackers can get no further.
ringo-balance = The sides are not equal. In 100 games of our computer against itself at level 8, the attacker won { $attacker } and the defender { $defender }. So swap sides after each game.
ringo-decided-title = Where the old rules are silent
ringo-decided = These points are our own decisions. The zone’s limit is judged after the move’s capture. Attackers who are already in the zone may stay, and move inward. A defender who has no move passes.
ringo-held = The attackers count as held when they have no move, when a position comes a third time with the same side to move, or after 50 turns each without a capture or an attacker moving inward. The game warns you as either of the last two draws near.
ringo-keys = Tab to the board. Left and right go round a ring, up and down go out and in, or type a cell such as b6, or k for the castle. Enter picks a piece up and puts it down, and Escape lets go of it.
ringo-lesson = Take the lesson

## History

# Four tabs share one row on a phone: this, ranking, profile and backup. About nine letters each.
tab-games = Games
games-outcome = { $outcome ->
    [win] Win
    [loss] Loss
    [draw] Draw
   *[unfinished] Unfinished
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = vs { $name }
games-place = no. { $number } in the ranking
games-star = Favourite
games-starred = Favourites only
games-filter = Filter
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
games-result = Result
games-result-choice = { $choice ->
    [win] Wins
    [loss] Losses
    [draw] Draws
    [unfinished] Unfinished
   *[any] Any
}
games-opponent-choice = { $choice ->
    [computer] Computer
    [people] People
    [study] Imported or analysed
   *[anyone] Any
}
games-whose = Player
games-everyone = Everyone on this device
games-none-match = No game passes the filter.
games-levels = Your record against the computer
games-export = Export as PGN
games-export-no-ringo = Ringo games are left out. A backup has them.
delete-rated = Ratings on this device will be worked out without it.

## Ranking

ranking = Ranking
ranking-place = No.
# A column with figures such as 3–1. Keep it short.
ranking-record = Won–lost
ranking-none = No rated game has been won yet. To play one, switch on “Rated” under “Play a friend”.
ranking-explained = These are the players that this device knows. Everyone starts at { $rating }. Only a rated game between two people that one of them wins moves ratings: draws and games against the computer do not.
rating = Rating
rating-yours = Your rating
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = Rating over { games-count }: lowest { $low }, highest { $high }, now { $rating }.

## Profiles

profile = Profile
guest = Guest
name = Name
your-name = Your name
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = A name needs at least { $count } characters.
name-taken = Someone on this device is already called “{ $name }”. Choose another name.
profile-guest = You play as a guest, who can do everything without registering.
profile-signed-in = Signed in on this device.
profile-edit = Name, photo and a few words
profile-about = A few words about you
profile-shown-to = People you have played live see these.
profile-save = Save
profile-saved = Saved.
photo-choose = Choose a photo
photo-remove = Remove photo
photo-unreadable = That file could not be read as a picture. Try a JPEG or PNG.
register = Create a profile
register-explained = A profile stays on this device, and takes over your games, rating and contacts as a guest.
password = Password
password-again = Repeat the password
password-explained = The password protects your key and your messages, so that nobody else here can play online as you or read them. It does not lock your games. A forgotten password cannot be recovered. With “stay signed in”, the key lies open on this device until you sign out.
password-short = A password needs at least { $count } characters.
password-differs = The two passwords differ.
password-wrong = That is not the password.
password-forgotten = Forgotten it? The profile can only be deleted.
password-change = Change password
password-old = Current password
password-new = New password
password-changed = Password changed.
sign-in = Sign in
sign-in-stay = Stay signed in after closing this tab
sign-in-no-storage = Signing in needs this browser’s storage, which is switched off.
sign-out = Sign out
profile-delete = Delete this player
profile-delete-title = Delete { $name }?
profile-delete-explained = The key, photo, contacts and messages will be gone for good, and live games cannot be finished. The games stay in this device’s history.
person-missing = This device does not know that player
person-rating = Rating { $rating } · key { $key }

## Backup

backup = Backup
backup-explained = Your games are kept only in this browser. A backup file holds them all, with profiles, messages, lessons and settings.
backup-private = Keep the file to yourself: a guest’s key and messages are in it without a password.
backup-save = Save a backup
backup-restore-title = Restore
backup-restore-explained = A backup is added to what is here. Nothing is lost, and nothing appears twice.
backup-restore = Choose a backup
backup-restored = Restored. New games: { $games }. Already here: { $known }. New players: { $people }.
backup-unreadable = Items left out as damaged or from a newer version: { $count }.
backup-not-one = That file is not a Reversi backup, or is incomplete. To open a file of games, use Import under “Your games”.
backup-newer = That backup is from a newer version. Reload while online, and try again.
backup-too-large = That file is larger than { $count } MB, so it is not a backup.

## Playing a friend

friends = Play a friend
friends-elsewhere = Play a friend far away, or a championship
friends-games = Games under way
# Stands for a name that is not known. It is never inflected.
friend-unnamed = A friend
# Beside a game in a list.
waiting = { $what ->
    [turn] Your move
    [invited] Invites you
    [their-turn] Their move
    [answer] Not yet joined
    [declined] Declined
   *[device] On this device
}
contacts = Contacts
contact-invite = Invite to a game
contact-block = Block
contact-unblock = Unblock
contact-blocked = You have blocked this player.
setup-way = How
# Three share one row on a phone.
setup-way-choice = { $choice ->
    [live] Live
    [link] By link
   *[device] On this device
}
setup-way-explained = { $way ->
    [live] Your friend opens an invitation link. Moves and chat arrive at once, or when the other is back.
    [link] Make a move and send the link in any chat; your friend sends one back. It needs no relay, and is never rated.
   *[device] Take turns here, under your own names.
}
setup-someone = { $way ->
    [live] Whoever gets the link
   *[device] A new guest
}
setup-friend = Your friend’s name
setup-needs-name = Give your friend’s name.
setup-password = { $name } agrees with their password
setup-more = Colour, rules, championship, clock
setup-invite = Invite
setup-games = { $count ->
    [1] No, one game
   *[other] { games-count }
}
championship = Championship
championship-next = Next game
championship-won = { $name } wins the championship.
championship-give-up = Give up the championship
championship-drawn = The championship is drawn.
clock = Clock
terms-rated = Rated
terms-friendly = Friendly
terms-minutes = { $count ->
    [0] No clock
   *[other] { $count } min each
}
terms-round = Game { $number } of { $count }
rated-explained = A rated game moves your ratings. It has no undo and no hints from the computer.

## Relays

online-settings = Online settings
online-connect = Connect for live games and messages
online-refuse = Refuse invitations from contacts
block-list = Blocked players
block-list-empty = Nobody. You can block a player on their page, under “Play a friend”.
relays = Relays
relay-explained = Live games and messages travel through a relay: a server of the open Nostr network, which anyone can host. It sees your network address and when you play, but cannot read what is sent.
relay-none = Live play needs a relay, a server of the open Nostr network, and this site names none. Play by link instead, or paste the address of a relay that you trust.
relay-consent = This connects you to { $relays }, now and on later visits. A relay sees your network address and when you play, but cannot read moves or messages.
relay-of-site = Use this site’s: { $relays }
relay-address = Relay address (wss://…)
relay-add = Test and use
relay-add-explained = This connects to it and sends one test message. If that comes back, the relay is used from then on.
relay-bad-address = That is not a relay’s address. One looks like wss://relay.example.
relay-fails = { $relay } did not carry a test message. Check the address, or try another relay.
relay-works = The relay works.
relay-remove = Remove { $relay }
reach-off = You are not connected.
reach = { $reach ->
    [connected] Connected to the relay.
    [connecting] Connecting…
    [held-up] The relay is holding something back. Nothing is lost: trying again…
   *[down] No connection. Nothing is lost: trying again…
}

## Invitations

invitation-link = Invitation link
invitation-explained = Send this to your friend. The first person to join with it is your opponent, and the game then opens here.
invitation-waiting = { $name } has yet to answer
invitation-later = You need not wait here. The game will be under “Play a friend”.
invitation-withdraw = Withdraw
invitation-ended = This invitation is closed
invitation-refused = { $name } has declined, or the invitation is no longer open
join = Join
join-title = { $name } invites you to play
join-title-plain = An invitation to play
join-side = You play { side }
join-as = You join as { $name }.
join-own = This is your own invitation: send it to your friend. To try it yourself, join here under another name.
join-taken = This invitation has been used or withdrawn. Ask for a new one.
join-newer = This invitation needs a newer version. Reload while online.
join-bad-relay = This invitation names something that is not a relay. Ask for a new one.

## A game between two people. Names are never inflected, may be of any gender, and are a colour if there is none.

duel-turn = { $name } to move
duel-waiting = Waiting for { $name }
duel-wins = { $name } wins.
duel-resigns = { $name } resigns
duel-here = { $name } is here.
duel-away = { $name } is away. The game waits, and so does any clock.
duel-wants-more = { $name } is ready for another game.
duel-dispute = { $name } has another board: after move { $theirs }, where yours is after move { $own }. Take it only if this device has lost moves of yours, as after restoring a backup.
duel-give-way = Take their board
duel-looking-back = Go to the last move to play on.
duel-not-yours = This game is another player’s.
draw-offered = { $name } offers a draw.
draw-waiting = You have offered a draw.
draw-declined = { $name } declined your offer of a draw.
leave = Leave
leave-title = Leave this game?
leave-explained = Leaving is a loss. To go on later, just close the page: the game will wait.
reply-send = Send reply
reply-waiting = Send the link, then wait for { $name }
reply-explained = Send this link to { $name } in any chat. It holds the whole game.
reply-damaged = This link is damaged or cut off. Ask your friend to send it again.
reply-stale = That link is an older one. This is the game as it stands.
reply-own = That is the link that you sent. This is the game as it stands.
reply-own-moves = This link also has moves of yours that were not made in this browser. The game saved here is shown until you choose.
reply-rewrites = { $number ->
    [0] This link changes the rules or the score of the game saved here, which is shown instead.
   *[other] This link rewrites the game from move { $number }. The game saved here is shown instead.
}
reply-adopt = Use the link’s version

## Messages

chat = Messages
chat-short = Chat
chat-empty = Only the two of you can read these.
chat-message = Write a message
chat-send = Send
chat-time = { DATETIME($date, month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
chat-on-its-way = on its way
chat-unread = New: { $count }
# In the tab’s title.
news = { $kind ->
    [turn] Your move
    [invitation] Invitation
   *[message] New message
}
news-elsewhere = With a friend: { $news }
title-news = ({ $count }) { $news } · { $title }
