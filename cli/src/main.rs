//! The `reversi` command.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod archive;
mod arena;
mod chance;
mod clock;
mod completions;
mod convert;
mod gtp;
mod input;
mod nboard;
mod output;
mod progress;
mod review;
mod solve;
mod threads;
mod train;
mod turns;

use std::{borrow::Cow, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};
use reversi_engine::{
    RuleSet,
    internal::{
        notation::{Written, is_ringo, under},
        record::record_of,
        rules::Rules,
    },
};

use crate::output::say;

const BUILT_IN_WEIGHTS: &[u8] = include_bytes!("../../engine/data/weights.bin");

/// Reversi on the command line
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Use this weights file instead of the built-in one
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Count the ways to play DEPTH moves; a pass counts as a move
    Perft {
        /// How many moves
        depth: u32,
        /// The rule set: standard, classic, boxed or ringo
        #[arg(long, default_value_t)]
        rules: RuleSet,
        /// Start from this position, or from the end of this game
        #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
        from: Option<String>,
    },
    /// Find the best move and exact score of each position in a file
    Solve(solve::Args),
    /// Write the games of a file in another format
    Convert(convert::Args),
    /// Judge every move of the games in a file
    Review(review::Args),
    /// Play over the Go Text Protocol, on standard input and output
    Gtp(gtp::Args),
    /// Play and analyse over the NBoard protocol, on standard input and output
    Nboard(nboard::Args),
    /// Play a match between two engines or levels
    Match(arena::Args),
    /// Print a script that completes commands and flags in a shell
    Completions(completions::Args),
    /// Train the engine (for developers; may change in any release)
    #[command(subcommand)]
    Train(train::Command),
}

fn perft(depth: u32, rules: RuleSet, from: &str) -> Result<u64> {
    Ok(if rules == RuleSet::Ringo || is_ringo(from) {
        reversi_engine::ringo::Position::read_game(from, rules)?.latest().perft(depth)
    } else {
        under(record_of(from.parse()?), rules)?.latest().perft(depth)
    })
}

fn run(cli: Cli) -> Result<()> {
    let weights: Cow<[u8]> = match &cli.weights {
        Some(path) => std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?.into(),
        None => BUILT_IN_WEIGHTS.into(),
    };
    match cli.command {
        Command::Perft { depth, rules, from } => {
            say!("{}", perft(depth, rules, &from.unwrap_or_default()).context("--from cannot be read")?)
        }
        Command::Solve(args) => solve::run(&args, &weights),
        Command::Convert(args) => convert::run(&args),
        Command::Review(args) => review::run(&args, &weights),
        Command::Gtp(args) => gtp::run(&args, &weights),
        Command::Nboard(args) => nboard::run(&args, &weights),
        Command::Match(args) => arena::run(&args, &weights),
        Command::Completions(args) => completions::run(&args, Cli::command()),
        Command::Train(command) => train::run(command, &weights),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<output::Closed>() => ExitCode::SUCCESS,
        Err(error) => {
            output::warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
