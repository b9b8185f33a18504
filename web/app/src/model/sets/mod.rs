//! A teacher's sets of positions, and what pupils have sent back. The serialised names are part of the stored format.

mod code;
mod link;
#[cfg(test)]
mod tests;

pub use link::BadLink;
use reversi_board::game::GameId;
use reversi_engine::{
    Position, Square,
    internal::{notation::Written, record::Record, rules::Rules},
};
use reversi_words::names::folded;
use serde::{Deserialize, Serialize};

use crate::model::people::clean_name;

pub const MOST_TASKS: usize = 20;
/// In characters.
pub const LONGEST_TEXT: usize = 80;

/// One line of text that is no longer than a title or a question may be.
pub fn clean_text(text: &str) -> String {
    let turns_words = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control() || turns_words(letter));
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.chars().take(LONGEST_TEXT).collect::<String>().trim_end().into()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    position: String,
    /// The right moves, as a transcript.
    right: String,
    /// Without one, the pupil is asked for the best move.
    pub question: String,
}

impl Task {
    pub fn new(position: &Position, right: &[Square], question: &str) -> Self {
        Self { position: position.state(), right: Position::join(right.to_vec()), question: clean_text(question) }
    }

    fn read(&self) -> Option<Position> {
        Some(*Position::read_game(&self.position, Default::default()).ok()?.latest())
    }

    pub fn position(&self) -> Position {
        self.read().unwrap_or_default()
    }

    pub fn record(&self) -> Record<Position> {
        Record::new(self.position())
    }

    pub fn right(&self) -> Vec<Square> {
        Position::split(&self.right).unwrap_or_default()
    }

    /// The right moves, to be read.
    pub fn answers(&self) -> String {
        self.right().iter().map(Square::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Makes a legal move right, or no longer so.
    pub fn toggle(&mut self, square: Square) {
        let (right, legal) = (self.right(), self.position().legal_moves());
        self.right = Position::join(legal.into_iter().filter(|&own| right.contains(&own) != (own == square)));
    }

    /// Whether it has a right move, and each is legal.
    pub fn is_ready(&self) -> bool {
        let right = self.right();
        !right.is_empty()
            && self.read().is_some_and(|position| right.iter().all(|&square| position.legal_moves().contains(square)))
    }
}

/// What a pupil has sent back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub name: String,
    /// For each task, whether it was got at the first try.
    pub outcomes: Vec<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Set {
    pub title: String,
    pub tasks: Vec<Task>,
    /// In the order in which they came.
    pub results: Vec<Marked>,
    /// In seconds since 1970.
    pub changed: u64,
}

impl Set {
    /// What results belong to. It is the same whatever the title and the questions say.
    pub fn fingerprint(&self) -> GameId {
        GameId::of(&self.tasks.iter().map(|task| format!("{} {};", task.position, task.right)).collect::<String>())
    }

    /// Whether it can be sent.
    pub fn is_ready(&self) -> bool {
        (1..=MOST_TASKS).contains(&self.tasks.len()) && self.tasks.iter().all(Task::is_ready)
    }

    /// Once results have come, its positions and answers stay as the pupils had them.
    pub fn is_fixed(&self) -> bool {
        !self.results.is_empty()
    }

    pub fn room(&self) -> usize {
        if self.is_fixed() { 0 } else { MOST_TASKS.saturating_sub(self.tasks.len()) }
    }

    /// A result that is opened twice counts once. Another under the same name is listed after the first.
    pub fn take(&mut self, name: &str, outcomes: Vec<bool>) {
        let name = clean_name(name);
        if !self.results.iter().any(|known| folded(&known.name) == folded(&name) && known.outcomes == outcomes) {
            self.results.push(Marked { name, outcomes });
        }
    }

    /// Takes in another version of itself, or gives that back if its tasks differ.
    pub fn merge(&mut self, mut other: Self) -> Option<Self> {
        if other.fingerprint() != self.fingerprint() {
            return Some(other);
        }
        if other.changed > self.changed {
            std::mem::swap(self, &mut other);
        }
        other.results.into_iter().for_each(|Marked { name, outcomes }| self.take(&name, outcomes));
        None
    }
}
