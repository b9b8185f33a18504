## The board on other sites

cell-circled = Circled.
cell-crossed = Crossed out.
cell-labelled = Marked { $label }.
open-in-app = Open in Reversi
restart = Start again
back-to-game = Back to the game
status-trying = Trying your own moves
status-remote = Waiting for your opponent…
status-restarted = Started again. Undo brings the game back.
illegal-looking = Go to the last move to play on.
puzzle-task = { side } to play. Find the best move.
puzzle-right = Right! Go on.
puzzle-wrong = { $square } is not the move. Try again.
puzzle-solved = Solved!
puzzle-praise = Well done.
# The reason is for the page's author, and is in English.
bad-attribute = This board cannot be shown. Attribute “{ $name }”: { $reason }
bad-content = This board cannot be shown. The game inside the tag: { $reason }
