//! Decides all that goes over one player's relays, and when. It gives orders, and is told what has come of them.

use indexmap::IndexMap;
use reversi_board::game::GameId;
use reversi_engine::Color;

use super::{
    absence::{Absence, CLAIM_AFTER, Countdown},
    clocks::Clocks,
    desk::Desk,
    letter::{Body, Content, Incoming, Outgoing},
    outlook::{Outlook, Reach, Release},
    presence::{Attended, PACE, Presence, present_until},
    relay::{Line, Relay},
};
use crate::model::{
    meeting::{Act, Duel, LastWord},
    people::{PlayerId, Relays},
    read_marks::ReadMarks,
};

/// If the device's clock is set back by more than this, every time that has been noted is wrong.
const SET_BACK: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Sending {
    pub line: u32,
    pub letter: Outgoing,
    pub pace: u16,
    /// Whether the relay is to pass it on without keeping it.
    pub is_passing: bool,
}

#[derive(Debug, PartialEq)]
pub enum Order {
    /// Connect, and ask for the letters that are dated `since` then.
    Open {
        line: u32,
        address: String,
        since: u64,
    },
    Close(u32),
    Send(Sending),
}

/// A live game whose opponent's presence matters: it is on screen, or has a clock.
struct Table {
    duel: Duel,
    side: Color,
    other: PlayerId,
}

/// All that rests on the device's clock.
#[derive(Default)]
struct Timed {
    presence: Presence,
    /// Until when each opponent counts the player as present.
    seen_until: IndexMap<PlayerId, u64>,
    clocks: Clocks,
    absence: Absence,
}

pub struct Exchange {
    pub desk: Desk,
    relays: Vec<Relay>,
    lines_opened: u32,
    orders: Vec<Order>,
    now: u64,
    timed: Timed,
    /// The game on screen, and since when.
    watched: Option<(GameId, u64)>,
    /// The opponent's copy of a game, while it does not fit the one here.
    disputes: IndexMap<GameId, Duel>,
    releases: IndexMap<PlayerId, Release>,
    // The rest is read from storage whenever that has changed.
    agreed: Relays,
    due: Vec<Outgoing>,
    tables: Vec<Table>,
    marks: ReadMarks,
}

impl Exchange {
    pub fn new(desk: Desk, addresses: &[String]) -> Self {
        Self {
            desk,
            relays: addresses.iter().map(|address| Relay::new(address)).collect(),
            lines_opened: 0,
            orders: Vec::new(),
            now: 0,
            timed: Timed::default(),
            watched: None,
            disputes: IndexMap::new(),
            releases: IndexMap::new(),
            agreed: Relays::default(),
            due: Vec::new(),
            tables: Vec::new(),
            marks: ReadMarks::default(),
        }
    }

    /// Brings everything up to `now`, lets something happen, and gives what is to be done.
    pub fn step(&mut self, now: u64, happening: impl FnOnce(&mut Self)) -> Vec<Order> {
        if now + SET_BACK < self.now {
            (self.timed, self.watched) = (Timed::default(), self.watched.map(|(game, _)| (game, now)));
            self.start_afresh(|_| true);
        }
        self.now = now;
        self.run_clocks();
        happening(self);
        self.run_clocks();
        self.follow_absence();
        (0..self.relays.len()).for_each(|index| self.serve(index));
        std::mem::take(&mut self.orders)
    }

    /// Storage has changed, and with it what is due and where it may go.
    pub fn refresh(&mut self) {
        let (mailbox, now) = (&self.desk.mailbox, self.now / 1000);
        (self.due, self.agreed, self.marks) =
            (self.desk.due(now), mailbox.relays(now), mailbox.store.read_marks(mailbox.me));
        let table = |duel: Duel| {
            let side = duel.meeting.side_of(mailbox.me)?;
            Some(Table { other: duel.meeting.seat(!side)?, side, duel })
        };
        self.tables = mailbox.attended(self.watched.map(|(game, _)| game)).into_iter().filter_map(table).collect();
        self.timed.clocks.keep(|game| self.tables.iter().any(|table| table.duel.id == game));
    }

    /// Says which game is on screen.
    pub fn watch(&mut self, game: Option<GameId>) {
        (self.watched, self.timed.absence) = (game.map(|game| (game, self.now)), Absence::default());
        self.refresh();
    }

    /// Connects again to each relay that has been in trouble.
    pub fn try_again(&mut self) {
        self.start_afresh(|relay| !relay.is_up() || !relay.passes_signs());
    }

    /// Claims the game on screen. It holds if a new connection brings no word from the opponent either.
    pub fn claim(&mut self) {
        if self.timed.absence.claim(self.now) {
            self.start_afresh(Relay::is_up);
        }
    }

    /// Stores the time that the player has used in a game.
    pub fn punch(&mut self, game: GameId) {
        if let Some(Table { duel, side, .. }) = self.tables.iter().find(|table| table.duel.id == game)
            && let Some(act) = self.timed.clocks.punch(duel, *side, self.now)
        {
            self.act(&[(game, *side, act)]);
        }
    }

