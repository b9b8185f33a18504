//! Lists of moves, as people write them.

use super::{
    MoveFault, ParseError,
    reader::{Reader, start_for},
};
use crate::{
    record::Record,
    rules::{Color, Position, Square},
};

/// Longer ones first, so that "pass" is not read as "pa".
const PASSES: [&str; 6] = ["pass", "@@@@", "pa", "ps", "pp", "--"];

#[derive(Clone, Copy)]
enum Token<'a> {
    Move(Square),
    Pass(&'a str),
    /// Shaped like a move, or stuck to one.
    Garbled(&'a str),
    /// A last word that may be what is left of a move.
    Stump(&'a str),
    /// Any other word.
    Prose(&'a str),
}

/// Lower case, with the full-width and Cyrillic look-alikes of real books and keyboards made ASCII.
fn plain(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8).to_ascii_lowercase(),
        'а' | 'А' => 'a',
        'В' => 'b',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        'Н' => 'h',
        'З' => '3',
        _ => letter.to_ascii_lowercase(),
    }
}

/// Takes a token off the front of a word that is not empty.
fn next_token<'a>(word: &mut &'a str) -> Token<'a> {
    let (token, length) = if let Some(square) = word.get(..2).and_then(|name| name.parse().ok()) {
        (Token::Move(square), 2)
    } else if let Some(pass) = PASSES.into_iter().find(|pass| word.starts_with(pass)) {
        (Token::Pass(pass), pass.len())
    } else {
        let length = word.chars().take(2).map(char::len_utf8).sum();
        (Token::Garbled(&word[..length]), length)
    };
    *word = &word[length..];
    token
}

/// How many names of squares, in lower case, a text holds.
pub fn count_squares(word: &str) -> usize {
    word.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8'])).count()
}

/// Whether a word that is no move looks like a slip of the finger: `3d`, `dd3`, `xd3c4`, or the `d` of `d 3`.
fn is_slip(word: &str, next: &str) -> bool {
    matches!((word.as_bytes(), next.as_bytes()), ([b'1'..=b'8', b'a'..=b'h'], _) | ([b'a'..=b'h'], [b'1'..=b'8']))
        || count_squares(word) >= if word.len() == 3 { 1 } else { 2 }
}

/// The tokens of one word: none for a move number, a side's name or a dash.
fn word_tokens<'a>((word, next): (&'a str, &str)) -> Vec<Token<'a>> {
    let mut rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if matches!(rest, "" | "black" | "white") {
        return Vec::new();
    }
    let mut shape = rest.chars();
    let like_a_move = shape.next().is_some_and(char::is_alphabetic) && shape.next().is_some_and(char::is_numeric);
    if like_a_move && rest.len() > 2 && shape.all(char::is_numeric) {
        return vec![Token::Garbled(rest)];
    }
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        tokens.push(next_token(&mut rest));
    }
    let readable = !tokens.iter().any(|token| matches!(token, Token::Garbled(_)));
    if readable || like_a_move || matches!(tokens[..], [Token::Pass(_), Token::Move(_), ..]) {
        tokens
    } else if is_slip(word, next) {
        vec![Token::Garbled(word)]
    } else if next.is_empty() && matches!(word.as_bytes(), [b'a'..=b'h'] | [b'a'..=b'h', _]) && word != "gg" {
        vec![Token::Stump(word)]
    } else {
        vec![Token::Prose(word)]
    }
}

/// Splits at spaces and punctuation. A double dash, which is a pass, stays.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '-' && letter != '@').flat_map(|word| {
        let has_pass = word.contains("--") && !word.contains("---");
        word.split(move |letter| letter == '-' && !has_pass).filter(|word| !word.is_empty())
    })
}

/// Whether words around the moves are allowed.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// The moves may sit inside a message.
    Message,
    /// Every word must be a move.
    Bare,
}

/// In lower case, and with look-alikes replaced.
pub fn normalised(text: &str) -> String {
    // A small з is a 3 only after a Latin letter: elsewhere it is part of ordinary words.
    let before = std::iter::once(' ').chain(text.chars());
    let read = |(letter, before): (char, char)| {
        if letter == 'з' && before.is_ascii_alphabetic() { '3' } else { plain(letter) }
    };
    text.chars().zip(before).map(read).collect()
}

/// Plays the moves of a text. Without a `start`, the first move tells the usual one from the mirrored.
pub fn read(text: &str, start: Option<Position>, setting: Setting) -> Result<Record<Position>, ParseError> {
    let mut reader = Reader::new(start);
    feed(&mut reader, text, setting)?;
    reader.finish()
}

/// Plays a text that must be one move or a pass.
pub fn read_one(reader: &mut Reader, text: &str, side: Option<Color>) -> Result<(), ParseError> {
    let name = normalised(text.trim());
    match name.parse() {
        Ok(square) => reader.play(square, side)?,
        Err(_) if PASSES.contains(&name.as_str()) => reader.pass(text),
        Err(_) => reader.refuse(text, MoveFault::NotASquare),
    }
    Ok(())
}

/// Plays the moves of a text after those that the reader has had.
///
/// A word between two moves is an error: skipping it could hide a mistyped move, or join a remark to the game.
pub fn feed(reader: &mut Reader, text: &str, setting: Setting) -> Result<(), ParseError> {
    let (text, mut lead_in) = (normalised(text), "");
    for token in words(&text).zip(words(&text).skip(1).chain([""])).flat_map(word_tokens) {
        match token {
            _ if reader.is_stuck() => break,
            // The second move of a usual game is also a first move from the mirrored start.
            Token::Move(square)
                if reader.start_is_open()
                    && start_for(square) != Position::start()
                    && matches!(lead_in.as_bytes(), [b'c'..=b'f', _]) =>
            {
                reader.refuse(lead_in, MoveFault::NotASquare);
            }
            Token::Move(square) => reader.play(square, None)?,
            Token::Pass(text) => reader.pass(text),
            Token::Stump(text) if reader.awaits_move() => reader.refuse(text, MoveFault::NotASquare),
            Token::Stump(text) | Token::Prose(text) if setting == Setting::Message => {
                lead_in = text;
                if reader.has_begun() {
                    reader.doubt(text, MoveFault::NotASquare);
                }
            }
            Token::Garbled(_) if reader.has_obstacle() && setting == Setting::Message => {}
            Token::Garbled(text) | Token::Stump(text) | Token::Prose(text) => {
                reader.refuse(text, MoveFault::NotASquare)
            }
        }
    }
    Ok(())
}
