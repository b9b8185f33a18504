//! The syntax that GGF and SGF share: `(;NAME[value][value];NAME[value](…))`.

use super::{json, parsing::placed_lines, pgn};

pub enum Token<'a> {
    Open,
    Close,
    /// A name in capitals, and one of its values as it is written.
    Property(Name, &'a str),
    /// The text ends inside this value.
    Unclosed(&'a str),
}

/// The one or two letters of a name, padded with a space. A longer name is all spaces.
pub type Name = [u8; 2];

/// Older files spell names out, as in `AddBlack`, and only the capitals count.
fn name_of(word: &str) -> Name {
    let has_capitals = word.bytes().any(|letter| letter.is_ascii_uppercase()) && word.len() > 2;
    let mut letters = word.bytes().filter(|letter| !has_capitals || letter.is_ascii_uppercase());
    match [letters.next(), letters.next(), letters.next()] {
        [Some(first), second, None] => [first, second.unwrap_or(b' ')].map(|letter| letter.to_ascii_uppercase()),
        _ => *b"  ",
    }
}

/// In SGF a backslash makes the next character plain. In GGF it is a character like any other.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Ggf,
    Sgf,
}

impl Dialect {
    /// That of the game at the front of a text. SGF numbers its games, and GGF names them.
    pub fn of(text: &str) -> Self {
        let head = &text[..openings(text).nth(1).map_or(text.len(), |(place, _)| place)];
        let first = |name| {
            [Self::Sgf, Self::Ggf].into_iter().find_map(|dialect| {
                find_value(tokens(head, dialect).take_while(|token| !matches!(token, Token::Close)), name)
            })
        };
        let is_ggf = match first(b"GM") {
            Some(game) => game.trim().starts_with(|letter: char| letter.is_ascii_alphabetic()),
            None => first(b"BO").is_some(),
        };
        if is_ggf { Self::Ggf } else { Self::Sgf }
    }
}

/// Each token, with the place where it ends and whether a node has ended before it.
fn scan(text: &str, dialect: Dialect) -> impl Iterator<Item = (Token<'_>, usize, bool)> {
    let (bytes, mut at, mut name) = (text.as_bytes(), 0, *b"  ");
    std::iter::from_fn(move || {
        let mut is_new_node = false;
        loop {
            let start = at;
            at += 1;
            let token = match bytes.get(start)? {
                b'(' => Token::Open,
                b')' => Token::Close,
                b'[' => {
                    while bytes.get(at).is_some_and(|&letter| letter != b']') {
                        at += if bytes[at] == b'\\' && dialect == Dialect::Sgf { 2 } else { 1 };
                    }
                    at += 1;
                    match text.get(start + 1..at - 1).filter(|_| at <= text.len()) {
                        Some(value) => Token::Property(name, value),
                        None => Token::Unclosed(&text[start + 1..]),
                    }
                }
                letter if letter.is_ascii_alphabetic() => {
                    at += bytes[at..].iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
                    name = name_of(&text[start..at]);
                    continue;
                }
                letter => {
                    is_new_node |= *letter == b';';
                    continue;
                }
            };
            let is_new_node = is_new_node || matches!(token, Token::Open | Token::Close);
            return Some((token, at.min(text.len()), is_new_node));
        }
    })
}

pub fn tokens(text: &str, dialect: Dialect) -> impl Iterator<Item = Token<'_>> {
    scan(text, dialect).map(|(token, ..)| token)
}

/// Each token, and whether a node has ended before it.
pub fn tokens_in_nodes(text: &str, dialect: Dialect) -> impl Iterator<Item = (Token<'_>, bool)> {
    scan(text, dialect).map(|(token, _, is_new_node)| (token, is_new_node))
}

fn find_value<'a>(mut tokens: impl Iterator<Item = Token<'a>>, wanted: &Name) -> Option<&'a str> {
    tokens.find_map(|token| match token {
        Token::Property(name, value) if name == *wanted => Some(value),
        _ => None,
    })
}

/// The name of the first property, if a text starts with a `(;` that is followed by one.
fn opening(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    let node = node.trim_start_matches(|letter: char| letter == ';' || letter.is_whitespace());
    let rest = node.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let name = &node[..node.len() - rest.len()];
    (!name.is_empty() && rest.trim_start().starts_with('[')).then_some(name)
}

fn openings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('(').filter_map(|(place, _)| Some((place, opening(&text[place..])?)))
}

/// Whether a text starts with a game.
pub fn opens(text: &str) -> bool {
    opening(text).is_some()
}

/// Finds where the games of a text end, from the first to the last.
pub struct Games<'a> {
    text: &'a str,
    /// The next place that is surely the start of a game, and no variation.
    limit: usize,
    /// Whether a game has been searched up to there for its closing bracket in vain.
    is_broken: bool,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, limit: 0, is_broken: false }
    }

    /// The end of the game that starts here. One that has no closing bracket ends where another starts, in any format.
    pub fn end(&mut self, start: usize) -> usize {
        if self.limit <= start {
            let is_first = |name: &str| ["GM", "FF"].iter().any(|first| first.eq_ignore_ascii_case(name));
            let next = openings(&self.text[start..]).skip(1).find(|(_, name)| is_first(name));
            (self.limit, self.is_broken) = (next.map_or(self.text.len(), |(place, _)| start + place), false);
        }
        let game = &self.text[start..self.limit];
        let whole = if self.is_broken { None } else { closed_length(game) };
        self.is_broken = whole.is_none();
        start + whole.unwrap_or_else(|| broken_length(game))
    }
}

fn closed_length(game: &str) -> Option<usize> {
    let mut depth = 0;
    let closing = scan(game, Dialect::of(game)).find(|(token, ..)| {
        depth += i32::from(matches!(token, Token::Open)) - i32::from(matches!(token, Token::Close));
        depth == 0
    });
    closing.map(|(_, end, _)| end)
}

/// The length of a game up to its closing bracket, or to the first line that is no part of it.
fn broken_length(game: &str) -> usize {
    let mut depth = 0_isize;
    let is_past = |(place, line): &(usize, &str)| {
        let rest = &game[place + line.len() - line.trim_start().len()..];
        let is_foreign =
            pgn::opens(rest) || json::opens(rest) || !(line.contains(['[', ']', '(', ')']) || line.trim().is_empty());
        let is_past = *place > 0 && (depth <= 0 || is_foreign);
        depth += line.matches('(').count() as isize - line.matches(')').count() as isize;
        is_past
    };
    let end = placed_lines(game).find(is_past).map_or(game.len(), |(place, _)| place);
    closed_length(&game[..end]).unwrap_or(end)
}

/// The name of the property for a side's move.
pub fn side_letter(side: crate::Color) -> char {
    if side == crate::Color::Black { 'B' } else { 'W' }
}
