//! The [`Overview`] of the archive's games. The transaction that changes a game changes it too. One that is missing or
//! unreadable is made again from the index.
//!
//! Its head is small, and has the ratings that all but the latest rated games come to. Those games are in a record of
//! their own, which is read only when one of them changes, or the players of the device do.

use std::rc::Rc;

use indexmap::IndexSet;
use reversi_board::game::GameId;
use serde::{Deserialize, Serialize};

use super::{
    Records, Writes,
    index::{Row, pack, unpack},
};
use crate::model::{
    overview::{LATEST, Overview},
    people::PlayerId,
    ratings::{Decision, Ratings},
};

/// Both keys start so.
pub const PREFIX: &str = "digest:";
pub const HEAD: &str = "digest:head";
const EARLIER: &str = "digest:earlier";

#[derive(Serialize, Deserialize)]
struct Head<'a> {
    #[serde(borrow)]
    latest: Vec<Row<'a>>,
    horizon: Option<(u64, u64)>,
    kinds: Vec<(Row<'a>, usize)>,
    /// The players of the device, as `settled` takes them to be.
    locals: Vec<PlayerId>,
    settled: Ratings,
    decisions: Decisions,
}

#[derive(Serialize, Deserialize)]
struct Decisions {
    players: Vec<u64>,
    games: Vec<PackedDecision>,
}

/// The seconds since the one before, the places of its players among all, their ratings, and whether it was drawn.
type PackedDecision = (u64, [usize; 2], Option<[u16; 2]>, bool);

impl Decisions {
    fn of(decisions: &[Decision]) -> Self {
        let (mut players, mut before) = (IndexSet::new(), 0);
        let games = decisions.iter().map(|&Decision { at, players: pair, starts, is_drawn }| {
            let places = pair.map(|player| players.insert_full(player.0).0);
            (at - std::mem::replace(&mut before, at), places, starts, is_drawn)
        });
        Self { games: games.collect(), players: players.into_iter().collect() }
    }

    /// Leaves room for the head's, and for a batch of new ones.
    fn unpacked(self) -> Option<Vec<Decision>> {
        let (mut decisions, mut at) = (Vec::with_capacity(self.games.len() + 2 * LATEST), 0_u64);
        for (later, [first, second], starts, is_drawn) in self.games {
            at = at.checked_add(later)?;
            let players = [*self.players.get(first)?, *self.players.get(second)?].map(PlayerId);
            decisions.push(Decision { at, players, starts, is_drawn });
        }
        Some(decisions)
    }
}

/// The overview is one that has nothing settled. `None` deletes the digest.
pub fn write(overview: Option<Overview>, locals: &[PlayerId]) -> Writes {
    let Some(Overview { latest, horizon, kinds, decisions, .. }) = overview else {
        return vec![(HEAD.into(), None), (EARLIER.into(), None)];
    };
    let (earlier, later) = decisions.split_at(decisions.len().saturating_sub(LATEST));
    let head = Head {
        latest: latest.iter().map(|game| Row::of(game)).collect(),
        horizon: horizon.map(|(updated, id)| (updated, id.0)),
        kinds: kinds.iter().map(|(kind, &count)| (Row::of(kind), count)).collect(),
        locals: locals.into(),
        settled: Ratings::default().after(earlier, locals).thinned(),
        decisions: Decisions::of(later),
    };
    vec![(HEAD.into(), Some(pack(&head))), (EARLIER.into(), Some(pack(&Decisions::of(earlier))))]
}

fn read_head(found: &Records) -> Option<(Overview, Vec<PlayerId>)> {
    let Head { latest, horizon, kinds, locals, settled, decisions } = unpack(found.get(HEAD)?)?;
    let overview = Overview {
        latest: latest.into_iter().map(|row| row.summary().map(Rc::new)).collect::<Option<_>>()?,
        horizon: horizon.map(|(updated, id)| (updated, GameId(id))),
        kinds: kinds.into_iter().map(|(row, count)| Some((row.summary()?, count))).collect::<Option<_>>()?,
        settled,
        decisions: decisions.unpacked()?,
    };
    Some((overview, locals))
}

/// From the head alone, unless that has been settled for other players.
pub fn read_brief(found: &Records, locals: &[PlayerId]) -> Option<Overview> {
    let (overview, then) = read_head(found)?;
    (then == locals || overview.settled == Ratings::default()).then_some(overview)
}

/// With nothing settled.
pub fn read_whole(found: &Records) -> Option<Overview> {
    let (overview, _) = read_head(found)?;
    let mut decisions = unpack::<Decisions>(found.get(EARLIER)?)?.unpacked()?;
    decisions.extend(&overview.decisions);
    Some(Overview { settled: Ratings::default(), decisions, ..overview })
}
