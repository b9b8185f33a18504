//! Which games a player sees, and how each went for them.

use std::collections::BTreeMap;

use reversi_board::game::Players;
use reversi_engine::{Color, RuleSet};

use crate::model::{
    meeting::{PATIENCE, SIDES, Via},
    overview::Overview,
    people::PlayerId,
    preferences::{Choices, choices},
    saved::{State, Summary},
};

choices! {
    /// `Decided` is for a game in which neither side is the player's.
    Outcome { Any = "any", Win = "win", Loss = "loss", Draw = "draw", Unfinished = "unfinished", Decided = "decided" }
    Against { Anyone = "anyone", Computer = "computer", People = "people", Study = "study" }
}

impl Against {
    pub fn takes(self, players: Players) -> bool {
        match self {
            Self::Anyone => true,
            Self::Computer => matches!(players, Players::Computer { .. }),
            Self::People => players == Players::Friends,
            Self::Study => players == Players::Study,
        }
    }
}

/// Whose history it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewer {
    /// Their side is taken in a game of theirs.
    pub player: Option<PlayerId>,
    /// Whether the games of the device's other players are left out.
    pub only_own: bool,
    pub first: Option<PlayerId>,
    /// The players of this device.
    pub locals: Vec<PlayerId>,
}

impl Viewer {
    pub fn sees(&self, summary: &Summary) -> bool {
        let is_own = || self.player.is_some_and(|player| summary.belongs_to(player, self.first));
        let is_hidden = self.player.is_some_and(|player| summary.facts.hidden.contains(&player));
        summary.state != State::Unbegun && !is_hidden && (!self.only_own || is_own())
    }

    /// Whether it is a finished game on squares that the viewer sees.
    pub fn has_finished(&self, summary: &Summary) -> bool {
        summary.state.is_over() && summary.rules != RuleSet::Ringo && self.sees(summary)
    }

    /// The kinds of game that the viewer sees, and how many there are of each.
    pub fn kinds<'a>(&self, overview: &'a Overview) -> impl Iterator<Item = (&'a Summary, usize)> {
        overview.kinds.iter().filter(|(kind, _)| self.sees(kind)).map(|(kind, &count)| (kind, count))
    }

    /// The viewer's own side, or else the only side that was played at this device.
    pub fn side(&self, summary: &Summary) -> Option<Color> {
        let seated = summary.facts.meeting.and_then(|meeting| {
            let locals = SIDES.map(|side| meeting.seat(side).is_some_and(|player| self.locals.contains(&player)));
            let only_local = SIDES.into_iter().find(|&side| locals[side as usize] && !locals[!side as usize]);
            self.player.and_then(|player| meeting.side_of(player)).or(only_local)
        });
        seated.or(summary.players.you()).or(summary.mine)
    }

    pub fn outcome(&self, summary: &Summary) -> Outcome {
        match (summary.state.winner(), self.side(summary)) {
            _ if summary.state == State::Drawn => Outcome::Draw,
            (None, _) => Outcome::Unfinished,
            (Some(_), None) => Outcome::Decided,
            (winner, side) if winner == side => Outcome::Win,
            _ => Outcome::Loss,
        }
    }

    /// Whether a game must stay for now: it is live or rated and has yet to be ended here, or the opponent has yet to
    /// hear of its end.
    pub fn is_bound_by(&self, summary: &Summary, now: u64) -> bool {
        let Some(meeting) = summary.facts.meeting else { return false };
        let (is_live, is_recent) = (meeting.via == Via::Live, summary.updated + PATIENCE > now);
        let binds = |side| {
            if summary.state.is_over() {
                is_live && is_recent && meeting.has_news(side)
            } else {
                is_live || meeting.terms.rated
            }
        };
        SIDES
            .into_iter()
            .any(|side| meeting.seat(side).is_some_and(|player| self.locals.contains(&player)) && binds(side))
    }

    /// A rated game leaves only the history of whoever deletes it, so that must be the one who is `playing`.
    pub fn may_delete(&self, summary: &Summary, playing: Option<PlayerId>, now: u64) -> bool {
        let is_own_history = self.player.is_some() && self.player == playing;
        !self.is_bound_by(summary, now) && (is_own_history || !summary.facts.is_rated())
    }

    /// Wins, draws and losses against each level, with Ringo apart.
    pub fn against_levels(&self, overview: &Overview) -> BTreeMap<(bool, u8), [usize; 3]> {
        let mut table = BTreeMap::<_, [usize; 3]>::new();
        for (summary, count) in self.kinds(overview) {
            let column =
                [Outcome::Win, Outcome::Draw, Outcome::Loss].iter().position(|&kind| kind == self.outcome(summary));
            if let (Players::Computer { level, .. }, Some(column)) = (summary.players, column) {
                table.entry((summary.rules == RuleSet::Ringo, level.number())).or_default()[column] += count;
            }
        }
        table
    }
}
