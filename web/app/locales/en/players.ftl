## Ranking

ranking = Ranking
ranking-place = No.
# A column with figures such as 3–1. Keep it short.
ranking-record = Won–lost
ranking-none = No rated game has been won yet. To play one, switch on “Rated” under “Play a friend”.
ranking-explained = These are the players that this device knows. Everyone starts at { $rating }. Only a rated game between two people that one of them wins moves ratings: draws and games against the computer do not.
rating = Rating
rating-yours = Your rating
rating-day = { DATETIME($date, year: "numeric", month: "short", day: "numeric") }
rating-graph = Rating over { games-count }: lowest { $low }, highest { $high }, now { $rating }.

## Profiles

profile = Profile
guest = Guest
name = Name
your-name = Your name
# The key is a few letters and digits that tell two people of one name apart.
name-with-key = { $name } #{ $key }
name-short = A name needs at least { $count } characters.
name-taken = Someone on this device is already called “{ $name }”. Choose another name.
name-of-profile = “{ $name }” is a profile on this device. Sign in under “Profile” to play as them, or choose them under “Opponent” to play against them.
name-of-several = Several players on this device are called “{ $name }”. Choose yourself under “Profile”, or your friend under “Opponent”.
name-known = Welcome back, { $name }.
name-new = A new name is a new player.
profile-guest = You play as a guest, who can do everything without registering.
profile-signed-in = Signed in on this device.
profile-edit = Name, photo and a few words
profile-renames = A name that is changed here keeps its games and rating.
profile-about = A few words about you
profile-shown-to = People you have played live see these.
profile-save = Save
profile-saved = Saved.
photo-choose = Choose a photo
photo-remove = Remove photo
photo-unreadable = That file could not be read as a picture. Try a JPEG or PNG.
register = Create a profile
register-explained = A profile stays on this device. It takes over the games, rating and contacts that you have as a guest under that name, or under none. A new name is a new player.
password = Password
password-again = Repeat the password
password-explained = The password protects your key and your messages, so that nobody else here can play online as you or read them. It does not lock your games. A forgotten password cannot be recovered. With “stay signed in”, the key lies open on this device until you sign out.
password-short = A password needs at least { $count } characters.
password-differs = The two passwords differ.
password-wrong = That is not the password.
password-forgotten = Forgotten it? Delete the player to free the name.
password-change = Change password
password-old = Current password
password-new = New password
password-changed = Password changed.
sign-in = Sign in
sign-in-stay = Stay signed in after closing this tab
sign-in-no-storage = Signing in needs this browser’s storage, which is switched off.
who-is-playing = Who is playing?
who-guest = Go on as { $name }
sign-out = Sign out
profile-delete = Delete this player
profile-delete-title = Delete { $name }?
profile-delete-explained = Your key, photo, contacts and messages will be gone for good, and your live games cannot be finished. The games stay in this device’s history, and nobody’s rating changes.
profile-remove-explained = The name becomes free, and the player leaves the lists. Nothing is erased: they can come back under “Profile”, with their password if they have one.
removed = Deleted players
removed-explained = Did someone delete you? Come back with your rating, contacts and messages.
removed-bring-back = Bring back
person-missing = This device does not know that player
person-removed = That player has been deleted
person-rating = Rating { $rating } · key { $key }
