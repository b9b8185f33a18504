//! GTP's lines, and the kinds of word in them.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use reversi_engine::{Color, Square};

pub const BAD_SYNTAX: &str = "syntax error";
pub const ILLEGAL: &str = "illegal move";

/// A line without its comment and its control characters, of which a tab counts as a space.
pub fn preprocess(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line).replace('\t', " ");
    line.chars().take_while(|&letter| letter != '#').filter(|letter| !letter.is_ascii_control()).collect()
}

/// The id, which may be empty, and the other words. `None` for a blank line.
pub fn split(line: &str) -> Option<(&str, Vec<&str>)> {
    let mut words: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).collect();
    let id = if is_digits(words.first()?) { words.remove(0) } else { "" };
    Some((id, words))
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_digit())
}

pub fn int(word: &str) -> Result<u32> {
    word.parse().ok().filter(|_| is_digits(word)).context(BAD_SYNTAX)
}

pub fn seconds(word: &str) -> Result<Duration> {
    Ok(Duration::from_secs(int(word)?.into()))
}

pub fn float(word: &str) -> Result<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite()).context(BAD_SYNTAX)
}

pub fn color(word: &str) -> Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!(BAD_SYNTAX),
    }
}

/// `None` is a pass. A vertex of a larger board is well formed, and illegal.
pub fn vertex(word: &str) -> Result<Option<Square>> {
    if word.eq_ignore_ascii_case("pass") {
        return Ok(None);
    }
    ensure!(word.strip_prefix(|column: char| column.is_ascii_alphabetic()).is_some_and(is_digits), BAD_SYNTAX);
    word.parse().map(Some).context(ILLEGAL)
}
