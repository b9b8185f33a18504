//! Lists of moves, as people write them.

use super::{BadMove, MoveFault, ParseError};
use crate::{
    Game,
    rules::{Position, Square},
};

/// Longer ones first, so that "pass" is not read as "pa".
const PASSES: [&str; 6] = ["pass", "@@@@", "pa", "ps", "pp", "--"];

#[derive(Clone, Copy)]
enum Token<'a> {
    Move(Square),
    Pass(&'a str),
    /// Shaped like a move, or stuck to one.
    Garbled(&'a str),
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

fn count_squares(word: &str) -> usize {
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

/// Plays the moves of a text. Without a `start`, the first move tells the usual one from the mirrored.
///
/// A word between two moves is an error: skipping it could hide a mistyped move, or join a remark to the game.
pub fn read(text: &str, start: Option<Position>, setting: Setting) -> Result<Game, ParseError> {
    // A small з is a 3 only after a Latin letter: elsewhere it is part of ordinary words.
    let before = std::iter::once(' ').chain(text.chars());
    let text: String = text
        .chars()
        .zip(before)
        .map(|(letter, before)| if letter == 'з' && before.is_ascii_alphabetic() { '3' } else { plain(letter) })
        .collect();
    let mut game = Game::from(start.unwrap_or_default());
    let (mut obstacle, mut lead_in) = (None, "");
    for token in words(&text).zip(words(&text).skip(1).chain([""])).flat_map(word_tokens) {
        let begun = game.record.played() > 0;
        match token {
            Token::Move(square) => {
                if let Some((text, fault)) = obstacle {
                    return Err(bad_move(game, text, fault));
                }
                if !begun && start.is_none() {
                    // The second move of a usual game is also a first move from the mirrored start.
                    if start_for(square) != Position::start() && matches!(lead_in.as_bytes(), [b'c'..=b'f', _]) {
                        return Err(bad_move(game, lead_in, MoveFault::NotASquare));
                    }
                    game = Game::from(start_for(square));
                }
                if let Err(illegal) = game.play(square) {
                    return Err(bad_move(game, &square.to_string(), MoveFault::Illegal(illegal)));
                }
            }
            Token::Pass(text) => {
                if game.record.steps().last().is_some_and(|step| !step.forces_pass()) {
                    obstacle.get_or_insert((text, MoveFault::NeedlessPass));
                }
            }
            Token::Prose(text) if setting == Setting::Message => {
                lead_in = text;
                if begun {
                    obstacle.get_or_insert((text, MoveFault::NotASquare));
                }
            }
            Token::Garbled(_) if obstacle.is_some() && setting == Setting::Message => {}
            Token::Garbled(text) | Token::Prose(text) => return Err(bad_move(game, text, MoveFault::NotASquare)),
        }
    }
    Ok(game)
}

/// The start that a game with this first move has, unless it says otherwise.
pub fn start_for(first: Square) -> Position {
    Some(Position::mirrored_start()).filter(|start| start.legal_moves().contains(first)).unwrap_or_default()
}

fn bad_move(before: Game, text: &str, fault: MoveFault) -> ParseError {
    BadMove { number: before.record.played() + 1, text: text.chars().take(12).collect(), fault, before }.into()
}
