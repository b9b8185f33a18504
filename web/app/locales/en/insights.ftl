## Insights

insights = Insights
insights-empty = Finish a few games, and this page will show where you win and lose them.
insights-too-few = It takes { $least } reviewed games to tell a habit from chance. You have { $count }.
insights-none = No weakness stands out in these games.
insights-findings = What matters most
finding-endings = You lost { $lost } of the { $won } games in which you had a won endgame.
finding-opening = { $opening }: as { side } you score { $own }% in it, and { $other }% in your other games.
finding-idea = Your commonest kind of mistake: { idea-name }. The coach found { $count } in { $games } games.
finding-stage = You lose most in the { $stage ->
    [opening] opening
    [middle] middle game
   *[end] endgame
}: about { $count ->
    [one] { $count } disc
   *[other] { $count } discs
} a game.
finding-colour = As { side } you score { $own }%, and with the other colour { $other }%.
idea-name = { $idea ->
    [wipe-out] Wipe-outs
    [corner] Corners
    [beside-corner] X- and C-squares
    [pass] Running out of moves
    [wedge] Wedges
    [parity] Parity
    [reserve] Reserve squares
    [tempo] Tempo
    [stable] Stable discs
    [counting] Counting
    [frontier] Frontier
   *[mobility] Mobility
}
insights-lesson = Take the lesson
insights-games = Show the games
insights-unnamed = No name
insights-unclaimed = Imported games that are left out, since they do not say which side was yours: { $count }. Select them, and choose your name under Details.
insights-period = Period
insights-period-choice = { $days ->
    [0] All time
    [365] The last year
   *[other] The last { $days } days
}

## Reviewing many games

insights-reviewed = Games reviewed: { $done } of { $total }. Only those can show where discs were lost.
insights-review = Review { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# Paused is 1 or 0.
insights-reviewing = Reviewed { $done } of { $total }. { $paused ->
    [0] It goes on while you use the app, and after a restart.
   *[other] Paused.
}
insights-progress = Games reviewed
insights-pause = Pause
insights-resume = Go on
insights-engine-failed = The engine could not be started. Check your connection, and go on.

## Plots

insights-stages = Where discs are lost
insights-stages-unit = Discs lost in a game
insights-stage = { $stage ->
    [opening] Moves 1–20
    [middle] Moves 21–40
   *[end] Moves 41–60
}
insights-accuracy = Accuracy over time
insights-accuracy-points = { $count ->
    [1] Each point is one game.
   *[other] Each point is the mean of { $count } games in a row.
}
insights-day = Day
insights-ideas = Kinds of mistake
insights-ideas-unit = Mistakes and blunders
insights-endings = Won endgames
insights-endings-row = You had a proven win
insights-colours = By colour
insights-openings = By opening
insights-opponents = By opponent
