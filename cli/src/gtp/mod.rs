//! `reversi gtp`: the engine over the Go Text Protocol, version 2, as Reversi programs such as GRhino speak it.

mod clocks;
mod session;
mod sgf;
mod syntax;

use std::{
    io::{BufRead, stdin},
    time::Duration,
};

use anyhow::{Context, Result};
use reversi_engine::{Level, SearchOptions};
use session::Session;

use crate::{output::say, threads::Threads};

#[derive(clap::Args)]
pub struct Args {
    /// Play as this level, from 0 to 10 [default: 10, unless there is a time or a clock]
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// Think at most this long on a move
    #[arg(long, value_name = "MILLISECONDS")]
    time_ms: Option<u64>,
    /// Do not use the opening book
    #[arg(long)]
    no_book: bool,
    /// Decides among book moves, and a level's mistakes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

/// Reads a level's number.
pub fn level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::new).context("a level is a number from 0 to 10")
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let mut options = SearchOptions::default();
    (options.level, options.time) = (args.level, args.time_ms.map(Duration::from_millis));
    (options.book, options.seed) = (!args.no_book, args.seed);
    let mut session = Session::new(args.threads.engine(weights)?, options);

    for line in stdin().lock().split(b'\n') {
        let line = syntax::preprocess(&line?);
        let Some((id, mut command)) = syntax::split(&line) else { continue };
        // The name of a file keeps its case, so the line cannot be lowered as a whole.
        let name = command.first().map(|name| name.to_ascii_lowercase());
        command.splice(..command.len().min(1), name.as_deref());
        match session.answer(&command) {
            Ok(answer) => say!("={id} {answer}\n")?,
            Err(error) => say!("?{id} {error}\n")?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}
