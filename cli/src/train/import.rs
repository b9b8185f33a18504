//! First samples from finished games. Their labels are noisy, but a better start than no knowledge at all.

use std::path::PathBuf;

use anyhow::Result;
use reversi_engine::internal::record::record_of;

use super::samples::{self, Sample};
use crate::{input, output::say};

#[derive(clap::Args)]
pub struct Args {
    /// Transcripts, one a line
    games: PathBuf,
    /// The samples file to write
    #[arg(long)]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut samples = Vec::new();
    for (number, game) in (0..).zip(input::games(&args.games)?) {
        let end = game.position();
        if end.turn().is_none() {
            let margin = |side| 2.0 * end.score(side) as f32 - 64.0;
            samples.extend(record_of(game).steps().map(|step| Sample::new(step.before, margin(step.side), number)));
        }
    }
    samples::write(&args.out, &samples)?;
    say!("{} samples", samples.len())
}
