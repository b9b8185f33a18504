//! The puzzles, and which one to give next.

use reversi_board::{text, words::Text};
use reversi_engine::{
    Color, Position, RuleSet, Square,
    internal::{record::Record, rules::Rules},
};

use crate::model::{
    faults,
    progress::{Progress, PuzzleId},
};

/// The daily puzzle has so many empty squares: worth a moment's thought, and within a learner's reach.
const DAILY_EMPTIES: std::ops::RangeInclusive<usize> = 6..=10;
/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 12;
/// With more squares empty, solving every move would keep the player waiting.
pub const MOST_EMPTIES: usize = 20;
/// The theme of the puzzles for a child's first day.
pub const STARTER: &str = "starter";
/// Below this rating, a player's practice is topped up with those.
const NOVICE: i32 = 600;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// `None` for one from a link that is not in the collection.
    pub rating: Option<i32>,
    pub themes: Vec<String>,
    /// Best play, for as long as the solver has only one winning move.
    pub line: Vec<Square>,
    /// Whether it is played out to a win. Any other asks for one move.
    pub is_ending: bool,
    /// What its move achieves: a kind, a square and a count.
    why: String,
}

impl Puzzle {
    pub fn start(&self) -> Record<Position> {
        Record::new(self.position)
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        self.themes.iter().any(|own| own == theme)
    }

    /// The sentence that explains it afterwards.
    pub fn explanation(&self) -> Option<Text> {
        let [kind, square, count] = self.why.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(text!(
            "puzzle-why",
            kind = kind,
            played = *self.line.first()?,
            square = square,
            count = count.parse::<i32>().ok()?
        ))
    }

    /// What to ask, where only the first move is wanted.
    pub fn question(&self) -> Text {
        let kind = match self.why.split(' ').next() {
            Some(kind) if self.has_theme(STARTER) => kind,
            _ if self.is_ending => "win",
            _ => "best",
        };
        text!("puzzle-question", kind = kind)
    }

    /// The same, with who is to move.
    pub fn task(&self) -> Text {
        text!("task", side = self.position.turn().unwrap_or(Color::Black), question = self.question())
    }

    /// Counts an outcome, if it is one of the collection's.
    pub fn record(&self, progress: &mut Progress, is_solved: bool) {
        let Some(rating) = self.rating else { return };
        for theme in self.themes.iter().filter(|_| !progress.tried.contains(&self.id())) {
            let [tried, missed] = progress.themes.entry(theme.clone()).or_default();
            (*tried, *missed) = (tried.saturating_add(1), missed.saturating_add((!is_solved).into()));
        }
        progress.try_puzzle(self.id(), rating, is_solved);
    }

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
    /// A line for each puzzle: its position, rating, themes, line, explanation, and `end` for an ending, parted by tabs.
    pub fn read(text: &str) -> Self {
        let read = |line: &str| {
            let [position, rating, themes, moves, why, kind] = line.split('\t').collect::<Vec<_>>()[..] else {
                return None;
            };
            let themes = themes.split(' ').map(Into::into).collect();
            Some(Puzzle {
                position: position.parse().ok()?,
                rating: rating.parse().ok(),
                themes,
                line: Position::split(moves)?,
                is_ending: kind == "end",
                why: why.into(),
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
        // The start is what is left of a damaged link, and is refused as an ending.
        let is_ending = position.empty_squares().len() <= MOST_EMPTIES
            || position.turn().is_none()
            || position == Position::start();
        known.unwrap_or(Puzzle {
            position,
            rating: None,
            themes: Vec::new(),
            line: Vec::new(),
            is_ending,
            why: String::new(),
        })
    }

    pub fn with_id(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id() == id)
    }

    /// Those of a theme, the easiest first.
    pub fn of_theme(&self, theme: &str) -> Vec<&Puzzle> {
        let mut puzzles: Vec<_> = self.0.iter().filter(|puzzle| puzzle.has_theme(theme)).collect();
        puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.id()));
        puzzles
    }

    /// The theme with the largest share of misses, where each of the player's mistakes against one of these `ideas` is
    /// a miss too. Themes that are level take turns by the day.
    pub fn weakest_theme(&self, progress: &Progress, ideas: &[&str], day: u32) -> &str {
        let theme_of = |idea| match idea {
            "beside-corner" => "corner",
            "frontier" => "quiet",
            "reserve" => "tempo",
            idea => idea,
        };
        let weakness = |theme: &&str| {
            let [tried, missed] = progress.themes.get(*theme).copied().unwrap_or_default().map(u64::from);
            let mistakes = ideas.iter().filter(|&&idea| theme_of(idea) == *theme).count() as u64;
            1000 * (missed + mistakes + 1) / (tried + mistakes + 3)
        };
        let mut themes = self.themes();
        themes.retain(|&theme| theme != "opening" && (theme == STARTER) == (progress.rating < NOVICE));
        let turn = (day as usize).checked_rem(themes.len()).unwrap_or(0);
        themes.rotate_left(turn);
        themes.into_iter().max_by_key(weakness).unwrap_or_default()
    }