    /// Ends a dispute in the opponent's favour.
    pub fn give_way(&mut self, game: GameId) {
        self.disputes
            .swap_remove(&game)
            .iter()
            .for_each(|theirs| self.desk.mailbox.store.save_duel(theirs, self.now / 1000));
        self.refresh();
    }

    /// The relay has handed over all that it held.
    pub fn ready(&mut self, line: u32) {
        let Some(index) = self.relay_of(line) else { return };
        self.relays[index].ready();
        self.desk.mark(|marks| marks.caught_up(&self.relays[index].address, self.now / 1000));
        self.refresh();
    }

    pub fn down(&mut self, line: u32, reason: &str) {
        let Some(index) = self.relay_of(line) else { return };
        self.relays[index].down(reason, self.now);
        self.orders.push(Order::Close(line));
    }

    /// A relay has answered what was handed to it.
    pub fn answered(&mut self, Sending { line, letter, pace, is_passing }: &Sending, refusal: Option<&str>) {
        let is_taken = self
            .relay_of(*line)
            .is_some_and(|index| self.relays[index].answered(letter, *is_passing, refusal, self.now));
        if is_taken && letter.letter().is_some() {
            let until = self.timed.seen_until.entry(letter.recipient).or_default();
            *until = present_until(self.now, *pace).max(*until);
        }
    }

    /// `seal` encrypts a message for storage.
    pub fn receive(&mut self, line: u32, incoming: &Incoming, seal: &dyn Fn(&str) -> String) {
        let Some(index) = self.relay_of(line) else { return };
        let outcome = self.desk.receive(incoming, &self.relays[index].address, seal, self.now / 1000);
        match outcome.dispute {
            Some((game, Some(theirs))) => drop(self.disputes.insert(game, theirs)),
            Some((game, None)) => drop(self.disputes.swap_remove(&game)),
            None => {}
        }
        let mut answers: Vec<_> = outcome.answer.into_iter().collect();
        if let Some(from) = outcome.contact {
            answers.extend(self.hear(from, incoming));
            let asked = outcome.asked.filter(|_| incoming.is_live);
            self.relays[index].line.iter_mut().zip(asked).for_each(|(line, game)| line.signs.owe(from, game));
        }
        for line in self.relays.iter_mut().filter_map(|relay| relay.line.as_mut()) {
            line.outbox.heard_from(&incoming.from, self.now);
            answers.iter().for_each(|answer| line.outbox.add(answer.clone()));
        }
        self.refresh();
    }

    pub fn outlook(&self) -> Outlook {
        let is_connected = |&other: &PlayerId| self.is_connected(other);
        Outlook {
            relays: self.relays.iter().map(|relay| (relay.address.clone(), relay.state())).collect(),
            agreed: self.agreed.clone(),
            present: self.timed.presence.everyone(self.now).filter(is_connected).collect(),
            clocks: self.timed.clocks.running(),
            countdown: self.timed.absence.countdown().or_else(|| self.threat()),
            disputes: self.disputes.iter().map(|(&game, theirs)| (game, theirs.played())).collect(),
            releases: self.releases.clone(),
        }
    }

    fn relay_of(&self, number: u32) -> Option<usize> {
        self.relays.iter().position(|relay| relay.line.as_ref().is_some_and(|line| line.number == number))
    }

    fn start_afresh(&mut self, is_meant: impl Fn(&Relay) -> bool) {
        for relay in self.relays.iter_mut().filter(|relay| is_meant(relay)) {
            self.orders.extend(relay.line.as_ref().map(|line| Order::Close(line.number)));
            *relay = Relay::new(&relay.address);
        }
    }

    fn relays_up(&self, to: PlayerId) -> impl Iterator<Item = &Relay> {
        self.relays.iter().filter(move |relay| relay.is_up() && self.agreed.carries(&relay.address, to))
    }

    fn is_connected(&self, to: PlayerId) -> bool {
        self.relays_up(to).next().is_some()
    }

    fn act(&mut self, acts: &[(GameId, Color, Act)]) {
        acts.iter().for_each(|(game, side, act)| self.desk.mailbox.store.act(*game, *side, act, self.now / 1000));
        if !acts.is_empty() {
            self.refresh();
        }
    }

