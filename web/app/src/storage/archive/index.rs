//! The summaries of the archive's games, packed in 256 blocks by the first byte of their ids. A hundred thousand are
//! read in a moment, and a change rewrites one small block. A block that is missing or unreadable is made again.

use std::{borrow::Cow, rc::Rc};

use reversi_board::game::{GameId, Players};
use reversi_engine::{
    Level,
    internal::{openings::Opening, rules::SIDES},
};
use serde::{Deserialize, Serialize};

use super::Value;
use crate::{
    model::{
        meeting::{LastWord, Meeting, Round, SideState, Terms, Via},
        people::PlayerId,
        saved::{Facts, State, Summary},
    },
    storage::{GAME_PREFIX, format, game_id},
};

pub const PREFIX: &str = "index:";
/// A block or digest of another layout is unreadable, so raising this is all that a change of either takes, or one of
/// the openings' numbers.
const LAYOUT: u8 = 4;

pub fn block_of(id: GameId) -> u8 {
    id.0.to_be_bytes()[0]
}

pub fn key(block: u8) -> String {
    format!("{PREFIX}{block:02x}")
}

/// How the keys of a block's games start.
pub fn games(block: u8) -> String {
    format!("{GAME_PREFIX}{block:02x}")
}

#[derive(Serialize, Deserialize)]
pub struct Row<'a> {
    id: u64,
    #[serde(borrow)]
    rules: Cow<'a, str>,
    /// The person's side and the computer's level.
    computer: Option<(u8, u8)>,
    is_study: bool,
    names: [&'a str; 2],
    occasion: [&'a str; 2],
    tags: &'a str,
    edited: u64,
    mine: Option<u8>,
    original: Option<u64>,
    owner: Option<u64>,
    star: bool,
    hidden: Vec<u64>,
    meeting: Option<MeetingRow>,
    state: State,
    counts: [usize; 2],
    opening: Option<u8>,
    moves_hash: u32,
    updated: u64,
}

#[derive(Serialize, Deserialize)]
struct MeetingRow {
    via: Via,
    seats: [Option<u64>; 2],
    terms: (bool, u8, Option<Round>),
    side_states: [([u32; 5], Option<LastWord>, Option<u16>); 2],
    unsent: bool,
}

impl From<Meeting> for MeetingRow {
    fn from(Meeting { via, seats, terms: Terms { rated, minutes, round }, side_states, unsent }: Meeting) -> Self {
        let side_state = |SideState { acts, seen, offers, answers, spent, last, rating, proof: _ }| {
            ([acts, seen, offers, answers, spent], last, rating)
        };
        let seats = seats.map(|seat| Some(seat?.0));
        Self { via, seats, terms: (rated, minutes, round), side_states: side_states.map(side_state), unsent }
    }
}

impl From<MeetingRow> for Meeting {
    fn from(MeetingRow { via, seats, terms: (rated, minutes, round), side_states, unsent }: MeetingRow) -> Self {
        let side_state = |([acts, seen, offers, answers, spent], last, rating): ([u32; 5], _, _)| SideState {
            acts,
            seen,
            offers,
            answers,
            spent,
            last,
            rating,
            proof: 0,
        };
        let seats = seats.map(|seat| seat.map(PlayerId));
        Self { via, seats, terms: Terms { rated, minutes, round }, side_states: side_states.map(side_state), unsent }
    }
}

impl<'a> Row<'a> {
    pub fn of(summary: &'a Summary) -> Self {
        Self {
            id: summary.id.0,
            rules: summary.rules.to_string().into(),
            computer: match summary.players {
                Players::Computer { human, level } => Some((human as u8, level.number())),
                Players::Friends | Players::Study => None,
            },
            is_study: summary.players == Players::Study,
            names: summary.names.each_ref().map(String::as_str),
            occasion: summary.occasion.each_ref().map(String::as_str),
            tags: &summary.facts.tags,
            edited: summary.facts.edited,
            mine: summary.mine.map(|side| side as u8),
            original: summary.original.map(|id| id.0),
            owner: summary.facts.owner.map(|player| player.0),
            star: summary.facts.star,
            hidden: summary.facts.hidden.iter().map(|player| player.0).collect(),
            meeting: summary.facts.meeting.map(Into::into),
            state: summary.state,
            counts: summary.counts,
            opening: summary.opening.map(Opening::number),
            moves_hash: summary.moves_hash,
            updated: summary.updated,
        }
    }

    pub fn summary(self) -> Option<Summary> {
        let side = |index: u8| SIDES.get(usize::from(index)).copied();
        let players = match self.computer {
            Some((human, level)) => Players::Computer { human: side(human)?, level: Level::new(level)? },
            None if self.is_study => Players::Study,
            None => Players::Friends,
        };
        let (owner, hidden) = (self.owner.map(PlayerId), self.hidden.into_iter().map(PlayerId).collect());
        Some(Summary {
            id: GameId(self.id),
            rules: self.rules.parse().ok()?,
            players,
            names: self.names.map(Into::into),
            occasion: self.occasion.map(Into::into),
            mine: self.mine.and_then(side),
            original: self.original.map(GameId),
            facts: Facts {
                owner,
                star: self.star,
                meeting: self.meeting.map(Into::into),
                hidden,
                tags: self.tags.into(),
                edited: self.edited,
            },
            state: self.state,
            counts: self.counts,
            opening: self.opening.and_then(Opening::new),
            moves_hash: self.moves_hash,
            updated: self.updated,
        })
    }
}

pub fn pack(value: &impl Serialize) -> Value {
    Value::Bytes(postcard::to_extend(value, vec![LAYOUT]).expect("a vector has room"))
}

pub fn unpack<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    let Value::Bytes(bytes) = value else { return None };
    postcard::from_bytes(bytes.strip_prefix(&[LAYOUT])?).ok()
}

/// Of the readable games among some records.
pub fn summaries<'a>(records: impl Iterator<Item = (&'a String, &'a Value)>) -> Vec<Rc<Summary>> {
    records.filter_map(|(key, value)| format::read_summary(game_id(key)?, value.text()?).ok()).map(Rc::new).collect()
}

pub fn write(summaries: &[Rc<Summary>]) -> Value {
    pack(&summaries.iter().map(|summary| Row::of(summary)).collect::<Vec<_>>())
}

pub fn read(block: &Value) -> Option<Vec<Rc<Summary>>> {
    unpack::<Vec<Row>>(block)?.into_iter().map(|row| row.summary().map(Rc::new)).collect()
}
