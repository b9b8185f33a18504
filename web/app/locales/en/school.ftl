## The players of one device

players = Players
players-summary = A record for each child on this device.
players-empty = Give each child a name and a picture, and each keeps their own lessons, puzzles and games. There is no password. What this device has so far goes to the first player.
players-add = Add a player
players-no-name = Type a name first.
players-added = { $known ->
    [0] Added: { $name }.
   *[other] { $name } was here already, and has this picture now.
}
players-picture = Picture
picture-name = { $name ->
    [fox] Fox
    [cat] Cat
    [dog] Dog
    [rabbit] Rabbit
    [panda] Panda
    [lion] Lion
    [frog] Frog
    [owl] Owl
    [whale] Whale
    [turtle] Turtle
    [butterfly] Butterfly
   *[rocket] Rocket
}
players-progress = How everyone is getting on
players-column = { $column ->
    [player] Player
    [lessons] Lessons
    [puzzles] Puzzles, rating
   *[games] Last games
}
players-outcome = { $outcome ->
    [win] Won
    [loss] Lost
    [draw] Drawn
   *[decided] Played
}
players-level = level { $level }
players-when = { DATETIME($date, dateStyle: "medium") }
who-change = Change

## A teacher's sets

sets = Sets for pupils
sets-summary = Homework in a link, on paper or on the projector.
sets-empty = A set is a list of positions, each with a question. Send it to pupils as a link or a QR code, print it, or show it to the class. It needs no account.
set-new = New set
set-untitled = Untitled set
set-title = Title
set-counts = Positions: { $tasks }. Results: { $results }.
set-missing = That set is not on this device. To give a set to someone, use “Send to pupils”.
set-positions = Positions: { $count } of { $most }
set-add-to = Add to a set for pupils
set-from-puzzles = Add puzzles
set-from-editor = From the editor
set-from-game = From a game
set-from-explained = In the editor, or on the Board tab of a game’s analysis, choose “Add to a set for pupils”.
set-hardness = Difficulty
set-hardness-choice = { $step ->
    [0] Easier
    [1] Medium
   *[2] Harder
}
set-how-many = How many
set-unready = The set can be sent once each position has a right move.
set-fixed = Results have come, so the positions and answers stay as they are. A copy can be changed.
set-copy = Make a copy
set-delete-title = Delete this set and its results?
set-send = Send to pupils
set-link = Link to this set
set-code-explained = Pupils can scan this with their camera.
set-code-too-long = This link is too long for a QR code. With shorter questions it would fit.
set-trust = This rests on trust: the answers are inside the link, and nothing stops a pupil from starting again or getting help.
set-bad-link = { $fault ->
    [too-large] This link is too large to be a set, so it was not opened. Ask for it again.
    [newer] This link was made by a newer version. Reload while online to open it.
   *[damaged] This link is damaged or cut short. Ask for the whole link again.
}
set-results = Results
set-column = { $column ->
    [pupil] Pupil
    [score] Right
   *[tasks] At the first try
}
set-hardest = Position { $number } was missed most, by { $count }.
set-enter-code = Enter a pupil’s code
set-pupil = Pupil’s name
set-code-or-link = Code, or link
set-bad-code = This is not a result of this set. It may be mistyped, or the positions or answers have changed since the set was sent.
set-worksheet = Worksheet
worksheet-name = Name:
worksheet-answer = Answer:
worksheet-key = Key: { $title }
task-title = Position { $number } of { $total }
task-tap = { side } to play. Tap each right move.
task-question = Question, if not “Find the best move”
task-right = Right: { $moves }
task-unready = No right move yet
task-worse = { $square } is not the best: the engine finds { $best } about { $count ->
    [one] { $count } disc
   *[other] { $count } discs
} better.
task-as-good = The engine finds { $square } as good, but it would count as wrong.
task-raise = Move position { $number } up
task-remove = Remove position { $number }
task-remove-title = Remove position { $number }?
task-outcome = { $right ->
    [0] Position { $number }: missed
   *[other] Position { $number }: right
}

## A pupil's side

homework = Homework
homework-send = Send it to your teacher
homework-code = Tell your teacher this code, or send the link below:
homework-name = Your name, for the link
homework-link = Link to your result
homework-again = Start again
homework-again-explained = This result will be gone from this device, so send it first. Another pupil can then do the set.
projector = Projector
projector-wipe = Wipe the marks
projector-full = Full screen
