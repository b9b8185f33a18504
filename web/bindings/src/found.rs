//! The result of a search, as a page or the package gets it.

use reversi_engine::{Analysis, Outcome, Score, ringo};
use reversi_protocol::{self as protocol, Found, Kind, Line};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Failure, names, to_js};

fn line(line: Vec<String>, score: f32, kind: Kind, outcome: Option<Outcome>) -> Line {
    let outcome = outcome.map(|outcome| match outcome {
        Outcome::Win => protocol::Outcome::Win,
        Outcome::Draw => protocol::Outcome::Draw,
        Outcome::Loss => protocol::Outcome::Loss,
    });
    // Adding zero turns -0 into 0.
    Line { r#move: line[0].clone(), score: (f64::from(score) * 100.0).round() / 100.0 + 0.0, kind, outcome, line }
}

pub fn of_reversi(Analysis { lines, depth, nodes, .. }: Analysis) -> Found {
    let lines = lines.into_iter().map(|found| {
        let kind = match found.score {
            Score::Book(_) => Kind::Book,
            Score::Exact(_) => Kind::Exact,
            _ => Kind::Estimate,
        };
        line(names(found.moves), found.score.discs(), kind, found.outcome)
    });
    Found { depth, nodes: nodes as f64, lines: lines.collect() }
}

pub fn of_ringo(ringo::Analysis { lines, depth, nodes, .. }: ringo::Analysis) -> Found {
    let lines = lines.into_iter().map(|found| {
        let kind = if found.outcome.is_some() { Kind::Exact } else { Kind::Estimate };
        line(names(found.moves), found.score, kind, found.outcome)
    });
    Found { depth, nodes: nodes as f64, lines: lines.collect() }
}

/// The package's `SearchResult`, which repeats the fields of its best line.
pub fn search_result(found: &Found) -> Result<JsValue, Failure> {
    #[derive(Serialize)]
    struct SearchResult<'a> {
        #[serde(flatten)]
        best: &'a Line,
        #[serde(flatten)]
        found: &'a Found,
    }
    to_js(&SearchResult { best: &found.lines[0], found })
}
