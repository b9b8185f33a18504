//! Ann's and Bob's exchanges, with relays between them, in simulated time.

use std::collections::BTreeMap;

use super::*;
use crate::online::{
    Exchange, Outlook,
    exchange::{Order, Sending},
};

pub const TICK: u64 = 500;
pub const SECOND_RELAY: &str = "wss://b";

#[derive(Default)]
pub struct FakeRelay {
    pub is_down: bool,
    /// How many events it takes in a minute, from all together.
    pub rate: Option<usize>,
    /// The reason with which it refuses a player's passing, and kept, events.
    pub refuses: [[Option<&'static str>; 2]; 2],
    /// When each event was offered, by whom, whether in passing, and whether it was taken.
    pub log: Vec<(u64, usize, bool, bool)>,
    unread: [Vec<Incoming>; 2],
}

pub struct Peer {
    pub exchange: Exchange,
    /// Whether the page is running.
    pub is_awake: bool,
    /// Whether its connections have silently stopped carrying anything.
    pub is_cut_off: bool,
    lines: BTreeMap<u32, String>,
}

pub struct Network {
    pub now: u64,
    pub peers: [Peer; 2],
    pub relays: BTreeMap<String, FakeRelay>,
}

impl Network {
    /// Bob has joined Ann's game, and both look at it.
    pub fn new(addresses: &[&str], minutes: u8, prepare: impl FnOnce(&mut Self)) -> Self {
        let (desks, addresses) =
            ([ANN, BOB].map(player), addresses.iter().map(|&address| address.into()).collect::<Vec<String>>());
        desks[1].accept(&offer(&desks[0], ID, RuleSet::Standard, Terms { rated: true, minutes, round: None }));
        let peers = desks.map(|desk| {
            desk.store.change_relays(desk.me, |relays| relays.agree(None, &addresses));
            Peer {
                exchange: Exchange::new(desk, &addresses),
                is_awake: true,
                is_cut_off: false,
                lines: BTreeMap::new(),
            }
        });
        let relays = addresses.into_iter().map(|address| (address, FakeRelay::default())).collect();
        let mut network = Self { now: NOW * 1000, peers, relays };
        prepare(&mut network);
        (0..2).for_each(|index| network.run(index, |exchange| exchange.watch(Some(ID))));
        network.wait(TICK);
        network
    }

    pub fn relay(&mut self, address: &str) -> &mut FakeRelay {
        self.relays.get_mut(address).unwrap()
    }

    pub fn game(&self, index: usize) -> Duel {
        game(&self.peers[index].exchange.desk)
    }

    pub fn outlook(&self, index: usize) -> Outlook {
        self.peers[index].exchange.outlook()
    }

    pub fn act(&mut self, index: usize, deed: Act) {
        self.run(index, |exchange| {
            exchange.punch(ID);
            act(&exchange.desk, deed);
            exchange.refresh();
        });
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / TICK {
            self.now += TICK;
            for index in (0..2).filter(|&index| self.peers[index].is_awake).collect::<Vec<_>>() {
                let lost = self.peers[index].lines.iter().find(|(_, address)| self.relays[*address].is_down);
                let lost = lost.map(|(&line, _)| line);
                self.run(index, |exchange| lost.into_iter().for_each(|line| exchange.down(line, "")));
            }
        }
    }

    pub fn run(&mut self, index: usize, happening: impl FnOnce(&mut Exchange)) {
        let orders = self.peers[index].exchange.step(self.now, happening);
        self.obey(index, orders);
    }

    fn obey(&mut self, index: usize, orders: Vec<Order>) {
        for order in orders {
            match order {
                Order::Close(line) => drop(self.peers[index].lines.remove(&line)),
                _ if self.peers[index].is_cut_off => {}
                Order::Open { line, address, .. } if self.relays[&address].is_down => {
                    self.run(index, |exchange| exchange.down(line, ""))
                }
                Order::Open { line, address, .. } => {
                    self.peers[index].lines.insert(line, address.clone());
                    for letter in std::mem::take(&mut self.relay(&address).unread[index]) {
                        self.hand(index, line, &Incoming { is_live: false, ..letter });
                    }
                    self.run(index, |exchange| exchange.ready(line));
                }
                Order::Send(sending) => self.send(index, &sending),
            }
        }
    }

    pub fn hand(&mut self, to: usize, line: u32, letter: &Incoming) {
        self.run(to, |exchange| exchange.receive(line, letter, &|text| text.into()));
    }

    fn send(&mut self, from: usize, sending: &Sending) {
        let Some(address) = self.peers[from].lines.get(&sending.line).cloned() else { return };
        let letter = wrapped_at(&self.peers[from].exchange.desk, &sending.letter, sending.pace);
        let (letter, other) = (Incoming { at: self.now / 1000, ..letter }, &self.peers[1 - from]);
        let line = other.lines.iter().find(|(_, known)| **known == address && other.is_awake && !other.is_cut_off);
        let (line, now, relay) = (line.map(|(&line, _)| line), self.now, self.relay(&address));
        // As on nostream, an event that is refused counts too.
        let is_too_fast =
            relay.rate.is_some_and(|rate| relay.log.iter().filter(|(at, ..)| at + 60_000 > now).count() >= rate);
        let refusal =
            relay.refuses[from][usize::from(!sending.is_passing)].or(is_too_fast.then_some("rate-limited: slow down"));
        relay.log.push((now, from, sending.is_passing, refusal.is_none()));
        if refusal.is_none() && line.is_none() && !sending.is_passing {
            relay.unread[1 - from].push(letter.clone());
        }
        let unheard = (line.is_none() && sending.is_passing).then_some("mute: no one was listening for this");
        self.run(from, |exchange| exchange.answered(sending, refusal.or(unheard)));
        line.filter(|_| refusal.is_none()).into_iter().for_each(|line| self.hand(1 - from, line, &letter));
    }

    /// Whoever's turn it is makes a move, and gives who that was.
    pub fn make_move(&mut self) -> Option<usize> {
        let index = (0..2).find(|&index| self.game(index).turn().is_some_and(|side| side as usize == index))?;
        self.act(index, any_move(&self.game(index), &mut fastrand::Rng::with_seed(1))?);
        Some(index)
    }
}
