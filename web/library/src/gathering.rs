//! Gathering games so that none is there twice.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use reversi_engine::internal::rules::Symmetry;
use reversi_words::names;

use crate::{
    Outcome,
    entry::{Entry, Games},
    positions::Shape,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    New,
    Known,
    /// It says more than the entry of the same game did, and has taken its place.
    Completes,
}

/// Two entries are of one game if they have the same moves, however turned, and the same result, year, players and event.
/// WTHOR's numbers can stand for the names. Both stay if each has its own day, tags or notes.
#[derive(Default)]
pub struct Gathering {
    games: Games,
    /// The first entry that is known by each hash.
    first: HashMap<u64, u32>,
    /// The hashes of entries with all their details.
    detailed: HashSet<u64>,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn is_named(entry: &Entry) -> bool {
    entry.facts[..2] != ["", ""]
}

fn has_details(entry: &Entry) -> bool {
    !entry.study.is_empty() || entry.day()[1] > 0
}

/// The same for a game and its mirror images.
fn play_hash(entry: &Entry) -> Outcome<u64> {
    let start = entry.start()?;
    let (shape, turns) = Shape::of(&start);
    let images = |turn: &Symmetry| entry.squares().map(|square| turn.square(square).index() as u8).collect::<Vec<_>>();
    Ok(hash((shape.hash(), turns.iter().map(|turn| images(&turn)).min(), entry.verdict as u8, entry.day()[0])))
}

impl Gathering {
    pub fn into_games(self) -> Games {
        self.games
    }

    pub fn add(&mut self, entry: &Entry) -> Outcome<Arrival> {
        let play = play_hash(entry)?;
        let by_numbers = entry.numbers.map(|numbers| hash((play, numbers)));
        let by_names = (is_named(entry) || by_numbers.is_none())
            .then(|| hash((play, [0, 1, 2].map(|fact| names::identity(entry.facts[fact])))));
        let hashes = [by_numbers, by_names];
        let details = has_details(entry).then(|| hash((by_names, entry.facts[3], entry.study)));
        let is_repeated = details.is_some_and(|details| !self.detailed.insert(details));

        let known = hashes.iter().flatten().find_map(|hash| self.first.get(hash)).map(|&index| index as usize);
        let (arrival, index) = match known.map(|index| (index, self.games.get(index))) {
            Some((index, _)) if is_repeated => (Arrival::Known, index),
            Some((index, old)) if !has_details(&old) && (details.is_some() || (is_named(entry) && !is_named(&old))) => {
                let numbers = entry.numbers.or(old.numbers);
                self.games.replace(index, &Entry { numbers, ..*entry });
                (Arrival::Completes, index)
            }
            Some((index, _)) if details.is_none() => (Arrival::Known, index),
            _ => {
                self.games.push(entry);
                (Arrival::New, self.games.len() - 1)
            }
        };
        for hash in hashes.into_iter().flatten() {
            self.first.entry(hash).or_insert(index as u32);
        }
        Ok(arrival)
    }
}
