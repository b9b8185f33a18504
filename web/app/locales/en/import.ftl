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
    [too-long] The file is larger than the limit of { $number } MB.
    [no-side] The board does not say who is to move.
    [cells] A board is 64 squares and the side to move, 65 characters in all, but this has { $number }.
    [setup] The start position is damaged.
    [rules] This game has the rules “{ $written }”, which this version does not play. Reload while online to get the newest.
    [size] It is played on a board of { $number } by { $number }. Only 8 by 8 is supported.
    [other-game] It is not a game of ordinary Reversi.
    [anti] It is a game of Anti-Reversi, in which fewer discs win. Only ordinary Reversi is supported.
    [board-row] Row { $number } of the board does not have eight squares. Write a dot on each empty one.
    [long-tags] It has more than the limit of 100 tags, or a name or tag of more than 1,000 characters.
    [picture] This is a picture, and games cannot be read from pictures. Choose a game file, or set up the position by hand.
    [not-text] This is not a text file, nor one of WTHOR’s. If it is an archive, unpack it first.
    [folder] This is a folder. Open it, and choose a file of games.
    [unopened] The file could not be opened. It may have been moved or changed: choose it again.
    [not-encoded] This file is not { $written } text. Choose the encoding that it was saved in.
    [unknown-encoding] This file names the encoding “{ $written }”, which is unknown. Choose the one that it was saved in.
    [sheet-row] Row { $number } of the score sheet does not have eight squares. Write a dot on each empty one.
    [json] The JSON is damaged or cut short. Copy all of it again.
    [only-names] These are only WTHOR’s lists of names. Choose a .wtb file together with them.
    [several-files] These are several files of games. Choose one of them, or keep them all as a collection.
    [too-deep] The variations are nested deeper than the limit of 200.
    [too-many] A game can hold at most 5,000 moves, variations included.
    [ending] This link is damaged where it says how the game ended. It may have been cut short: ask for it again.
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
import-formats = Moves, boards, score sheets and links all work, and so do GGF, SGF, PGN, OBF, Egaroucid, Othello Quest and WTHOR files of up to { $limit } MB. Nothing leaves this device.
import-set-up = Set up a position by hand
import-file = Choose a file
import-again = The page was loaded again. Choose the file once more to see its games.
import-open = Open
import-busy = Reading…
import-fault = Game { $number }: { $fault }
import-part = Open the first { $count ->
    [one] move
   *[other] { $count } moves
}
import-cut = Open with the tags cut short
import-encoding = Encoding
import-encoding-own = As the file says
import-encoding-choice = { $script ->
    [western] Western European
    [central] Central European
    [cyrillic] Cyrillic
    [greek] Greek
    [turkish] Turkish
    [baltic] Baltic
    [hebrew] Hebrew
    [arabic] Arabic
    [thai] Thai
    [vietnamese] Vietnamese
    [japanese] Japanese
    [simplified] Simplified Chinese
    [traditional] Traditional Chinese
    [korean] Korean
   *[unicode] Unicode
} ({ $label })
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
import-collect = Keep as a collection
import-keep = Add { $count } to your games
