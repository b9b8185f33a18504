//! The lines that an NBoard interface sends.

use anyhow::{Context, Error, Result, ensure};

use super::game::{Game, Move};

pub enum Command {
    Greet,
    SetDepth(u32),
    SetGame(Game),
    Move(Move),
    Go,
    Hint(usize),
    Analyze,
    Learn,
    Ping(i64),
    Quit,
    /// A known command whose argument cannot be used.
    Bad(Error),
}

impl Command {
    /// `None` for a line that asks for nothing. The protocol has an engine ignore the commands it does not know.
    pub fn read(line: &str) -> Option<Self> {
        let (name, argument) = first_word(line);
        let command = match (name, first_word(argument)) {
            ("nboard", _) => greeting(argument),
            ("set", ("depth", depth)) => count(depth, "a depth").map(|depth| Self::SetDepth(depth.min(60))),
            ("set", ("game", text)) => Game::read(text).map(Self::SetGame).context("the game cannot be read"),
            // Contempt weighs the drawn lines of a book, and ours marks none.
            ("set", ("contempt", _)) => return None,
            ("move", _) => argument.parse().map(Self::Move),
            ("go", _) => Ok(Self::Go),
            ("hint", _) => count(argument, "the number of hints").map(|lines| Self::Hint(lines as usize)),
            ("analyze", _) => Ok(Self::Analyze),
            ("learn", _) => Ok(Self::Learn),
            ("ping", _) => argument.parse().ok().map(Self::Ping).context("a ping needs a number"),
            ("quit", _) => Ok(Self::Quit),
            _ => return None,
        };
        Some(command.unwrap_or_else(Self::Bad))
    }

    /// Whether it ends the searches that were asked for before it.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::Ping(_) | Self::Quit)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn greeting(version: &str) -> Result<Command> {
    ensure!(version == "2", "this engine speaks version 2 of the protocol");
    Ok(Command::Greet)
}

fn count(text: &str, what: &str) -> Result<u32> {
    text.parse().ok().filter(|&count| count > 0).with_context(|| format!("{what} is a number from 1"))
}
