//! The result of a search, as JavaScript gets it.

use reversi_engine::{Analysis, Outcome, Score, internal::ringo};
use serde::Serialize;

use crate::names;

#[derive(Serialize)]
pub struct Found {
    depth: u32,
    nodes: f64,
    lines: Vec<FoundLine>,
}

#[derive(Serialize)]
struct FoundLine {
    r#move: String,
    score: f64,
    kind: &'static str,
    outcome: Option<&'static str>,
    line: Vec<String>,
}

impl Found {
    /// Whether the value of the position is proven.
    pub fn is_exact(&self) -> bool {
        self.lines.first().is_some_and(|line| line.kind == "exact")
    }
}

impl FoundLine {
    fn new(line: Vec<String>, score: f32, kind: &'static str, outcome: Option<Outcome>) -> Self {
        let outcome = outcome.map(|outcome| match outcome {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        });
        // Adding zero turns -0 into 0.
        Self { r#move: line[0].clone(), score: (f64::from(score) * 100.0).round() / 100.0 + 0.0, kind, outcome, line }
    }
}

impl From<Analysis> for Found {
    fn from(Analysis { lines, depth, nodes, .. }: Analysis) -> Self {
        let lines = lines.into_iter().map(|line| {
            let kind = match line.score {
                Score::Book(_) => "book",
                Score::Exact(_) => "exact",
                _ => "estimate",
            };
            FoundLine::new(names(line.moves), line.score.discs(), kind, line.outcome)
        });
        Self { depth, nodes: nodes as f64, lines: lines.collect() }
    }
}

impl From<ringo::Found> for Found {
    fn from(ringo::Found { lines, depth, nodes }: ringo::Found) -> Self {
        let lines = lines.into_iter().map(|line| {
            FoundLine::new(
                names(line.moves),
                line.score,
                if line.outcome.is_some() { "exact" } else { "estimate" },
                line.outcome,
            )
        });
        Self { depth, nodes: nodes as f64, lines: lines.collect() }
    }
}
