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
duel-without-key = This game has come from a backup without your key, so your opponent cannot be reached. Finish it on the other device, or restore a backup that was saved with a password.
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
reply-look = Look at the link’s version

## Messages

chat = Messages
chat-short = Chat
chat-empty = Messages are encrypted on their way between your devices.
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
