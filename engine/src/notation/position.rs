//! Positions as text: 64 cells from a1, then the side to move.

use std::{fmt, str::FromStr};

use super::ParsePositionError;
use crate::{
    RuleSet,
    rules::{Color, Position, Square},
};

/// `Some(None)` is an empty cell.
fn cell(letter: char) -> Option<Option<Color>> {
    match letter {
        'X' | 'x' | 'B' | 'b' | '*' => Some(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' => Some(Some(Color::White)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

pub fn is_cell(letter: char) -> bool {
    cell(letter).is_some()
}

fn letter(disc: Option<Color>) -> char {
    match disc {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '-',
    }
}

/// The text from the first line that starts a board, so that a title, underlined or not, may stand above it.
pub fn find(text: &str) -> Option<&str> {
    let mut rest = text;
    for line in text.split_inclusive('\n').take(100) {
        let is_underline = rest.len() < text.len() && cells(line).count() != 8 && is_uniform(line);
        // Seven rows are enough to tell that a board was meant, and to say what it lacks.
        if cells(rest).count() >= 56 && !is_uniform(rest) && !is_underline {
            return Some(rest);
        }
        rest = &rest[line.len()..];
    }
    None
}

/// The cells at the front of a text, up to a position's worth.
fn cells(text: &str) -> impl Iterator<Item = Option<Color>> {
    text.chars().filter(|letter| !letter.is_whitespace()).map_while(cell).take(65)
}

/// Whether the cells at the front of a text are all one sign, as in a ruled line. A board may be all one letter.
fn is_uniform(text: &str) -> bool {
    let first = cells(text).next();
    cells(text).all(|cell| Some(cell) == first) && !text.trim_start().starts_with(['X', 'O', 'x', 'o'])
}

/// Whether a line is one row of a board and nothing else.
pub fn is_row(line: &str) -> bool {
    cells(line).count() == 8 && line.chars().filter(|letter| !letter.is_whitespace()).count() == 8
}

/// Whether a line starts with at least a row of a board.
pub fn starts_with_row(line: &str) -> bool {
    cells(line).count() >= 8
}

/// Reads a position from the front of a text, and returns what follows it. `side` moves if the text does not say who does.
pub fn read(text: &str, side: Option<Color>) -> Result<(Position, &str), ParsePositionError> {
    read_under(text, side, RuleSet::Standard)
}

/// Written after the discs left in the one case in which they could be taken for the score.
const CLASSIC: &str = "classic";

/// Whether two numbers are the sides' discs on the board.
fn is_count(position: &Position, [black, white]: [u8; 2]) -> bool {
    let discs = [Color::Black, Color::White].map(|side| position.discs(side).len() as u8);
    discs == [black, white] || discs == [white, black]
}

/// Whether they are that, and no game leaves so many to place.
fn is_score(position: &Position, stock: [u8; 2]) -> bool {
    is_count(position, stock) && stock[0] + stock[1] != 32
}

/// The two numbers of discs left that make a position a classic one, and what follows them. `is_beside` tells that
/// they are on the line of the side to move.
fn read_stock<'a>(text: &'a str, is_beside: bool, position: &Position, rules: RuleSet) -> Option<([u8; 2], &'a str)> {
    let number = |text: &'a str| match *text.as_bytes() {
        [tens @ b'0'..=b'3', ones @ b'0'..=b'9', ..] => {
            Some((10 * (tens - b'0') + ones - b'0', &text[2..])).filter(|&(left, _)| left <= 32)
        }
        _ => None,
    };
    let (black, between) = number(text)?;
    let (white, rest) = number(between.trim_start_matches([' ', '\t', '\u{a0}']))?;
    let named = rest.trim_start().strip_prefix(CLASSIC);
    // Other numbers may follow a board, such as a year.
    let are_apart = text.len() - rest.len() > 4 && !rest.starts_with(|next: char| next.is_ascii_digit());
    let adds_up =
        u32::from(black + white) == position.board.empties() && (is_beside || !is_count(position, [black, white]));
    let is_told = named.is_some() || adds_up || (is_beside && are_apart && !is_score(position, [black, white]));
    (rules == RuleSet::Classic || (rules == RuleSet::Standard && is_told))
        .then(|| ([black, white], named.unwrap_or(rest).trim_start()))
}

/// As [`read`], for a game by these rules.
pub fn read_under(text: &str, side: Option<Color>, rules: RuleSet) -> Result<(Position, &str), ParsePositionError> {
    let (mut cells, mut rest) = (Vec::new(), text.trim_start());
    while let Some(disc) = rest.chars().next().and_then(cell) {
        if let Some(after) = after_count(&rest[1..]).filter(|_| disc.is_some()) {
            rest = after;
            continue;
        }
        if cells.len() == 64
            && let Some(after) = after_side_name(rest)
        {
            cells.push(disc);
            rest = after;
            break;
        }
        // A move in column b starts like a cell, and so does a word such as "best", and a full stop.
        let is_punctuation = matches!(cells.get(64..), Some([Some(_)]))
            && disc.is_none()
            && !rest[1..].starts_with(|next| cell(next).is_some());
        if starts_with_move(rest) || (cells.len() >= 64 && starts_with_word(rest)) || is_punctuation {
            break;
        }
        cells.push(disc);
        rest = rest[1..].trim_start();
    }
    let mover = match cells[..] {
        [.., Some(side)] if cells.len() == 65 => side,
        _ if matches!(cells.len(), 64 | 65) => side.ok_or(ParsePositionError::NoSide)?,
        _ => return Err(ParsePositionError::Length(cells.len())),
    };
    let position = Position::unsettled(|square| cells[square.index()], mover);
    let mut gap = text[..text.len() - rest.len()].bytes().rev().take_while(u8::is_ascii_whitespace);
    let is_beside = !gap.any(|space| space == b'\n');
    Ok(match read_stock(rest, is_beside, &position, rules) {
        Some((stock, rest)) => (Position { rules: RuleSet::Classic, stock: Some(stock), ..position }.settled(), rest),
        None => (position.under(rules), rest),
    })
}

pub fn starts_with_move(text: &str) -> bool {
    text.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())
}

