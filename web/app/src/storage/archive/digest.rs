//! The [`Overview`] of the archive's games, packed in one record. The transaction that changes a game changes it too.
//! One that is missing or unreadable is made again from the index.

use std::rc::Rc;

use indexmap::IndexSet;
use reversi_board::game::GameId;
use serde::{Deserialize, Serialize};

use super::{
    Records, Value,
    index::{Row, pack, unpack},
};
use crate::model::{overview::Overview, people::PlayerId, ratings::Decision, saved::Summary};

pub const KEY: &str = "digest";

#[derive(Serialize, Deserialize)]
struct Digest<'a> {
    #[serde(borrow)]
    latest: Vec<Row<'a>>,
    horizon: Option<(u64, u64)>,
    kinds: Vec<(Row<'a>, usize)>,
    players: Vec<u64>,
    decisions: Vec<PackedDecision>,
}

/// The seconds since the one before, the places of its players among all, their ratings, and whether it was drawn.
type PackedDecision = (u64, [usize; 2], Option<[u16; 2]>, bool);

pub fn write(Overview { latest, horizon, kinds, decisions }: &Overview) -> Value {
    let (mut players, mut before) = (IndexSet::new(), 0);
    let decisions = decisions.iter().map(|&Decision { at, players: pair, starts, is_drawn }| {
        let places = pair.map(|player| players.insert_full(player.0).0);
        (at - std::mem::replace(&mut before, at), places, starts, is_drawn)
    });
    pack(&Digest {
        latest: latest.iter().map(|game| Row::of(game)).collect(),
        horizon: horizon.map(|(updated, id)| (updated, id.0)),
        kinds: kinds.iter().map(|(kind, &count)| (Row::of(kind), count)).collect(),
        decisions: decisions.collect(),
        players: players.into_iter().collect(),
    })
}

fn read(value: &Value) -> Option<Overview> {
    let Digest { latest, horizon, kinds, players, decisions } = unpack(value)?;
    let (mut decided, mut at) = (Vec::with_capacity(decisions.len()), 0_u64);
    for (later, [first, second], starts, is_drawn) in decisions {
        at = at.checked_add(later)?;
        decided.push(Decision {
            at,
            players: [*players.get(first)?, *players.get(second)?].map(PlayerId),
            starts,
            is_drawn,
        });
    }
    Some(Overview {
        latest: latest.into_iter().map(|row| row.summary().map(Rc::new)).collect::<Option<_>>()?,
        horizon: horizon.map(|(updated, id)| (updated, GameId(id))),
        kinds: kinds.into_iter().map(|(row, count)| Some((row.summary()?, count))).collect::<Option<_>>()?,
        decisions: decided,
    })
}

/// The digest among these records, with `new` games in place of `old` ones.
pub fn updated(found: &Records, old: &[Rc<Summary>], new: &[Rc<Summary>]) -> Option<Overview> {
    let mut overview = old.iter().try_fold(read(found.get(KEY)?)?, |overview, game| overview.without(game))?;
    overview.add(new);
    Some(overview)
}
