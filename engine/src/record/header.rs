//! Who played a game, where and when.

use super::note::is_invisible;
use crate::rules::Color;

/// The most characters in a name, an event, a date or the value of any other tag.
pub const LONGEST_TAG: usize = 1000;
/// The most characters in the name of a tag.
const LONGEST_NAME: usize = 64;
/// The most tags that a game has beside the four of [`Tag`].
pub const MOST_EXTRAS: usize = 100;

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
pub struct Header {
    facts: [String; 4],
    extras: Vec<(String, String)>,
    /// Whether something that it was given was past a limit.
    is_cut: bool,
}

impl Header {
    /// One fact.
    pub fn get(&self, tag: Tag) -> &str {
        &self.facts[tag as usize]
    }

    /// Sets one fact. Question marks alone mean that it is unknown.
    pub fn set(&mut self, tag: Tag, text: &str) {
        let line = self.line(text);
        let is_known = line.contains(|letter| !matches!(letter, '?' | '.' | ' '));
        self.facts[tag as usize] = if is_known { line } else { String::new() };
    }

    /// The name and value of each tag of a file that nothing here uses, such as `Round`, in the file's order.
    pub fn extras(&self) -> impl Iterator<Item = (&str, &str)> {
        self.extras.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Keeps such a tag, unless it is empty or here already. A name is made of ASCII letters, digits and `_`.
    pub fn add_extra(&mut self, name: &str, value: &str) {
        let mut letters = name.chars().filter(|&letter| letter.is_ascii_alphanumeric() || letter == '_');
        let extra: (String, _) = (letters.by_ref().take(LONGEST_NAME).collect(), self.line(value));
        if !extra.0.is_empty() && !extra.1.is_empty() && !self.extras.contains(&extra) {
            self.extras.push(extra);
            self.is_cut |= letters.next().is_some() || self.extras.len() > MOST_EXTRAS;
            self.extras.truncate(MOST_EXTRAS);
        }
    }

    /// Whether anything has been cut short or left out since this was last asked.
    pub(crate) fn take_cut(&mut self) -> bool {
        std::mem::take(&mut self.is_cut)
    }

    fn line(&mut self, text: &str) -> String {
        let words = text.split(|letter: char| letter.is_whitespace() || is_invisible(letter));
        let mut spaced = words.filter(|word| !word.is_empty()).flat_map(|word| [' '].into_iter().chain(word.chars()));
        let line: String = spaced.by_ref().take(1 + LONGEST_TAG).collect();
        self.is_cut |= spaced.next().is_some();
        line.trim().into()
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
