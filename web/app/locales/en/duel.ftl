## A game between two people. Names are never inflected, may be of any gender, and are a colour if there is none.

duel-turn = { $name } to move
duel-waiting = Waiting for { $name }
duel-wins = { $name } wins.
duel-resigns = { $name } resigns
duel-here = { $name } is here.
duel-away = { $name } is away. The game waits, and no clock runs.
duel-wants-more = { $name } is ready for another game.
duel-dispute = { $name } has another board: after move { $theirs }, where yours is after move { $own }. Take it only if this device has lost moves of yours, as after restoring a backup.
duel-give-way = Take their board
duel-looking-back = Go to the last move to play on.
duel-not-yours = This game is another player’s.
duel-without-key = This game has come from a backup without your key, so your opponent cannot be reached. Finish it on the other device, or restore a backup that was saved with a password.
duel-older = { $name } has an older version of this app, and has been asked to reload. The game goes on after that.
duel-newer = { $name } has a newer version of this app. Reload to go on.
# Sent as a message to someone on an older version.
please-reload = (Automatic message) I have a newer version of this app. Please reload the page, and our games will go on.
# A countdown follows this and claim-against-soon.
claim-soon = { $name } is away. You can claim the win in
claim-open = { $name } has stayed away. Claim the win, or wait.
claim-win = Claim the win
claim-asking = Trying to reach { $name } once more…
claim-against-soon = You are not connected. { $name } can claim the win in about
claim-against-open = You are not connected. { $name } may claim the win.
clock-elsewhere = Your clock is running against { $name }
# The rating is a figure such as 1244, at the end of a game with its change.
rating-of = { $name } { $rating }
reply-go-on = Go on by link
reply-live-explained = Make your move first. A link carries moves and a resignation, and the game goes on live once you are both connected again.
reply-crossed = This link was on its way while one of you resigned. You both end with the game as it is shown here.
draw-offered = { $name } offers a draw.
draw-waiting = You have offered a draw.
draw-declined = { $name } declined your offer of a draw.
leave = Leave
leave-title = Leave this game?
leave-explained = Leaving is a loss. { $minutes ->
    [0] To go on later, just close the page: the game will wait.
   *[other] If you close the page instead, your opponent can claim the game after about two minutes.
}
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
