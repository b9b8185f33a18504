//! The training pipeline. Its commands are for this project's developers, and may change in any release.

mod book;
mod fit;
mod import;
mod model;
mod ordering;
mod probcut;
mod puzzles;
mod ringo;
mod samples;
mod self_play;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Make samples of finished games, labelled with their results
    Import(import::Args),
    /// Make samples by self-play, labelled by search and exact solves
    SelfPlay(self_play::Args),
    /// Fit weights to samples, and report the error on held-out games
    Fit(fit::Args),
    /// Measure how well shallow searches predict deep ones, and print ProbCut's parameters
    Probcut(probcut::Args),
    /// Fit the weights that order moves near the end of a solve
    Ordering(ordering::Args),
    /// Grow an opening book
    Book(book::Args),
    /// Mine puzzles from self-play, or check them
    Puzzles(puzzles::Args),
    /// Train Ringo's evaluation by self-play
    Ringo(ringo::Args),
    /// Find starts from which Ringo is an even game
    RingoStarts(ringo::starts::Args),
}

pub fn run(command: Command, weights: &[u8]) -> Result<()> {
    match command {
        Command::Import(args) => import::run(&args),
        Command::SelfPlay(args) => self_play::run(&args, weights),
        Command::Fit(args) => fit::run(&args),
        Command::Probcut(args) => probcut::run(&args, weights),
        Command::Ordering(args) => ordering::run(&args, weights),
        Command::Puzzles(args) => puzzles::run(&args, weights),
        Command::Ringo(args) => ringo::run(&args),
        Command::RingoStarts(args) => ringo::starts::run(&args),
        Command::Book(args) => book::run(&args, weights),
    }
}

/// Writes a whole file or none of it, so that a job can be killed at any moment and resumed.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
