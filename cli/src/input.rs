//! Reading the files named on the command line.

use std::{
    borrow::Cow,
    fs::File,
    io::{Read, stdin},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use reversi_engine::{Game, internal::MAX_TEXT};

/// The contents of a file, or of standard input for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_TEXT, "it is larger than the limit of 32 MB");
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The games of a file that has one on each line. Blank lines, titles and comments are passed over.
pub fn games(path: &Path) -> Result<Vec<Game>> {
    Ok(lines(path)?.into_iter().map(|line| line.game).collect())
}

/// A line of a file that holds a game.
pub struct GameLine {
    pub number: usize,
    pub text: String,
    pub game: Game,
}

/// As [`games`], with the line that each came from.
pub fn lines(path: &Path) -> Result<Vec<GameLine>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(decode(&bytes(path)?).replace("\r\n", "\n").split(['\n', '\r'])) {
        if line.trim().is_empty() || line.trim_start().starts_with('%') {
            continue;
        }
        match line.parse() {
            Ok(game) => lines.push(GameLine { number, text: line.to_owned(), game }),
            Err(reversi_engine::ParseError::NoGame) => {}
            Err(error) => return Err(error).with_context(|| format!("{}, line {number}", path.display())),
        }
    }
    ensure!(!lines.is_empty(), "{} holds no position or game", path.display());
    Ok(lines)
}
