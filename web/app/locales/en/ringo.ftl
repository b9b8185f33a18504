## Ringo’s handicap, match, analysis and review

attackers = Attackers
# 0 stands for a start that gives both sides the same chance at the chosen level.
attackers-count = { $count ->
    [0] Even start
   *[other] { $count }
}
even-offer = The attackers have the better chances.
even-offer-take = Make it even
even-explained = An even start follows the level. From level 4, it is dealt at random: four attackers with a head start.
match = Match of two games
match-next = Second game
match-game = Game { $number } of 2.
match-aim = Then you swap sides, and the sooner castle wins.
match-moves = Attacking moves so far: { $count }.
# Between friends, the first player is the one who attacks in the first game.
match-player = { $who ->
    [you] You
    [computer] The computer
    [first] The first attacker
   *[second] The second attacker
}
match-taken = { match-player } took the castle in { $count ->
    [one] { $count } move
   *[other] { $count } moves
}.
match-held = { match-player } did not take the castle.
match-won = { match-player } { $who ->
    [you] win
   *[other] wins
} the match.
match-drawn = The match is drawn.
ringo-line = { $moves }
ringo-values-explained = A value is the lead of the side to move, in pieces, and ∞ is a proven win or loss. The arrow is the best move. Choose a piece to see the value of each of its moves.
ringo-chance-lost = the chance to win falls from { $before }% to { $after }%
ringo-grade = { $grade ->
    [forced] The only move.
    [best] The best move.
    [good] A good move.
    [inaccuracy] An inaccuracy: { ringo-chance-lost }.
    [mistake] A mistake: { ringo-chance-lost }.
   *[blunder] A blunder: { ringo-chance-lost }.
}
ringo-ahead = On the board, { side } had a chance of about { $percent }% to win.
ringo-graph = The attacker’s chance to win, move by move
ringo-graph-value = After move { $number }, Attacker { $percent }%