/// Whether a text starts with letters that are neither all cells, nor a side's letter with moves stuck to it.
fn starts_with_word(text: &str) -> bool {
    let is_plain_word =
        text.chars().take_while(|letter| letter.is_alphabetic()).take(80).any(|letter| cell(letter).is_none());
    is_plain_word && !starts_with_move(&text[1..])
}

/// What follows the `: 2` or `= 2` that makes the letter before it a count of discs, and not a cell or the side to move.
fn after_count(text: &str) -> Option<&str> {
    let [b':' | b'=', ..] = text.trim_start().as_bytes() else { return None };
    let number = text.trim_start()[1..].trim_start();
    let length = number.bytes().take_while(|byte| byte.is_ascii_digit() || b" ,-".contains(byte)).count();
    number.as_bytes().first()?.is_ascii_digit().then(|| number[length..].trim_start())
}

/// What follows "Black" or "White", where that says who is to move, and not who won or how many discs they have.
fn after_side_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at_checked("black".len())?;
    let line = rest.lines().next().unwrap_or_default().trim();
    let says_turn =
        matches!(line, "" | ".") || line.starts_with("to ") || line.starts_with(';') || starts_with_move(line);
    (["black", "white"].iter().any(|side| name.eq_ignore_ascii_case(side)) && says_turn).then_some(rest)
}

impl Position {
    /// The 64 cells from a1 to h8: `X` for Black, `O` for White and `-` for an empty square.
    pub fn cells(&self) -> String {
        Square::all().map(|square| letter(self.disc(square))).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.cells(), letter(Some(self.mover)))?;
        self.stock.into_iter().flatten().try_for_each(|left| write!(f, " {}{}", left / 10, left % 10))?;
        if self.stock.is_some_and(|stock| is_score(self, stock)) { write!(f, " {CLASSIC}") } else { Ok(()) }
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Also takes `B` or `*` for Black, `W` for White, `.` or `_` for an empty square, either case and any spacing.
    /// If the side to move has no move, it passes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match read(text, None)? {
            (position, "") => Ok(position),
            _ => Err(ParsePositionError::Trailing),
        }
    }
}
