//! Players on devices of their own, and letters handed from one to another.

mod circle;
mod letters;
mod network;
mod outbox;
mod play;
mod recovery;
mod routes;

use std::ops::Deref;

use reversi_board::{game::GameId, playable::Playable, ringo::Ringo};
use reversi_engine::{
    Color::{self, Black},
    Position, RuleSet,
};

use super::{
    Mailbox,
    desk::{Desk, Outcome},
    letter::{Body, CHAT_KIND, Content, GAME_KIND, Incoming, Outgoing},
    presence::PACE,
};
use crate::{
    model::{
        meeting::{
            Act, Duel, Invitation, Meeting, Terms, Via,
            tests::{ANN, BOB, key},
        },
        people::{Person, PlayerId, Secret},
    },
    storage::{Store, tests::Memory},
};

const ID: GameId = GameId(7);
const EVE: PlayerId = PlayerId(0x0e0e_0e0e_0e0e_0e0e);
const NOW: u64 = 1_798_000_000;
const RELAY: &str = "wss://a";

impl Deref for Desk {
    type Target = Mailbox;

    fn deref(&self) -> &Mailbox {
        &self.mailbox
    }
}

impl Desk {
    fn on(store: Store, me: PlayerId) -> Self {
        Self { mailbox: Mailbox { store, me }, secret: me.to_string() }
    }

    fn accept(&self, invitation: &Invitation) {
        self.join(invitation, &self.store.ratings(), NOW).unwrap();
    }

    fn take_at(&self, incoming: &Incoming, now: u64) -> Outcome {
        self.receive(incoming, &RELAY.into(), &|text| text.into(), now)
    }

    /// The same player on a new device, with a backup.
    fn restored(&self, backup: &str) -> Self {
        let desk = player(self.me);
        desk.store.restore(backup).unwrap();
        desk
    }
}

fn player_on(local: &Memory, me: PlayerId) -> Desk {
    let store = Store::on(local);
    store.save_person(me, &Person::new(&key(me), &format!("Player {}", me.0 as u8), Some(Secret::Open("ab".into()))));
    Desk::on(store, me)
}

fn player(me: PlayerId) -> Desk {
    player_on(&Memory::default(), me)
}

fn wrapped_at(from: &Desk, letter: &Outgoing, pace: u16) -> Incoming {
    let (kind, text, at) = match &letter.content {
        Content::Letter(letter) => (GAME_KIND, letter.write(pace), NOW),
        Content::Message(at, text) => (CHAT_KIND, text.clone(), *at),
        Content::PleaseReload => (CHAT_KIND, "Please reload".into(), NOW),
    };
    Incoming { from: from.store.person(from.me).unwrap().key, body: Body::read(kind, &text), at, is_live: true }
}

fn wrapped(from: &Desk, letter: &Outgoing) -> Incoming {
    wrapped_at(from, letter, PACE)
}

fn take(to: &Desk, incoming: &Incoming) -> Option<Outgoing> {
    to.take_at(incoming, NOW).answer
}

/// Hands over a letter, and the answers back and forth. Gives all that the sender has got.
fn converse(from: &Desk, to: &Desk, letter: Outgoing) -> Vec<Incoming> {
    let (mut next, mut got) = (Some(letter), Vec::new());
    for (from, to) in [(from, to), (to, from)].repeat(3) {
        let Some(incoming) = next.map(|letter| wrapped(from, &letter)) else {
            return got.into_iter().skip(1).step_by(2).collect();
        };
        let outcome = to.take_at(&incoming, NOW);
        next = outcome.answer.or_else(|| to.here(outcome.asked?, false));
        got.push(incoming);
    }
    panic!("the answers do not end");
}

/// Delivers all that is due between two players, and the answers, as a good connection would.
fn settle(one: &Desk, other: &Desk) {
    for (from, to) in [(one, other), (other, one)].repeat(3) {
        from.store.forget();
        let sign = from.attended(Some(ID)).first().and_then(|duel| from.here(duel.id, true));
        for letter in from.due(NOW).into_iter().chain(sign).filter(|letter| letter.to == key(to.me)) {
            converse(from, to, letter);
        }
    }
}

fn offer(host: &Desk, id: GameId, rules: RuleSet, terms: Terms) -> Invitation {
    let (meeting, ratings) = (Meeting::new(Via::Live, [Some(host.me), None], terms), host.store.ratings());
    let duel = Duel::new(id, rules, ["Ann".into(), String::new()], meeting)
        .agreed(Black, |host| ratings.rating(host))
        .unwrap();
    host.store.save_duel(&duel, NOW);
    Invitation::read(&Invitation { duel, key: key(host.me), relays: vec![RELAY.into()] }.write()).unwrap()
}

/// Ann, as Black, makes an invitation link to a rated game with a minute each.
fn invite(ann: &Desk, rules: RuleSet) -> Invitation {
    offer(ann, ID, rules, Terms { rated: true, minutes: 1, round: None })
}

fn begun(rules: RuleSet) -> (Desk, Desk) {
    let (ann, bob) = (player(ANN), player(BOB));
    bob.accept(&invite(&ann, rules));
    settle(&ann, &bob);
    (ann, bob)
}

/// A contact's invitation to a friendly game of Ann as Black and Bob.
fn propose(from: &Desk, id: u64, side: Color) {
    let meeting = Meeting::new(Via::Live, [Some(ANN), Some(BOB)], Terms::default());
    let duel = Duel::new(GameId(id), RuleSet::Standard, Default::default(), meeting);
    from.store.save_duel(&duel.after(side, &Act::Join).unwrap(), NOW);
}

fn game(desk: &Desk) -> Duel {
    desk.store.duel(ID).unwrap()
}

fn act(desk: &Desk, act: Act) {
    desk.store.act(ID, game(desk).meeting.side_of(desk.me).unwrap(), &act, NOW);
}

/// Each move is played by whoever's turn it is, and delivered.
fn play(ann: &Desk, bob: &Desk, moves: &str) {
    for mv in moves.as_bytes().chunks(2) {
        act(if game(ann).turn() == Some(Black) { ann } else { bob }, Act::Play(str::from_utf8(mv).unwrap().into()));
        settle(ann, bob);
    }
}

fn any_move(duel: &Duel, random: &mut fastrand::Rng) -> Option<Act> {
    fn on<P: Playable>(duel: &Duel, random: &mut fastrand::Rng) -> Option<Act> {
        Some(Act::Play(P::join(random.choice(duel.game::<P>()?.record.latest().moves()))))
    }
    on::<Position>(duel, random).or_else(|| on::<Ringo>(duel, random))
}
