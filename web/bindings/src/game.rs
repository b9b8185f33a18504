//! Games, of any rule set.

use std::collections::BTreeMap;

use reversi_engine::{
    Color, RuleSet,
    internal::{
        notation::{Written, is_ringo, under},
        record::{Ending, Record, record_of},
        ringo::{self, Cell},
        rules::{Rules, SIDES},
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{names, to_js};

#[derive(Serialize)]
struct GameResult {
    winner: Option<&'static str>,
    reason: &'static str,
    discs: BTreeMap<&'static str, u32>,
    score: BTreeMap<&'static str, u32>,
}

enum Kind {
    Reversi(Record<reversi_engine::Position>),
    Ringo(Record<ringo::Position>),
}

/// Runs the same code on either kind of record.
macro_rules! either {
    ($kind:expr, |$record:ident| $body:expr) => {
        match $kind {
            Kind::Reversi($record) => $body,
            Kind::Ringo($record) => $body,
        }
    };
}

fn sides<P: Rules>(_: &Record<P>) -> [&'static str; 2] {
    P::SIDES
}

fn play<P: Rules>(record: &mut Record<P>, name: &str) -> Result<(), JsError> {
    let refusal = |why: &dyn std::error::Error| JsError::new(&format!("cannot play \"{name:.12}\": {why}"));
    let mv = name.trim().parse().map_err(|why| refusal(&why))?;
    record.play(mv).map_err(|why| refusal(&why))
}

/// In a tournament, a game that is not decided on the board counts 64 to 0, or 32 each.
fn result<P: Rules>(record: &Record<P>) -> Option<GameResult> {
    let (end, winner, reason) = (record.latest(), record.winner(), record.reason()?);
    let is_awarded = record.ending() != Some(Ending::PlayedOut) && end.rule_set() == RuleSet::Standard;
    let awarded = |side| winner.map_or(32, |winner| if winner == side { 64 } else { 0 });
    Some(GameResult {
        winner: winner.map(P::side_name),
        reason,
        discs: SIDES.map(|side| (P::side_name(side), end.count(side) as u32)).into(),
        score: SIDES.map(|side| (P::side_name(side), if is_awarded { awarded(side) } else { end.points(side) })).into(),
    })
}

/// The 48 cells from a1 to h6, and then the castle's two places.
fn ringo_cells(position: &ringo::Position) -> String {
    let cells = (1..=6).flat_map(|ring| (0..8).filter_map(move |sector| Cell::new(sector, ring)));
    let inside = position.pieces(Color::Black).filter(|&cell| cell == Cell::CASTLE).count();
    let sides =
        cells.map(|cell| position.piece(cell)).chain((0..2).map(|place| (place < inside).then_some(Color::Black)));
    sides.map(|side| side.map_or('-', |side| ['X', 'O'][side as usize])).collect()
}

#[wasm_bindgen]
pub struct Game(Kind);

#[wasm_bindgen]
impl Game {
    pub fn parse(text: &str, rules: &str) -> Result<Game, JsError> {
        let rules: RuleSet = rules.parse()?;
        let has_own_rules =
            reversi_engine::internal::notation::find_link(text).is_some_and(|link| link.contains("rules="));
        Ok(Self(if is_ringo(text) || (rules == RuleSet::Ringo && !has_own_rules) {
            Kind::Ringo(ringo::Position::read_game(text, RuleSet::Ringo)?)
        } else {
            Kind::Reversi(under(record_of(text.parse()?), if has_own_rules { RuleSet::Standard } else { rules })?)
        }))
    }

    pub fn rules(&self) -> String {
        either!(&self.0, |record| record.start().rule_set().to_string())
    }

    pub fn sides(&self) -> Vec<String> {
        names(either!(&self.0, |record| sides(record)))
    }

    pub fn board(&self) -> String {
        match &self.0 {
            Kind::Reversi(record) => record.latest().cells(),
            Kind::Ringo(record) => ringo_cells(record.latest()),
        }
    }

    pub fn position(&self) -> String {
        either!(&self.0, |record| record.latest().to_string())
    }

    /// The position with all that a search must know.
    pub fn state(&self) -> String {
        either!(&self.0, |record| record.latest().state())
    }

    pub fn turn(&self) -> Option<String> {
        either!(&self.0, |record| Rules::turn(record.latest()).map(|side| sides(record)[side as usize].into()))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        either!(&self.0, |record| names(record.latest().moves()))
    }

    pub fn play(&mut self, name: &str) -> Result<(), JsError> {
        either!(&mut self.0, |record| {
            record.look_at(usize::MAX);
            play(record, name)
        })
    }

    pub fn undo(&mut self) -> Option<String> {
        either!(&mut self.0, |record| {
            let last = record.steps().last()?.mv;
            record.resume_at(record.played() - 1);
            Some(last.to_string())
        })
    }

    pub fn result(&self) -> Result<JsValue, JsError> {
        to_js(&either!(&self.0, |record| result(record)))
    }

    pub fn transcript(&self) -> String {
        either!(&self.0, |record| record.transcript())
    }

    pub fn perft(&self, depth: u32) -> f64 {
        either!(&self.0, |record| record.latest().perft(depth)) as f64
    }
}
