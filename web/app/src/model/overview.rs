//! All that a first page, totals and ratings need to know of a career. It is small however many games there are, and is
//! brought up to date from the games that have changed.

use std::{cmp::Reverse, rc::Rc};

use indexmap::IndexMap;
use reversi_board::game::GameId;

use crate::model::{
    meeting::{Duel, PATIENCE},
    people::PlayerId,
    ratings::{Decision, Ratings},
    saved::Summary,
};

/// How many of the latest games are kept.
pub const LATEST: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// Every game later than the horizon, the latest first.
    pub latest: Vec<Rc<Summary>>,
    /// The [recency](Summary::recency) of the latest game that has been left out of those, if any has.
    pub horizon: Option<(u64, GameId)>,
    /// How many games there are of each [kind](Summary::kind).
    pub kinds: IndexMap<Summary, usize>,
    /// What the games before `decisions` have come to, if those are left out.
    pub settled: Ratings,
    /// The earliest first.
    pub decisions: Vec<Decision>,
}

impl Overview {
    pub fn of(games: &[Rc<Summary>]) -> Self {
        let mut overview = Self::default();
        overview.add(games);
        overview
    }

    pub fn add(&mut self, games: &[Rc<Summary>]) {
        games.iter().for_each(|game| *self.kinds.entry(game.kind()).or_default() += 1);
        let known = self.decisions.len();
        self.decisions.extend(games.iter().filter_map(|game| Decision::of(game)));
        // Mostly the new ones are the latest, and the rest need not be looked at.
        if !self.decisions[known.saturating_sub(1)..].is_sorted() {
            self.decisions.sort();
        }
        self.latest.extend(games.iter().filter(|game| Some(game.recency()) > self.horizon).cloned());
        self.latest.sort_by_key(|game| Reverse(game.recency()));
        self.horizon = self.latest.get(LATEST).map(|game| game.recency()).or(self.horizon);
        self.latest.truncate(LATEST);
    }

    pub fn ratings(&self, locals: &[PlayerId]) -> Ratings {
        self.settled.clone().after(&self.decisions, locals)
    }

    /// With `new` games in place of `old` ones. `None` if it does not count an old one, or a new one is decided before
    /// what is settled.
    pub fn updated(self, old: &[Rc<Summary>], new: &[Rc<Summary>]) -> Option<Self> {
        let first_open = self.decisions.first().copied().filter(|_| self.settled != Ratings::default());
        new.iter().filter_map(|game| Decision::of(game)).all(|decision| Some(decision) >= first_open).then_some(())?;
        let mut overview = old.iter().try_fold(self, |overview, game| overview.without(game))?;
        overview.add(new);
        Some(overview)
    }

    /// The latest game of each championship whose next round nobody has begun or given up, for 30 days.
    pub fn between_rounds(&self, now: u64) -> impl Iterator<Item = &Rc<Summary>> {
        self.latest.iter().take_while(move |game| game.updated + PATIENCE > now).filter(|game| {
            let has_next = game.state.is_over() && game.facts.meeting.is_some_and(|meeting| meeting.has_next_round());
            has_next && !self.latest.iter().any(|next| next.id == Duel::id_after(game.id))
        })
    }

    fn without(mut self, game: &Summary) -> Option<Self> {
        let count = self.kinds.swap_remove(&game.kind())?;
        self.kinds.extend((count > 1).then(|| (game.kind(), count - 1)));
        if let Some(decision) = Decision::of(game) {
            self.decisions.remove(self.decisions.binary_search(&decision).ok()?);
        }
        self.latest.retain(|other| other.id != game.id);
        Some(self)
    }
}
