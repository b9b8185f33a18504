//! The puzzles, and which one to give next.

use reversi_engine::{Color, Position, RuleSet, Square, internal::rules::Rules};

use crate::model::{
    faults,
    progress::{Progress, PuzzleId},
};

/// The daily puzzle has so many empty squares: worth a moment's thought, and within a learner's reach.
const DAILY_EMPTIES: std::ops::RangeInclusive<usize> = 6..=10;
/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// `None` for one from a link that is not in the collection.
    pub rating: Option<i32>,
    pub themes: Vec<String>,
    /// Best play, for as long as the solver has only one winning move.
    pub line: Vec<Square>,
}

impl Puzzle {
    pub fn id(&self) -> PuzzleId {
        // Stored, so it must never change: the high half of a multiplicative hash of the discs.
        let [black, white] = [Color::Black, Color::White].map(|side| self.position.discs(side).bits());
        (black.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(white).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    }

    /// The parameters that make the element show it, if its line is known.
    pub fn embedded(&self) -> Option<String> {
        let (from, solution) = (self.position.to_string().replace(' ', ""), Position::join(self.line.clone()));
        (!self.line.is_empty()).then(|| format!("from={from}&mode=puzzle&solution={solution}&hints"))
    }

    /// The parameters of its link, which hold the position and so work whatever becomes of the collection.
    pub fn link(&self) -> String {
        let rules = Some(self.position.rules()).filter(|&rules| rules != RuleSet::Standard);
        let rules = rules.map(|rules| format!("&rules={rules}")).unwrap_or_default();
        format!("puzzle=1&from={}{rules}", self.position.to_string().replace(' ', ""))
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Collection(Vec<Puzzle>);

impl Collection {
    /// A line for each puzzle: its position, rating, themes and line, parted by tabs.
    pub fn read(text: &str) -> Self {
        let read = |line: &str| {
            let [position, rating, themes, moves] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            let themes = themes.split(' ').map(Into::into).collect();
            Some(Puzzle {
                position: position.parse().ok()?,
                rating: rating.parse().ok(),
                themes,
                line: Position::split(moves)?,
            })
        };
        Self(text.lines().filter_map(read).collect())
    }

    /// The themes, in alphabetical order of their names.
    pub fn themes(&self) -> Vec<&str> {
        let themes: std::collections::BTreeSet<_> = self.0.iter().flat_map(|puzzle| &puzzle.themes).collect();
        themes.into_iter().map(String::as_str).collect()
    }

    pub fn find(&self, position: Position) -> Puzzle {
        let known = self.0.iter().find(|puzzle| puzzle.position == position).cloned();
        known.unwrap_or(Puzzle { position, rating: None, themes: Vec::new(), line: Vec::new() })
    }

    /// From the parameters of a link.
    pub fn linked(&self, link: &str) -> Puzzle {
        self.find(*faults::open_link(link).0.record.shown())
    }

    /// The same for everyone on one day, and no repeat until all have had their turn.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let mut fit: Vec<_> =
            self.0.iter().filter(|puzzle| DAILY_EMPTIES.contains(&puzzle.position.empty_squares().len())).collect();
        fit.sort_by_key(|puzzle| puzzle.id());
        fit.get((day as usize).checked_rem(fit.len())?).copied()
    }

    /// A missed one whose turn has come, or else a new one near the player's rating, or else the longest unseen.
    /// It depends on nothing but the progress, so a reload shows the same.
    pub fn next(&self, progress: &Progress, theme: Option<&str>) -> Option<&Puzzle> {
        let all =
            || self.0.iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.themes.iter().any(|own| own == theme)));
        let due = progress.due().find_map(|id| all().find(|puzzle| puzzle.id() == id));
        let mut fresh: Vec<_> = all().filter(|puzzle| !progress.tried.contains(&puzzle.id())).collect();
        fresh.sort_by_key(|puzzle| puzzle.rating.unwrap_or_default().abs_diff(progress.rating));
        let near = fresh.into_iter().take(NEAREST).min_by_key(|puzzle| puzzle.id().rotate_left(progress.tries));
        due.or(near).or_else(|| all().nth((progress.tries as usize).checked_rem(all().count())?))
    }
}
