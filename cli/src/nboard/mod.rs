//! `reversi nboard`: the engine over the NBoard protocol, version 2.

mod command;
mod game;
mod inbox;
mod thinker;

use anyhow::Result;
use command::Command;
use game::Game;
use inbox::Inbox;
use thinker::Thinker;

use crate::{output::say, threads::Threads};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let (inbox, mut game) = (Inbox::open(), Game::new());
    let mut thinker = Thinker::new(args.threads.engine(weights)?, &inbox);
    while let Some(command) = inbox.next()? {
        match command {
            Command::Greet => say!("set myname Reversi")?,
            Command::SetDepth(depth) => {
                thinker.depth = depth;
                say!("set myname Reversi{depth}")?;
            }
            Command::SetGame(new) => game = new,
            Command::Move(played) => game.play(played).or_else(complain)?,
            Command::Go => thinker.go(&game)?,
            Command::Hint(lines) => thinker.hint(game.turn(), lines)?,
            Command::Analyze => thinker.analyze(&game)?,
            // The book is fixed, and the protocol asks only for the answer.
            Command::Learn => say!("learned")?,
            Command::Ping(number) => say!("pong {number}")?,
            Command::Quit => break,
            Command::Bad(fault) => complain(fault)?,
        }
    }
    Ok(())
}

/// The protocol has no error message, but its interfaces show the status.
fn complain(fault: anyhow::Error) -> Result<()> {
    say!("status Ignored: {}", format!("{fault:#}").replace(char::is_control, " "))
}
