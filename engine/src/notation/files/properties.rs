//! The syntax that GGF and SGF share: `(;NAME[value][value];NAME[value](…))`.

use std::ops::Range;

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

/// The first value of a property.
pub fn value<'a>(text: &'a str, dialect: Dialect, wanted: &Name) -> Option<&'a str> {
    find_value(tokens(text, dialect), wanted)
}

fn find_value<'a>(mut tokens: impl Iterator<Item = Token<'a>>, wanted: &Name) -> Option<&'a str> {
    tokens.find_map(|token| match token {
        Token::Property(name, value) if name == *wanted => Some(value),
        _ => None,
    })
}

/// The places where a `(;` is followed by a property, each with that property's name.
fn openings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('(').filter_map(|(place, _)| {
        let node = text[place + 1..].trim_start().strip_prefix(';')?;
        let node = node.trim_start_matches(|letter: char| letter == ';' || letter.is_whitespace());
        let rest = node.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let name = &node[..node.len() - rest.len()];
        (!name.is_empty() && rest.trim_start().starts_with('[')).then_some((place, name))
    })
}

/// Where the first game starts.
pub fn find(text: &str) -> Option<usize> {
    Some(openings(text).next()?.0)
}

/// Each game, to its closing bracket. One that has none ends where another says `(;GM[`, and does not swallow it.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let sure: Vec<_> = openings(text).filter(|(_, name)| name.eq_ignore_ascii_case("GM")).map(|(at, _)| at).collect();
    let (mut games, mut at) = (Vec::new(), 0);
    while let Some(start) = find(&text[at..]).map(|offset| at + offset) {
        let limit = sure.get(sure.partition_point(|&place| place <= start)).copied().unwrap_or(text.len());
        let mut depth = 0;
        let game = &text[start..limit];
        let closing = scan(game, Dialect::of(game)).find(|(token, ..)| {
            depth += i32::from(matches!(token, Token::Open)) - i32::from(matches!(token, Token::Close));
            depth == 0
        });
        at = closing.map_or(limit, |(_, end, _)| start + end);
        games.push(start..at);
    }
    games
}

/// The name of the property for a side's move.
pub fn side_letter(side: crate::Color) -> char {
    if side == crate::Color::Black { 'B' } else { 'W' }
}
