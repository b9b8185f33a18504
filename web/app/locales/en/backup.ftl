## Backup

backup = Backup
backup-explained = Your games are kept only in this browser. A backup file holds them all, with profiles, messages, lessons and settings.
backup-private = Keep the file to yourself: a guest’s key and messages are in it without a password.
backup-save = Save a backup
backup-restore-title = Restore
backup-restore-explained = A backup is added to what is here. Nothing is lost, and nothing appears twice.
backup-restore = Choose a backup
backup-restored = Restored. New games: { $games }. Already here: { $known }. New players: { $people }.
backup-unreadable = Items left out as damaged or from a newer version: { $count }.
backup-not-one = That file is not a Reversi backup, or is incomplete. To open a file of games, use Import under “Your games”.
backup-newer = That backup is from a newer version. Reload while online, and try again.
backup-too-large = That file is larger than { $count } MB, so it is not a backup.
