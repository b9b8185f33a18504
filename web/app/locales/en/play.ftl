## The end

rematch = Rematch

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

## Notes beside the board

tip = Tap a dot to trap your opponent’s discs between two of yours and flip them. Most discs at the end wins.
tip-after = Want to win more? The lessons take a few minutes each.
link-play-on = Play on from here against the computer:
link-play-as = Play as { side }
link-play-both = Play both sides
back-to-my-game = Back to my game
moves-replaced = Your move replaced { $count ->
    [one] { $count } move
   *[other] { $count } moves
}.
moves-bring-back = Bring back
game-missing = That game is not saved on this device. To send a game to someone, use Share.
game-deleted = This game was deleted in another tab. Going on here makes a new one.
game-copied = Play goes on in a copy. The finished game keeps its result.
analysis-copied = This is a copy. The saved game keeps its moves and result.
game-original = Back to that game
other-game = You have another game under way.
link-bad-position = The start position in this link is damaged. Ask for the link again.
# Up is 1 after wins, and 0 after losses.
level-offer = { $up ->
    [0] A gentler opponent, after { $count } losses in a row?
   *[other] { $count } wins in a row! Ready for more?
}
level-offer-take = Play level { $level }
