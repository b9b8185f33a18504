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
   *[ringo] The attackers try to bring two pieces into the castle. Four defenders try to stop them.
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
ringo-balance = The sides are not equal: between strong players, seven attackers nearly always win. “New game” has two remedies. With a handicap there are fewer attackers. Five are too many for an even game and four too few, so the even start gives four a head start; beginners need less. In a match of two games you swap sides, and whoever takes the castle in fewer moves wins.
ringo-decided-title = Where the old rules are silent
ringo-decided = These points are our own decisions. The zone’s limit is judged after the move’s capture. Attackers who are already in the zone may stay, and move inward. A defender who has no move passes.
ringo-held = The attackers count as held when they have no move, when a position comes a third time with the same side to move, or after 50 turns each without a capture or an attacker moving inward. The game warns you as either of the last two draws near.
ringo-keys = Tab to the board. Left and right go round a ring, up and down go out and in, or type a cell such as b6, or k for the castle. Enter picks a piece up and puts it down, and Escape lets go of it.
ringo-lesson = Take the lesson