    /// Notes what a contact's letter says of their presence and their release, and gives what they must be told.
    fn hear(&mut self, from: PlayerId, incoming: &Incoming) -> Option<Outgoing> {
        if self.claimable().is_some_and(|table| table.other == from) {
            self.timed.absence = Absence::default();
        }
        match incoming.body {
            Body::Foreign(release) if incoming.is_live || release == Release::Newer => {
                let is_news = self.releases.insert(from, release) != Some(release) && release == Release::Older;
                let (to, topic) = (incoming.from.clone(), format!("reload {from}"));
                return is_news.then_some(Outgoing { recipient: from, to, topic, content: Content::PleaseReload });
            }
            Body::Letter(_, pace) if incoming.is_live => {
                self.releases.swap_remove(&from);
                self.timed.presence.hear(from, pace, self.now);
            }
            // A message may come from any release, so it does not show that a game can go on.
            Body::Message(_) if incoming.is_live && self.timed.presence.has(from, self.now) => {
                self.timed.presence.hear(from, PACE, self.now)
            }
            _ => {}
        }
        None
    }

    fn run_clocks(&mut self) {
        let mut acts = Vec::new();
        for Table { duel, side, other } in &self.tables {
            let is_connected = self.is_connected(*other);
            let act = self.timed.clocks.run(duel, *side, &self.timed.presence, is_connected, self.now);
            acts.extend(act.map(|act| (duel.id, *side, act)));
        }
        self.act(&acts);
    }

    /// The game on screen, if one of its players could claim it.
    fn claimable(&self) -> Option<&Table> {
        let (game, _) = self.watched?;
        self.tables
            .iter()
            .find(|table| table.duel.id == game && table.duel.allows(table.side, &Act::Say(LastWord::Claimed)))
    }

    /// The opponent's countdown, if the player has no connection, or none that has lately taken a letter.
    fn threat(&self) -> Option<Countdown> {
        let other = self.claimable()?.other;
        let until = *self.timed.seen_until.get(&other)?;
        let is_stuck = |relay: &Relay| until <= self.now && relay.state().0 == Reach::HeldUp;
        self.relays_up(other).all(is_stuck).then_some(Countdown::ToBeClaimed(until + CLAIM_AFTER))
    }

    fn follow_absence(&mut self) {
        let Some(&Table { duel: Duel { id, meeting, .. }, side, other }) = self.claimable() else {
            self.timed.absence = Absence::default();
            return;
        };
        self.timed.absence.note_acts(meeting.side_state(!side).acts);
        let is_witness = |relay: &Relay| {
            let reaches =
                relay.line.as_ref().is_some_and(|line| line.signs.reach(other, relay.pace(self.now), self.now));
            reaches && self.marks.was_last_heard_on(other, &relay.address)
        };
        let is_shown = !self.timed.presence.has(other, self.now) && self.relays_up(other).any(is_witness);
        if self.timed.absence.tick(is_shown, self.now) {
            self.act(&[(id, side, Act::Say(LastWord::Claimed))]);
        }
    }

    /// Each opponent whose presence matters, with the game on screen first.
    fn attended(&self) -> Vec<Attended> {
        let Timed { presence, clocks, .. } = &self.timed;
        let claimable = self.claimable().map(|table| table.duel.id);
        let attended = |Table { duel, other, .. }: &Table| {
            let (watched, is_present) =
                (self.watched.filter(|&(game, _)| game == duel.id), presence.has(*other, self.now));
            let urged = watched.map(|(_, since)| since).filter(|_| !is_present).max(clocks.out_since(duel.id));
            let gets_signs = duel.turn().is_some() && (is_present || watched.is_some());
            Attended {
                person: *other,
                game: duel.id,
                doubted_since: presence.doubted_since(*other, urged, self.now),
                gets_signs,
                is_claimable: claimable == Some(duel.id),
            }
        };
        self.tables.iter().map(attended).collect()
    }

    /// Connects to a relay, or hands it what comes next. A sign of life never goes before news of a game.
    fn serve(&mut self, index: usize) {
        let (mut attended, now) = (self.attended(), self.now);
        let relay = &mut self.relays[index];
        if relay.wants_line(now) {
            self.lines_opened += 1;
            let (line, address) = (self.lines_opened, relay.address.clone());
            relay.line = Some(Line { number: line, ..Line::default() });
            self.orders.push(Order::Open { line, since: self.marks.since(&address), address });
        }
        let (is_up, is_passing, pace) = (relay.is_up(), relay.passes_signs(), relay.pace(now));
        let Some(line) = relay.line.as_mut().filter(|_| is_up) else { return };
        let carries = |to| self.agreed.carries(&relay.address, to);
        let mut send =
            |letter, is_passing| self.orders.push(Order::Send(Sending { line: line.number, letter, pace, is_passing }));
        attended.retain(|other| carries(other.person));
        while !line.outbox.has_news(&self.due, carries)
            && let Some((game, asks)) = line.signs.take_due(&attended, pace, is_passing, now)
        {
            match self.desk.here(game, asks).filter(|sign| carries(sign.recipient)) {
                Some(sign) if is_passing => send(sign, true),
                sign => sign.into_iter().for_each(|sign| line.outbox.add(sign)),
            }
        }
        if !line.is_sending
            && let Some(letter) = line.outbox.next(&self.due, carries, now)
        {
            line.is_sending = true;
            send(letter, false);
        }
    }
}