    /// New puzzles near the player's rating, those of the weakest theme first.
    pub fn for_practice(&self, progress: &Progress, ideas: &[&str], day: u32) -> Vec<&Puzzle> {
        /// A puzzle of another theme is given sooner than one that is so much further from the player's rating.
        const OFF_THEME: u32 = 300;
        let theme = self.weakest_theme(progress, ideas, day);
        let mut fresh: Vec<_> = self.0.iter().filter(|puzzle| !progress.tried.contains(&puzzle.id())).collect();
        fresh.sort_by_cached_key(|puzzle| {
            let distance = puzzle.rating.unwrap_or_default().abs_diff(progress.rating);
            (distance.saturating_add(if puzzle.has_theme(theme) { 0 } else { OFF_THEME }), puzzle.id())
        });
        fresh
    }

    /// From the parameters of a link.
    pub fn linked(&self, link: &str) -> Puzzle {
        self.find(*faults::open_link(link).0.record.shown())
    }

    /// The same for everyone on one day, and no repeat until all have had their turn.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let mut fit: Vec<_> = self
            .0
            .iter()
            .filter(|puzzle| puzzle.is_ending && DAILY_EMPTIES.contains(&puzzle.position.empty_squares().len()))
            .collect();
        fit.sort_by_key(|puzzle| puzzle.id());
        fit.get((day as usize).checked_rem(fit.len())?).copied()
    }

    /// A missed one whose turn has come, or else a new one near the player's rating, or else the longest unseen.
    /// It depends on nothing but the progress, so a reload shows the same.
    pub fn next(&self, progress: &Progress, theme: Option<&str>) -> Option<&Puzzle> {
        let all = || self.0.iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.has_theme(theme)));
        let due = progress.due().find_map(|id| all().find(|puzzle| puzzle.id() == id));
        let mut fresh: Vec<_> = all().filter(|puzzle| !progress.tried.contains(&puzzle.id())).collect();
        fresh.sort_by_key(|puzzle| puzzle.rating.unwrap_or_default().abs_diff(progress.rating));
        let near = fresh.into_iter().take(NEAREST).min_by_key(|puzzle| puzzle.id().rotate_left(progress.tries));
        due.or(near).or_else(|| all().nth((progress.tries as usize).checked_rem(all().count())?))
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// As the build joins the files.
    pub fn collection() -> Collection {
        let positions = include_str!("../../puzzles/puzzles.obf").lines().map(|line| line.split(';').next().unwrap());
        let endings = positions.zip(include_str!("../../puzzles/puzzles.tsv").lines().skip(1));
        let endings = endings.map(|(position, row)| format!("{position}\t{row}\tend\n"));
        let moves = include_str!("../../puzzles/moves.tsv").lines().skip(1).map(|row| format!("{row}\t\n"));
        Collection::read(&endings.chain(moves).collect::<String>())
    }

    #[test]
    fn each_of_1500_puzzles_has_an_id_and_an_explanation_and_the_starters_are_the_easiest() {
        let all = collection();
        let ids: std::collections::BTreeSet<_> =
            all.0.iter().filter(|puzzle| puzzle.explanation().is_some()).map(Puzzle::id).collect();
        assert!(ids.len() == all.0.len() && ids.len() >= 1500);
        let (starters, others): (Vec<_>, Vec<_>) = all.0.iter().partition(|puzzle| puzzle.has_theme(STARTER));
        assert!(
            starters.len() == 60
                && starters.iter().map(|puzzle| puzzle.rating).max() < others.iter().map(|puzzle| puzzle.rating).min()
        );
    }

    #[test]
    fn the_weakest_theme_follows_missed_puzzles_and_mistakes() {
        let (all, mut progress) = (collection(), Progress::default());
        assert_eq!(all.weakest_theme(&progress, &["frontier"], 1), "quiet");
        all.of_theme("wedge")[45..47].iter().for_each(|puzzle| puzzle.record(&mut progress, false));
        assert_eq!(all.weakest_theme(&progress, &["frontier"], 1), "wedge");
        assert!(all.for_practice(&progress, &[], 1)[0].has_theme("wedge"));
        progress.rating = NOVICE - 1;
        assert_eq!(all.weakest_theme(&progress, &[], 1), STARTER);
    }
}
