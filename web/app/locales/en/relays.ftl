## Relays

online-settings = Online settings
online-whose = Each player agrees to their own relays. You are { $name }.
online-connect = Connect for live games and messages
online-refuse = Refuse invitations from contacts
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
relay-of-site = Also use this site’s: { $relays }
relay-use-for-all = Use for all my play
relay-for-all = For everyone, and named in your invitations
relay-for-contacts = Only for: { $names }
relay-for-earlier = Only for invitations and contacts from before an update
relay-unused = Not in use
relay-address = Relay address (wss://…)
relay-add = Test and use
relay-add-explained = This connects to it and sends one test message. If that comes back, the relay is used for all your live play.
relay-bad-address = That is not a relay’s address. One looks like wss://relay.example.
relay-fails = { $relay } did not carry a test message. Check the address, or try another relay.
relay-works = The relay works.
relay-remove = Remove { $relay }
reach-off = You are not connected.
reach = { $reach ->
    [connected] Connected to the relay.
    [connecting] Connecting…
    [held-up] The relay is holding something back. Nothing is lost: trying again…
   *[down] No connection. Nothing is lost: trying again…
}
