//! What a player's games add up to.

mod findings;
mod graded;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, hash::Hash, rc::Rc};

pub use findings::{FEWEST_GAMES, Finding, Weakness};
pub use graded::{Graded, Stage};
use indexmap::IndexMap;
use reversi_engine::{
    Color, Level,
    internal::{coach::IDEAS, openings::Opening},
};
use reversi_words::names::identity;

use crate::model::saved::Summary;

/// The most points in the plot of accuracy.
const MOST_POINTS: usize = 30;

/// A finished game in which the player had a side.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub game: Rc<Summary>,
    pub side: Color,
    /// `None` until it has been reviewed.
    pub graded: Option<Rc<Graded>>,
}

impl Played {
    /// 0 for a win, 1 for a draw and 2 for a loss.
    fn column(&self) -> usize {
        self.game.state.winner().map_or(1, |winner| if winner == self.side { 0 } else { 2 })
    }

    pub fn opponent(&self) -> Opponent {
        self.game
            .players
            .level_of(!self.side)
            .map_or_else(|| Opponent::Person(self.game.names[!self.side as usize].clone()), Opponent::Computer)
    }

    fn is_lost(&self) -> bool {
        self.column() == 2
    }
}

/// Wins, draws and losses.
pub type Results = [usize; 3];

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Computer(Level),
    /// The name may be empty.
    Person(String),
}

/// The mean accuracy of some games in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// When the last of them was played.
    pub at: u64,
    pub games: usize,
    pub accuracy: u32,
}

/// Over some games, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insights(pub Vec<Played>);

impl Insights {
    pub fn reviewed(&self) -> impl DoubleEndedIterator<Item = (&Played, &Graded)> {
        self.0.iter().filter_map(|played| Some((played, played.graded.as_deref()?)))
    }

    /// The groups with most games first. Each has the latest of its games to name it by.
    fn results_by<K: Hash + Eq>(&self, key: impl Fn(&Played) -> Option<K>) -> Vec<(&Played, Results)> {
        let mut groups = IndexMap::<K, (&Played, Results)>::new();
        for (key, played) in self.0.iter().filter_map(|played| Some((key(played)?, played))) {
            groups.entry(key).or_insert((played, [0; 3])).1[played.column()] += 1;
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|(_, results)| Reverse(results.iter().sum::<usize>()));
        groups
    }

    pub fn by_colour(&self) -> Vec<(Color, Results)> {
        let mut sides: Vec<_> =
            self.results_by(|played| Some(played.side)).into_iter().map(|(one, results)| (one.side, results)).collect();
        sides.sort_by_key(|&(side, _)| side as u8);
        sides
    }

    pub fn by_opening(&self) -> Vec<((Opening, Color), Results)> {
        let key = |played: &Played| Some((played.game.opening?, played.side));
        self.results_by(key).into_iter().filter_map(|(one, results)| Some((key(one)?, results))).collect()
    }

    pub fn by_opponent(&self) -> Vec<(Opponent, Results)> {
        let key = |Played { game, side, .. }: &Played| {
            Some((game.players.level_of(!*side), identity(&game.names[!*side as usize])))
        };
        self.results_by(key).into_iter().map(|(one, results)| (one.opponent(), results)).collect()
    }

    /// The mean of the discs lost in a stage, over the reviewed games that reached it.
    pub fn lost_in(&self, stage: Stage) -> Option<f64> {
        let losses: Vec<_> = self.reviewed().filter_map(|(_, graded)| graded.lost[stage as usize]).collect();
        (!losses.is_empty()).then(|| f64::from(losses.iter().sum::<i32>()) / losses.len() as f64)
    }

    /// The earliest first.
    pub fn accuracy(&self) -> Vec<Point> {
        let games: Vec<_> = self
            .reviewed()
            .rev()
            .filter_map(|(played, graded)| Some((played.game.played_at(), graded.accuracy?)))
            .collect();
        let point = |run: &[(u64, u32)]| {
            let sum = run.iter().map(|&(_, accuracy)| f64::from(accuracy)).sum::<f64>();
            Point { at: run[run.len() - 1].0, games: run.len(), accuracy: (sum / run.len() as f64).round() as u32 }
        };
        games.chunks(games.len().div_ceil(MOST_POINTS).max(1)).map(point).collect()
    }

    /// The games in which the player had a proven win.
    pub fn won_endings(&self) -> Self {
        Self(self.reviewed().filter(|(_, graded)| graded.had_won_ending).map(|(played, _)| played.clone()).collect())
    }

    pub fn results(&self) -> Results {
        self.results_by(|_| Some(())).first().map_or([0; 3], |&(_, results)| results)
    }

    pub fn losses(&self) -> Vec<Played> {
        self.0.iter().filter(|played| played.is_lost()).cloned().collect()
    }

    /// Each idea that mistakes have gone against, and how many have, the commonest first.
    pub fn ideas(&self) -> Vec<(&'static str, usize)> {
        let count = |idea| self.reviewed().map(|(_, graded)| graded.count(idea)).sum::<usize>();
        let mut ideas: Vec<_> =
            IDEAS.into_iter().map(|idea| (idea, count(idea))).filter(|&(_, count)| count > 0).collect();
        ideas.sort_by_key(|&(_, count)| Reverse(count));
        ideas
    }
}
