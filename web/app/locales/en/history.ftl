## Saved games

games = Your games
games-empty = Every game you play is kept here, on this device.
games-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
} played.
# The values are players’ names, such as "You" or "White".
games-players = { $black } – { $white }
games-date = { DATETIME($date, year: "numeric", month: "short", day: "numeric", hour: "numeric", minute: "2-digit") }
games-more = Show more
delete = Delete
delete-title = Delete this game?
delete-keep = Keep it

## History

# Three tabs share a row on a phone. About twelve letters each.
tab-games = Games
games-outcome = { $outcome ->
    [win] Win
    [loss] Loss
    [draw] Draw
   *[unfinished] Unfinished
}
# The name may be a person’s, "Computer · 3" or a colour, and cannot be inflected.
games-against = vs { $name }
games-place = no. { $number } in the ranking
games-star = Favourite
games-name = Search
games-starred = Favourites only
games-filter = Filter
games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
games-result = Result
games-result-choice = { $choice ->
    [win] Wins
    [loss] Losses
    [draw] Draws
    [unfinished] Unfinished
   *[any] Any
}
games-opponent-choice = { $choice ->
    [computer] Computer
    [people] People
    [study] Imported or analysed
   *[anyone] Any
}
games-whose = Player
games-everyone = Everyone on this device
games-none-match = No game passes the filter.
games-levels = Your record against the computer
games-export = Export as PGN
games-copy = Copy
delete-rated = It leaves your history. It still counts for the ratings, and your opponent keeps it.
games-study = Analysis.
games-select = Select games
games-selected = Selected: { $count }
games-select-all = All
games-select-none = None
games-select-done = Done
games-export-short = Export
games-tags-add = Add these tags
games-tags-remove = Remove them
games-which-name = Which of these players are you?
games-delete-title = Delete { $count ->
    [one] { $count } game
   *[other] { $count } games
}?
games-delete-rated = Rated games leave your history. They still count for the ratings, and your opponents keep them.
games-delete-bound = Games that must stay, since they are still in play or are another player’s: { $count }.
