//! What is stored, as a list. It is kept in memory only, so that tabs have no index to fight over.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use reversi_board::{
    game::{Game, GameId, Players},
    playable::Playable,
};
use reversi_engine::{Color, RuleSet};
use serde::{Deserialize, Serialize};

use super::{Facts, GAME_PREFIX, Store, format, game_key};
use crate::{meeting::SIDES, people::PlayerId};

/// How a game stands. It is stored with the game, so that a list need not replay it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Nobody has moved, or it is only an invitation.
    Unbegun,
    BlackToMove,
    WhiteToMove,
    BlackWon,
    WhiteWon,
    Drawn,
}

impl State {
    /// With each side's discs or pieces.
    pub(super) fn of<P: Playable>(game: &Game<P>, facts: &Facts) -> (Self, [usize; 2]) {
        let main = game.record.main();
        let state = match (main.ending(), main.winner(), main.latest().turn()) {
            _ if !facts.meeting.map_or(game.has_begun(), |meeting| meeting.is_on()) => Self::Unbegun,
            (Some(_), Some(Color::Black), _) => Self::BlackWon,
            (Some(_), Some(Color::White), _) => Self::WhiteWon,
            (Some(_), None, _) => Self::Drawn,
            (None, _, Some(Color::White)) => Self::WhiteToMove,
            (None, ..) => Self::BlackToMove,
        };
        (state, SIDES.map(|side| main.latest().count(side)))
    }

    pub fn winner(self) -> Option<Color> {
        SIDES.into_iter().zip([Self::BlackWon, Self::WhiteWon]).find(|&(_, state)| state == self).map(|(side, _)| side)
    }

    pub fn turn(self) -> Option<Color> {
        SIDES
            .into_iter()
            .zip([Self::BlackToMove, Self::WhiteToMove])
            .find(|&(_, state)| state == self)
            .map(|(side, _)| side)
    }

    pub fn is_over(self) -> bool {
        self == Self::Drawn || self.winner().is_some()
    }
}

/// What a list needs to know of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: GameId,
    pub rules: RuleSet,
    pub players: Players,
    pub names: [String; 2],
    pub mine: Option<Color>,
    pub is_copy: bool,
    pub facts: Facts,
    pub state: State,
    pub counts: [usize; 2],
    pub updated: u64,
}

impl Entry {
    /// Whether a player took part in it or saved it. What has no owner is the `first` player's.
    pub fn belongs_to(&self, player: PlayerId, first: Option<PlayerId>) -> bool {
        match self.facts.meeting.filter(|meeting| meeting.seats != [None; 2]) {
            Some(meeting) => meeting.side_of(player).is_some(),
            None => self.facts.owner.or(first) == Some(player),
        }
    }
}

#[derive(Default)]
pub struct Catalogue {
    keys: BTreeSet<String>,
    games: BTreeMap<GameId, Rc<Entry>>,
    /// The games that have changed since they were last read.
    unread: BTreeSet<GameId>,
}

impl Catalogue {
    /// Notes that a key has been written or removed.
    pub fn touch(&mut self, key: String, exists: bool) {
        self.unread.extend(key.strip_prefix(GAME_PREFIX).and_then(|id| id.parse::<GameId>().ok()));
        if exists {
            self.keys.insert(key)
        } else {
            self.keys.remove(&key)
        };
    }
}

impl Store {
    fn catalogue<T>(&self, read: impl FnOnce(&mut Catalogue) -> T) -> T {
        read(self.0.catalogue.borrow_mut().get_or_insert_with(|| {
            let (mut catalogue, unsaved) = (Catalogue::default(), self.0.unsaved.borrow());
            self.0.shelf.keys().into_iter().chain(unsaved.keys().cloned()).for_each(|key| catalogue.touch(key, true));
            catalogue
        }))
    }

    /// The keys that start in this way, in order.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        self.catalogue(|all| {
            all.keys.range(prefix.to_owned()..).take_while(|key| key.starts_with(prefix)).cloned().collect()
        })
    }

    pub fn entry(&self, id: GameId) -> Option<Entry> {
        self.load(&game_key(id), |text| format::read_entry(id, text))?.ok()
    }

    /// The games that can be read and pass a test, the latest first.
    pub fn entries(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Rc<Entry>> {
        for id in self.catalogue(|all| std::mem::take(&mut all.unread)) {
            let entry = self.entry(id);
            self.catalogue(|all| match entry {
                Some(entry) => all.games.insert(id, entry.into()),
                None => all.games.remove(&id),
            });
        }
        let mut entries: Vec<_> =
            self.catalogue(|all| all.games.values().filter(|entry| is_wanted(entry)).cloned().collect());
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.updated, entry.id)));
        entries
    }

    /// Another tab has written a key, or with `None`, may have written any.
    pub fn changed_elsewhere(&self, key: Option<&str>) {
        match key {
            Some(key) => self.touch(key, self.get(key).is_some()),
            None => drop(self.0.catalogue.take()),
        }
        self.announce();
    }
}
