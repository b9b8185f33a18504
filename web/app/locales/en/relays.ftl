## Relays

online-settings = Online settings
online-whose = Each player agrees to their own relays. You are { $name }.
online-connect = Connect for live games and messages
online-refuse = Refuse invitations from contacts
notify-me = Notify me of my turn and of messages
notify-denied = The browser does not allow notifications from this site. You can change that in its site settings.
block-list = Blocked players
block-list-empty = Nobody. You can block a player on their page, under “Play a friend”.
relays = Relays
relay-explained = Live games and messages travel through a relay: a server of the open Nostr network, which anyone can host. It sees your network address and when you play, but cannot read what is sent.
relay-none = Live play needs a relay, a server of the open Nostr network, and this site names none. Play by link instead, or paste the address of a relay that you trust.
relay-consent = This connects you to { $relays }, now and on later visits, { $purpose ->
    [contact] for games and messages with this player only
   *[all] for all your live play
}. A relay sees your network address and when you play, but cannot read moves or messages.
relay-wakes = Going online connects you again to { $relays }, as you agreed before.
relay-of-site = { $kind ->
    [public] Also test and use these public relays:
   *[site] Also use this site’s:
} { $relays }
relay-use-for-all = Use for all my play
relay-for-all = For everyone, and named in your invitations
relay-for-contacts = Only for: { $names }
relay-for-earlier = Only for invitations and contacts from before an update
relay-unused = Not in use
relay-address = Relay address (wss://…)
relay-add = Test and use
relay-add-explained = This connects to it and tries all that a game needs. If that works, the relay is used for all your live play.
relay-bad-address = That is not a relay’s address. One looks like wss://relay.example.
relay-fails = { $relay } { $step ->
    [connect] could not be reached.
    [read] does not let a player ask for messages.
    [keep] did not take a message to keep (kind 1059).
    [serve] did not hand over a message that it had taken (kind 1059).
    [pass] did not pass on a sign of life (kind 21059).
    [forward] did not pass on a message as it came (kind 1059).
   *[slow] was too slow.
}
# The reason is in the relay’s own words.
relay-fails-saying = { $failed } It said: “{ $reason }”
relay-faults = { $first } { $second }
relay-testing = Testing the relays…
relay-public = These are public relays, which are not run by this site. Each is tested first, and those that work are used.
relay-wrong-clock = This device’s clock seems to be wrong: { $relay } refuses its messages for their date. Set the date and time, then try again.
relay-trouble = { $relay } { $what ->
    [all] refuses your messages, and gets no more of them.
    [signs] refuses signs of life. Games go on without them.
   *[now] has a fault.
} It said: “{ $reason }”
relay-works = The relay works.
relay-remove = Remove { $relay }
reach-off = You are not connected.
reach = { $reach ->
    [connected] Connected to the relay.
    [connecting] Connecting…
    [held-up] The relay is holding something back. Nothing is lost: trying again…
    [refused] No relay takes your messages. Nothing is lost: choose another.
   *[down] No connection. Nothing is lost: trying again…
}
