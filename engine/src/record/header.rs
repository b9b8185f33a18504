//! Who played a game, where and when.

use super::note::is_invisible;
use crate::rules::Color;

/// The most characters kept of a name, an event or a date.
const LONGEST: usize = 100;

/// One fact of a [`Header`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// Black's name.
    Black,
    /// White's name.
    White,
    /// The tournament or site.
    Event,
    /// The date, as the file gave it.
    Date,
}

impl Tag {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Black, Self::White, Self::Event, Self::Date];

    /// The tag for a side's name.
    pub fn of(side: Color) -> Self {
        if side == Color::Black { Self::Black } else { Self::White }
    }
}

/// The facts about a game that are not its moves. Each is one line of plain text, empty if it is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header([String; 4]);

impl Header {
    /// One fact.
    pub fn get(&self, tag: Tag) -> &str {
        &self.0[tag as usize]
    }

    /// Sets one fact. Question marks alone mean that it is unknown.
    pub fn set(&mut self, tag: Tag, text: &str) {
        let words = text.split(|letter: char| letter.is_whitespace() || is_invisible(letter));
        let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
        let line: String = spaced.take(LONGEST).collect();
        let is_known = line.contains(|letter| !matches!(letter, '?' | '.' | ' '));
        self.0[tag as usize] = if is_known { line.trim_end().into() } else { String::new() };
    }

    /// The facts that are known.
    pub fn iter(&self) -> impl Iterator<Item = (Tag, &str)> {
        Tag::ALL.into_iter().map(|tag| (tag, self.get(tag))).filter(|(_, text)| !text.is_empty())
    }
}

impl<T: AsRef<str>> FromIterator<T> for Header {
    /// The facts in the order of [`Tag::ALL`].
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let mut header = Self::default();
        Tag::ALL.into_iter().zip(texts).for_each(|(tag, text)| header.set(tag, text.as_ref()));
        header
    }
}
