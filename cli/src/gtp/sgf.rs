//! The file of `loadsgf`.

use std::path::Path;

use anyhow::{Result, ensure};
use reversi_engine::{
    Color, ParseError, Position, RuleSet,
    internal::{
        notation::{Archive, Parsed},
        record::record_of,
    },
};

use super::syntax;
use crate::{
    input,
    turns::{self, Turn},
};

pub struct Loaded {
    /// The position before each move and pass of the main line, and the last one.
    pub positions: Vec<Position>,
    pub komi: f32,
}

/// The first game of a file.
pub fn load(name: &str) -> Result<Loaded> {
    // Here `-` is a file like any other: standard input carries the commands.
    let text = input::Encoding::default().decode(&input::bytes(&Path::new(".").join(name))?)?;
    let Parsed { header, game } = Archive::from_decoded(&text)?.read(0, None);
    let record = match game {
        Err(ParseError::LongTags(game)) => record_of(game),
        game => game?,
    };
    let (start, moves) = (*record.start(), record.steps().map(|step| step.mv).collect::<Vec<_>>());
    ensure!(start.rules() == RuleSet::Standard, "GTP has no way to name other rules");
    let komi = header.extras().find(|&(name, _)| name == "Komi").map(|(_, komi)| syntax::float(komi.trim()));
    let turns = turns::along(Turn { position: start, side: start.turn().unwrap_or(Color::Black) }, &moves);
    Ok(Loaded { positions: turns.iter().map(|turn| turn.position).collect(), komi: komi.unwrap_or(Ok(0.0))? })
}
