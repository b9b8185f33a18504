//! The working set, as a list. It is kept in memory only, so that tabs have no index to fight over.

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

use super::{Facts, Store, game_id, game_key, texts::is_archivable};
use crate::{
    meeting::{DAY, PATIENCE, SIDES, Via},
    people::PlayerId,
};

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
    /// The game that it is a copy of.
    pub original: Option<GameId>,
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

    /// Whether it belongs in the working set: it is being played, or the opponent has yet to hear of its end.
    pub fn is_in_play(&self, now: u64) -> bool {
        match self.facts.meeting {
            Some(meeting) if self.state.is_over() => {
                meeting.via == Via::Live
                    && self.updated + PATIENCE > now
                    && SIDES.iter().any(|&side| meeting.has_news(side))
            }
            Some(_) => true,
            None => !self.state.is_over() && self.players != Players::Study && self.updated + DAY > now,
        }
    }
}

#[derive(Default)]
pub struct Catalogue {
    keys: BTreeSet<String>,
    /// `None` for one that is deleted or unreadable.
    games: BTreeMap<GameId, Option<Rc<Entry>>>,
    /// The games that have changed since they were last read.
    unread: BTreeSet<GameId>,
}

impl Catalogue {
    fn note(&mut self, key: String, exists: bool) {
        self.unread.extend(game_id(&key));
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
            let (mut catalogue, refused) = (Catalogue::default(), self.0.refused.borrow());
            self.0.local.keys().into_iter().chain(refused.keys().cloned()).for_each(|key| catalogue.note(key, true));
            catalogue
        }))
    }

    /// Notes that a key has been written or removed.
    pub(super) fn touch(&self, key: &str) {
        self.0.catalogue.borrow_mut().iter_mut().for_each(|all| all.note(key.into(), self.working(key).is_some()));
        if game_id(key).is_some() {
            self.0.career.borrow_mut().all = None;
        }
    }

    /// The keys of the working set that start in this way, in order.
    pub(super) fn working_keys(&self, prefix: &str) -> Vec<String> {
        self.catalogue(|all| {
            all.keys.range(prefix.to_owned()..).take_while(|key| key.starts_with(prefix)).cloned().collect()
        })
    }

    /// Those, and the keys that are held, as far as they have a text.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys: BTreeSet<_> = self.working_keys(prefix).into_iter().collect();
        keys.extend(self.0.held.borrow().keys().filter(|key| key.starts_with(prefix)).cloned());
        keys.into_iter().filter(|key| !is_archivable(key) || self.get(key).is_some()).collect()
    }

    pub(super) fn working_games(&self) -> BTreeMap<GameId, Option<Rc<Entry>>> {
        for id in self.catalogue(|all| std::mem::take(&mut all.unread)) {
            let entry = self.working(&game_key(id)).map(|_| self.entry(id).map(Rc::new));
            self.catalogue(|all| match entry {
                Some(entry) => all.games.insert(id, entry),
                None => all.games.remove(&id),
            });
        }
        self.catalogue(|all| all.games.clone())
    }

    /// The games of the working set that pass a test, the latest first. Every game in play is among them.
    pub fn entries(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Rc<Entry>> {
        let mut entries: Vec<_> =
            self.working_games().into_values().flatten().filter(|entry| is_wanted(entry)).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.updated, entry.id)));
        entries
    }
}
