//! Keeps a line open to each relay, and carries the letters over them.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::{Rc, Weak},
};

use gloo::timers::callback::Interval;
use reversi_board::{
    game::GameId,
    host::{Fields, object},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::{
    letter::{CHAT_KIND, Content, GAME_KIND, Outgoing},
    mailbox::{Incoming, Mailbox},
    outbox::Outbox,
    presence::Presence,
};
use crate::{
    model::{
        meeting::Report,
        people::{PlayerId, Relays},
        read_marks::ReadMarks,
    },
    online::nostr::{Line, Nostr, Vault},
    platform::browser::{milliseconds, now},
};

/// In milliseconds.
const LONGEST_RECONNECT: u64 = 20_000;

/// How well the relays can be reached, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Connected,
    /// A relay is refusing something.
    HeldUp,
    Connecting,
    Down,
}

struct Connection {
    line: Line,
    is_ready: bool,
    is_sending: bool,
    outbox: Outbox,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.line.close();
    }
}

#[derive(Default)]
struct Relay {
    address: String,
    connection: Option<Connection>,
    /// Connections lost since one last worked.
    failures: u32,
    next_try: u64,
}

#[derive(Default)]
struct State {
    relays: Vec<Relay>,
    due: Vec<Outgoing>,
    /// Which relay may carry whose letters.
    agreed: Relays,
    presence: Presence,
    /// The latest report on a game, while it does not fit the moves here.
    disputes: BTreeMap<GameId, Report>,
    clock: Option<Interval>,
    /// What each relay has told, the first of which is being dealt with.
    inbox: VecDeque<(usize, Event)>,
}

#[derive(Clone)]
enum Event {
    Letter(JsValue),
    Ready(bool),
}

/// The lines close when the last clone is dropped.
#[derive(Clone)]
pub struct Service(Rc<Inner>);

struct Inner {
    mailbox: Mailbox,
    nostr: Nostr,
    secret: String,
    vault: Vault,
    /// The reach or someone's presence has changed.
    on_change: Callback<()>,
    state: RefCell<State>,
}

impl PartialEq for Service {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Service {
    pub fn start(
        mailbox: Mailbox,
        nostr: Nostr,
        secret: String,
        addresses: &[String],
        on_change: Callback<()>,
    ) -> Option<Self> {
        let relays = addresses.iter().map(|address| Relay { address: address.clone(), ..Relay::default() }).collect();
        let (vault, state) =
            (nostr.vault(&secret).ok()?, State { relays, agreed: mailbox.relays(now()), ..State::default() }.into());
        let service = Self(Rc::new(Inner { mailbox, nostr, secret, vault, on_change, state }));
        let weak = Rc::downgrade(&service.0);
        service.0.state.borrow_mut().clock =
            Some(Interval::new(500, move || weak.upgrade().map(Self).iter().for_each(Self::tick)));
        Some(service)
    }

    /// Of the relays that carry letters to someone, or of all. `None` if there is no such relay.
    pub fn reach(&self, to: Option<PlayerId>) -> Option<Reach> {
        let reach = |relay: &Relay| match &relay.connection {
            Some(Connection { is_ready: true, outbox, .. }) if outbox.is_held_up() => Reach::HeldUp,
            Some(Connection { is_ready: true, .. }) => Reach::Connected,
            _ if relay.failures == 0 => Reach::Connecting,
            _ => Reach::Down,
        };
        let state = self.0.state.borrow();
        state
            .relays
            .iter()
            .filter(|relay| to.is_none_or(|to| state.agreed.carries(&relay.address, to)))
            .map(reach)
            .min()
    }

    /// When a game's opponent last had it on screen, if both are connected.
    pub fn heard(&self, game: GameId) -> Option<u64> {
        self.0
            .state
            .borrow()
            .presence
            .heard(game)
            .filter(|_| self.reach(None).is_some_and(|reach| reach <= Reach::HeldUp))
    }

