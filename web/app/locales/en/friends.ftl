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
    [unsent] Still to be sent
    [next-round] Next game to play
    [given-up] Championship given up
   *[device] On this device
}
contacts = Contacts
contact-invite = Invite to a game
contact-block = Block
contact-unblock = Unblock
contact-blocked = You have blocked this player.
block-title = Block { $name }?
block-explained = No message or invitation that they send during the block will ever reach you.
block-games = { $count ->
    [1] You leave your game with them, which is a loss.
   *[other] You leave your { $count } games with them, and lose each.
}
block-rated = A rated game counts for the ratings.
block-invitations = Open invitations between you are called off.
block-championships = You give up your championship with them.
block-not = Do not block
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
setup-same-player = You and your friend need different names.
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
championship-give-up-explained = Your opponent wins the championship. The games that you have played stay as they are.
championship-given-up = { $name } gave it up.
championship-conceded = { $name } has given up the championship, so you win it
championship-you-gave-up = You have given up the championship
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

## Invitations

invitation-link = Invitation link
invitation-explained = Send this to your friend. The first person to join with it is your opponent, and the game then opens here.
invitation-code = QR code of the link
invitation-code-explained = In the same room? Your friend can scan this with their camera.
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
join-own-name = That is the name of whoever made this invitation. Give another.
join-taken = This invitation has been used or withdrawn. Ask for a new one.
join-newer = This invitation needs a newer version. Reload while online.
join-bad-relay = This invitation names something that is not a relay. Ask for a new one.
