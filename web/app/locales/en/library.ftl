## Collections

library = Library
library-collections = Collections
library-choose = Choose files
library-empty = Keep other people’s games here, to search them and to see what masters play in any position. They stay on this device, apart from your own.
library-help = Where to get games
library-wthor = The French federation publishes WTHOR, a free database of tournament games since 1977.
library-wthor-link = Get it from the federation’s site
library-wthor-how = Download the years that you want and the two lists of names, and unpack them. Then choose them all at once, or drop them here: the .wtb files, WTHOR.JOU and WTHOR.TRN.
library-others = Files of PGN, GGF, SGF and plain moves work too.
library-folder = This is a folder. Open it, and choose all its files.
library-importing = Importing… You can use the rest of the app meanwhile.
library-cancelled = The import was cancelled.
library-added = Added to “{ $name }”: { $count }.
library-nothing = No game could be read, so nothing was added.
library-known = Already there: { $count }.
library-completed = Of those, { $count } gained names or notes.
library-bad = Left out, since they cannot be read: { $count }.
library-no-names = These games have no names. Choose their files again together with WTHOR.JOU and WTHOR.TRN to fill those in.
library-bad-list = Games that were left out
library-bad-place = { $file }, game { $number }
library-bad-more = These are the first { $count }. Import lists all those of one file.
library-read-again = Read in this encoding
library-trouble = { $kind ->
    [no-room] There is no room for it on this device, so nothing was changed. Free some space or delete a collection, and try again.
    [unavailable] This browser’s database cannot be used just now, so nothing was changed. It may be full or switched off. Try a reload.
    [gone] This collection has been deleted or changed.
    [damaged] This collection is damaged. Delete it, and import its files again.
    [newer] A collection was saved by a newer version and is left untouched. Reload while online to open it.
   *[unanswered] The library did not answer, and nothing was changed. Check your connection, or try fewer games at once.
}
library-explore = Explore
library-manage = Manage
library-add = Add games
library-rename = Rename
library-name = Name
library-delete-title = Delete this collection?
library-delete = “{ $name }” has { games-count }. Your own games stay.
library-found = Found: { $count }
library-filtered = On
library-colour = Colour
library-colour-choice = { $choice ->
    [black] As Black
    [white] As White
   *[any] Both
}
library-from = From the year
library-to = To the year
library-opening = Opening
library-result-choice = { $choice ->
    [black] Black won
    [white] White won
    [draw] Drawn
    [won] The player won
    [lost] The player lost
   *[any] Any
}

## The explorer

explorer-source = Source
# Five columns share a phone. The results are those of the side to move: wins, draws and losses.
explorer-column = { $column ->
    [move] Move
    [games] Games
    [results] { side }: W · D · L
    [score] Mean
   *[engine] Engine
}
explorer-mean = { $sign }{ $whole }.{ $tenths }
explorer-explained = Wins, draws, losses and the mean final margin in discs are those of the side to move. A position counts however it is turned or was reached.
explorer-none = None of these games reaches this position.
explorer-players = { $count ->
    [0] Nobody here has this name.
   *[other] Which player do you mean?
}
explorer-get-games = Bring in the masters’ games
results-counts = Wins: { $wins }. Draws: { $draws }. Losses: { $losses }.
results-columns = Won · drawn · lost
