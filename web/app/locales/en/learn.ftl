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

## The course

learn = Learn
learn-rules = The rules, in two minutes.
course = Course
course-start = Start the course
course-progress = { $number } of { $total } finished
lesson-step = { $number } of { $total }
lesson-begun = Go on from step { $number } of { $total }.
lesson-watch = Watch what follows.
lesson-skip = Skip to the end
lesson-show = Show
lesson-finished = Lesson finished!
lesson-done = Finished
lesson-next = Next lesson
lesson-all = All lessons
