//! Carries out the exchange's orders in the browser, and tells it what the relays say.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo::timers::callback::Interval;
use indexmap::IndexMap;
use reversi_board::host::{Fields, object};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::{
    Mailbox, Outlook, Release,
    desk::Desk,
    exchange::{Exchange, Order, Sending},
    letter::{Body, CHAT_KIND, Content, GAME_KIND, Incoming},
    nostr::{Line, Nostr, Vault},
};
use crate::platform::browser::{milliseconds, now};

#[derive(Clone)]
enum Event {
    Letter(JsValue),
    Ready,
    Down(String),
}

/// The lines close when the last clone is dropped.
#[derive(Clone)]
pub struct Service(Rc<Inner>);

struct Inner {
    desk: Desk,
    nostr: Nostr,
    vault: Vault,
    exchange: RefCell<Exchange>,
    outlook: RefCell<Rc<Outlook>>,
    /// The outlook has changed.
    on_change: Callback<()>,
    /// What someone on an older release is sent, in the player's language.
    please_reload: RefCell<String>,
    lines: RefCell<IndexMap<u32, Line>>,
    /// What each line has told, the first of which is being dealt with.
    inbox: RefCell<VecDeque<(u32, Event)>>,
    _ticks: Interval,
}

impl Drop for Inner {
    fn drop(&mut self) {
        self.lines.get_mut().values().for_each(Line::close);
    }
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
        let (vault, desk) = (nostr.vault(&secret).ok()?, Desk { mailbox, secret });
        let service = Self(Rc::new_cyclic(|weak| {
            let weak = weak.clone();
            Inner {
                exchange: Exchange::new(desk.clone(), addresses).into(),
                desk,
                nostr,
                vault,
                outlook: RefCell::default(),
                on_change,
                please_reload: RefCell::default(),
                lines: RefCell::default(),
                inbox: RefCell::default(),
                _ticks: Interval::new(500, move || {
                    weak.upgrade().into_iter().for_each(|inner| Self(inner).run(|_| {}))
                }),
            }
        }));
        service.run(Exchange::refresh);
        Some(service)
    }

    pub fn outlook(&self) -> Rc<Outlook> {
        self.0.outlook.borrow().clone()
    }

    pub fn ask_to_reload_with(&self, text: &str) {
        self.0.please_reload.replace(text.into());
    }

    /// Has something happen to the exchange, and does what follows from it.
    pub fn run(&self, happening: impl FnOnce(&mut Exchange)) {
        let mut exchange = self.0.exchange.borrow_mut();
        let (orders, outlook) = (exchange.step(milliseconds(), happening), exchange.outlook());
        drop(exchange);
        for order in orders {
            match order {
                Order::Open { line, address, since } => self.open(line, &address, since),
                Order::Close(line) => self.0.lines.borrow_mut().swap_remove(&line).iter().for_each(Line::close),
                Order::Send(sending) => self.send(sending),
            }
        }
        if *self.outlook() != outlook {
            self.0.outlook.replace(outlook.into());
            self.0.on_change.emit(());
        }
    }

    fn open(&self, number: u32, address: &str, since: u64) {
        let on = |act: fn(&Self, u32, JsValue) -> bool| {
            let weak = Rc::downgrade(&self.0);
            let call = move |value| weak.upgrade().is_some_and(|inner| act(&Self(inner), number, value));
            Closure::<dyn Fn(JsValue) -> bool>::new(call).into_js_value()
        };
        let listener = object([
            ("has", on(|service, _, id| service.has_read(&id.as_string().unwrap_or_default()))),
            ("letter", on(|service, line, letter| service.enqueue(line, Event::Letter(letter)))),
            ("ready", on(|service, line, _| service.enqueue(line, Event::Ready))),
            (
                "down",
                on(|service, line, reason| service.enqueue(line, Event::Down(reason.as_string().unwrap_or_default()))),
            ),
        ]);
        match self.0.nostr.connect(address, &self.0.desk.secret, since as f64, &listener) {
            Ok(line) => drop(self.0.lines.borrow_mut().insert(number, line)),
            Err(_) => drop(self.enqueue(number, Event::Down(String::new()))),
        }
    }

    fn has_read(&self, event: &str) -> bool {
        let Mailbox { store, me } = &self.0.desk.mailbox;
        store.read_marks(*me).has(event)
    }

    /// A letter may have to wait for the archive, and what comes after it waits too.
    fn enqueue(&self, line: u32, event: Event) -> bool {
        let mut inbox = self.0.inbox.borrow_mut();
        inbox.push_back((line, event));
        if inbox.len() == 1 {
            spawn_local(self.clone().work_through());
        }
        true
    }

    async fn work_through(self) {
        let first = || self.0.inbox.borrow().front().cloned();
        while let Some((line, event)) = first() {
            match event {
                Event::Letter(letter) => self.receive(line, &letter).await,
                Event::Ready => self.run(|exchange| exchange.ready(line)),
                Event::Down(reason) => self.run(|exchange| exchange.down(line, &reason)),
            }
            self.0.inbox.borrow_mut().pop_front();
        }
    }

    async fn receive(&self, line: u32, letter: &JsValue) {
        let (body, id) = (Body::read(letter.number("kind") as u16, &letter.text("text")), letter.text("id"));
        let (at, is_live) = (letter.number("at") as u64, letter.field("isLive").is_truthy());
        let incoming = Incoming { from: letter.text("from"), body, at, is_live };
        self.0.desk.prepare_for(&incoming).await;
        // A line that has been closed meanwhile takes nothing, and a later release is to read what this one cannot.
        let is_read = self.0.lines.borrow().contains_key(&line) && incoming.body != Body::Foreign(Release::Newer);
        self.run(|exchange| exchange.receive(line, &incoming, &|text| self.0.vault.seal(text)));
        if is_read && !id.is_empty() {
            self.0.desk.mark(|marks| marks.add(&id));
        }
    }

    fn send(&self, sending: Sending) {
        let Sending { line, letter, pace, is_passing } = &sending;
        let (kind, text, at) = match &letter.content {
            Content::Letter(letter) => (GAME_KIND, letter.write(*pace), now()),
            Content::Message(at, sealed) => (CHAT_KIND, self.0.vault.unseal(sealed).unwrap_or_default(), *at),
            Content::PleaseReload => (CHAT_KIND, self.0.please_reload.borrow().clone(), now()),
        };
        let answer =
            self.0.lines.borrow().get(line).map(|line| line.send(&letter.to, kind, &text, at as f64, *is_passing));
        let (Some(answer), weak) = (answer, Rc::downgrade(&self.0)) else { return };
        spawn_local(async move {
            let refusal = JsFuture::from(answer).await.map_or(Some(String::new()), |reason| reason.as_string());
            weak.upgrade()
                .into_iter()
                .for_each(|inner| Self(inner).run(|exchange| exchange.answered(&sending, refusal.as_deref())));
        });
    }
}