    pub fn dispute(&self, game: GameId) -> Option<Report> {
        self.0.state.borrow().disputes.get(&game).cloned()
    }

    /// Ends a dispute in the opponent's favour.
    pub fn give_way(&self, game: GameId) {
        let report = self.0.state.borrow_mut().disputes.remove(&game);
        report.and_then(|report| self.0.mailbox.yield_to(&report, now()));
        self.0.on_change.emit(());
    }

    /// Says which game is on screen. Its opponent is told at once, and asked to answer.
    pub fn watch(&self, game: Option<GameId>) {
        self.0.state.borrow_mut().presence.watch(game);
        self.tick();
    }

    /// Storage has changed, and with it what is due and where it may go.
    pub fn refresh(&self) {
        let (due, agreed) = (self.0.mailbox.due(now()), self.0.mailbox.relays(now()));
        let mut state = self.0.state.borrow_mut();
        let is_rerouted = state.agreed != agreed;
        (state.due, state.agreed) = (due, agreed);
        drop(state);
        if is_rerouted {
            self.0.on_change.emit(());
        }
        self.tick();
    }

    fn tick(&self) {
        let (time, mut guard) = (milliseconds(), self.0.state.borrow_mut());
        let state = &mut *guard;
        let has_left = state.presence.expire(time);
        if let Some((game, asks)) = state.presence.take_due(time) {
            self.0.mailbox.here(game, asks).into_iter().for_each(|here| state.answer(&here));
        }
        for (index, relay) in state.relays.iter_mut().enumerate() {
            match &mut relay.connection {
                None if time >= relay.next_try => relay.connection = self.connect(index, &relay.address),
                Some(connection) if connection.is_ready && !connection.is_sending => {
                    connection
                        .outbox
                        .next(&state.due, |to| state.agreed.carries(&relay.address, to), time)
                        .into_iter()
                        .for_each(|next| self.send(index, connection, next));
                }
                _ => {}
            }
        }
        drop(guard);
        if has_left {
            self.0.on_change.emit(());
        }
    }

    fn connect(&self, index: usize, address: &str) -> Option<Connection> {
        let on = |act: fn(&Self, usize, JsValue) -> bool| {
            let weak = Rc::downgrade(&self.0);
            let call = move |value| weak.upgrade().is_some_and(|inner| act(&Self(inner), index, value));
            Closure::<dyn Fn(JsValue) -> bool>::new(call).into_js_value()
        };
        let listener = object([
            ("has", on(|service, _, id| service.read_marks().has(&id.as_string().unwrap_or_default()))),
            ("letter", on(|service, index, letter| service.enqueue(index, Event::Letter(letter)))),
            ("ready", on(|service, index, _| service.enqueue(index, Event::Ready(true)))),
            ("down", on(|service, index, _| service.enqueue(index, Event::Ready(false)))),
        ]);
        let line =
            self.0.nostr.connect(address, &self.0.secret, self.read_marks().since(address) as f64, &listener).ok()?;
        Some(Connection { line, is_ready: false, is_sending: false, outbox: Outbox::default() })
    }

    fn read_marks(&self) -> ReadMarks {
        self.0.mailbox.store.read_marks(self.0.mailbox.me)
    }

    /// What storage has refused must be fetched again after a reload.
    fn mark(&self, change: impl FnOnce(&mut ReadMarks)) {
        let Mailbox { store, me } = &self.0.mailbox;
        if store.is_all_saved() {
            store.change_read_marks(*me, change);
        }
    }

    /// A letter may have to wait for the archive, and what comes after it waits too.
    fn enqueue(&self, index: usize, event: Event) -> bool {
        let mut state = self.0.state.borrow_mut();
        state.inbox.push_back((index, event));
        if state.inbox.len() == 1 {
            spawn_local(self.clone().work_through());
        }
        true
    }

    async fn work_through(self) {
        let first = || self.0.state.borrow().inbox.front().cloned();
        while let Some((index, event)) = first() {
            match event {
                Event::Letter(letter) => self.receive(index, &letter).await,
                Event::Ready(is_ready) => self.set_ready(index, is_ready),
            }
            self.0.state.borrow_mut().inbox.pop_front();
        }
    }

