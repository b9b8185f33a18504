//! The few things in a player's games that are worth a sentence. Each must stand out from chance.

use std::cmp::Reverse;

use reversi_engine::{Color, internal::openings::Opening};

use super::{Graded, Insights, Played, Results, Stage};
use crate::model::{preferences::Choices, progress::lesson_on};

/// Nothing is claimed of fewer games.
pub const FEWEST_GAMES: usize = 10;
/// A habit shows in at least so many games.
const FEWEST_CASES: usize = 4;
/// By how many standard errors a difference must stand out.
const CLEAR: f64 = 2.0;
/// The same for the worst of many openings, one of which is likely to look bad by chance.
const CLEAR_OF_MANY: f64 = 2.8;
const MOST_FINDINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weakness {
    /// So many games were lost, of so many with a proven win.
    ThrownEndings(usize, usize),
    /// The player's percentage of the points in it, and in the other games.
    Opening(Opening, Color, [u32; 2]),
    /// So many mistakes went against it.
    Idea(&'static str, usize),
    /// The discs that it costs a game.
    Stage(Stage, u32),
    /// The percentage of the points with this colour, and with the other.
    Colour(Color, [u32; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub weakness: Weakness,
    /// Those that show it, the clearest first.
    pub games: Vec<Played>,
}

impl Weakness {
    /// The id of the lesson that helps.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Idea(idea, _) => lesson_on(idea),
            Self::ThrownEndings(..) => "counting",
            Self::Stage(Stage::End, _) | Self::Colour(Color::White, _) => "parity",
            Self::Stage(Stage::Middle, _) => "mobility",
            Self::Colour(Color::Black, _) => "tempo",
            Self::Stage(Stage::Opening, _) | Self::Opening(..) => "centre",
        }
    }
}

/// How many standard errors a group's share of the points lies below that of the other games, and both percentages.
fn shortfall(group: Results, all: Results) -> Option<(f64, [u32; 2])> {
    let rest = [0, 1, 2].map(|column| all[column] - group[column]);
    let size = |results: Results| results.iter().sum::<usize>() as f64;
    let share = |results: Results| (results[0] as f64 + results[1] as f64 / 2.0) / size(results);
    let error = (share(all) * (1.0 - share(all)) * (1.0 / size(group) + 1.0 / size(rest))).sqrt();
    let has_enough = size(group).min(size(rest)) >= FEWEST_GAMES as f64 && error > 0.0;
    has_enough.then(|| {
        ((share(rest) - share(group)) / error, [group, rest].map(|results| (100.0 * share(results)).round() as u32))
    })
}

impl Insights {
    /// Those that cost whole games come first.
    pub fn findings(&self) -> Vec<Finding> {
        let all =
            [self.thrown_endings(), self.weak_opening(), self.commonest_idea(), self.weak_stage(), self.weak_colour()];
        all.into_iter().flatten().take(MOST_FINDINGS).collect()
    }

    fn thrown_endings(&self) -> Option<Finding> {
        let won = self.won_endings();
        let (games, chances) = (won.losses(), won.0.len());
        let is_habit = chances >= FEWEST_GAMES && games.len() >= FEWEST_CASES && 5 * games.len() >= chances;
        is_habit.then_some(Finding { weakness: Weakness::ThrownEndings(games.len(), chances), games })
    }

    fn losses_where(&self, is_such: impl Fn(&Played) -> bool) -> Vec<Played> {
        self.losses().into_iter().filter(is_such).collect()
    }

    fn weak_opening(&self) -> Option<Finding> {
        // Beside the player's other games with that colour, so that a weak colour does not pass for a weak opening.
        let colours = self.by_colour();
        let of_colour = |side| colours.iter().find(|&&(own, _)| own == side).map(|&(_, results)| results);
        let measured = self
            .by_opening()
            .into_iter()
            .filter_map(|(key, results)| Some((key, shortfall(results, of_colour(key.1)?)?)));
        let ((opening, side), (_, shares)) =
            measured.filter(|(_, (gap, _))| *gap >= CLEAR_OF_MANY).max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
        let games = self.losses_where(|played| (played.game.opening, played.side) == (Some(opening), side));
        Some(Finding { weakness: Weakness::Opening(opening, side, shares), games })
    }

    fn weak_colour(&self) -> Option<Finding> {
        self.by_colour().into_iter().find_map(|(side, results)| {
            let (_, shares) = shortfall(results, self.results()).filter(|&(gap, _)| gap >= CLEAR)?;
            Some(Finding {
                weakness: Weakness::Colour(side, shares),
                games: self.losses_where(|played| played.side == side),
            })
        })
    }

    /// The reviewed games that have some of a thing, those with most first.
    fn with_most(&self, amount: impl Fn(&Graded) -> usize) -> Vec<Played> {
        let mut games: Vec<_> = self.reviewed().filter(|(_, graded)| amount(graded) > 0).collect();
        games.sort_by_key(|(_, graded)| Reverse(amount(graded)));
        games.into_iter().map(|(played, _)| played.clone()).collect()
    }

    fn commonest_idea(&self) -> Option<Finding> {
        let &(idea, count) = self.ideas().first().filter(|_| self.reviewed().count() >= FEWEST_GAMES)?;
        let games = self.with_most(|graded| graded.count(idea));
        (games.len() >= FEWEST_CASES).then_some(Finding { weakness: Weakness::Idea(idea, count), games })
    }

    /// The stage that costs more than each of the others, game by game.
    fn weak_stage(&self) -> Option<Finding> {
        let costs_more = |stage: Stage, other: Stage| {
            let gap = |graded: &Graded| Some(f64::from(graded.lost[stage as usize]? - graded.lost[other as usize]?));
            let gaps: Vec<_> = self.reviewed().filter_map(|(_, graded)| gap(graded)).collect();
            let count = gaps.len() as f64;
            let mean = gaps.iter().sum::<f64>() / count;
            let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0);
            gaps.len() >= FEWEST_GAMES && mean > CLEAR * (variance / count).sqrt()
        };
        let stages = || Stage::ALL.iter().map(|&(stage, _)| stage);
        let stage = stages().find(|&stage| stages().all(|other| other == stage || costs_more(stage, other)))?;
        let games = self.with_most(|graded| graded.lost[stage as usize].unwrap_or(0) as usize);
        let discs = self.lost_in(stage)?.round() as u32;
        (discs > 0).then_some(Finding { weakness: Weakness::Stage(stage, discs), games })
    }
}