    fn set_ready(&self, index: usize, is_ready: bool) {
        let mut state = self.0.state.borrow_mut();
        let watched = state.presence.watched();
        state.presence.watch(watched);
        let relay = &mut state.relays[index];
        relay.failures = if is_ready { 0 } else { relay.failures + 1 };
        relay.next_try = milliseconds() + LONGEST_RECONNECT.min(500 << relay.failures.min(8));
        relay.connection.iter_mut().for_each(|connection| connection.is_ready = is_ready);
        let (lost, address) = (relay.connection.take_if(|_| !is_ready), relay.address.clone());
        drop((state, lost));
        if is_ready {
            self.mark(|marks| marks.caught_up(&address, now()));
        }
        self.refresh();
        self.0.on_change.emit(());
    }

    async fn receive(&self, index: usize, letter: &JsValue) {
        let (kind, at) = (letter.number("kind") as u16, letter.number("at") as u64);
        let relay = self.0.state.borrow().relays[index].address.clone();
        let incoming = Incoming { relay, from: letter.text("from"), kind, text: letter.text("text"), at };
        self.0.mailbox.prepare_for(&incoming).await;
        let outcome = self.0.mailbox.receive(&incoming, &|text| self.0.vault.seal(text), now());
        let mut state = self.0.state.borrow_mut();
        let is_watching = state.presence.watched().is_some_and(|game| Some(game) == outcome.present_in);
        outcome
            .answer
            .iter()
            .filter(|answer| is_watching || !answer.is_passing())
            .for_each(|answer| state.answer(answer));
        match outcome.dispute {
            Some((game, Some(report))) => drop(state.disputes.insert(game, report)),
            Some((game, None)) => drop(state.disputes.remove(&game)),
            None => {}
        }
        outcome.present_in.into_iter().for_each(|game| state.presence.hear(game, milliseconds()));
        state.connections().for_each(|connection| connection.outbox.heard_from(&incoming.from, milliseconds()));
        drop(state);
        let id = letter.text("id");
        if !id.is_empty() {
            self.mark(|marks| marks.add(&id));
        }
        self.refresh();
        self.0.on_change.emit(());
    }

    fn send(&self, index: usize, connection: &mut Connection, letter: Outgoing) {
        let (kind, text, at) = match &letter.content {
            Content::Letter(letter) => (GAME_KIND, letter.write(), now()),
            Content::Message(at, sealed) => (CHAT_KIND, self.0.vault.unseal(sealed).unwrap_or_default(), *at),
        };
        connection.is_sending = true;
        let (line, weak): (JsValue, Weak<Inner>) = (connection.line.clone(), Rc::downgrade(&self.0));
        let sending = JsFuture::from(connection.line.send(&letter.to, kind, &text, at as f64, letter.is_passing()));
        spawn_local(async move {
            let (is_taken, Some(service)) = (sending.await.is_ok(), weak.upgrade().map(Self)) else { return };
            let before = [None, Some(letter.recipient)].map(|to| service.reach(to));
            if let Some(connection) =
                service.0.state.borrow_mut().relays[index].connection.as_mut().filter(|now| *now.line == line)
            {
                connection.is_sending = false;
                if is_taken {
                    connection.outbox.taken(&letter, milliseconds())
                } else {
                    connection.outbox.refused(&letter, milliseconds())
                }
            }
            service.tick();
            if [None, Some(letter.recipient)].map(|to| service.reach(to)) != before {
                service.0.on_change.emit(());
            }
        });
    }
}

impl State {
    fn connections(&mut self) -> impl Iterator<Item = &mut Connection> {
        self.relays.iter_mut().filter_map(|relay| relay.connection.as_mut())
    }

    fn answer(&mut self, letter: &Outgoing) {
        self.connections().for_each(|connection| connection.outbox.add(letter.clone()));
    }
}
