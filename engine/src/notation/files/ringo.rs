//! Ringo in a text without tags: links, or moves with perhaps a title and a position before them.

use std::ops::Range;

use super::{
    lines,
    parsing::{Reading, concluded_under, place_of, placed_lines},
    pgn,
};
use crate::{
    notation::{
        ParseError, Written, find_link, is_ringo, read_document,
        ringo::{has_start, split_start},
        transcript::{count_squares, normalised},
    },
    record::Header,
    rules::{RuleSet, ringo::Position},
};

/// So much of a text tells which game it is of, in bytes.
const HEAD: usize = 600;

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

/// Two squares at the front of a game of Reversi with a slip in it may be one move of Ringo as well.
pub fn is_surely_ringo(text: &str) -> bool {
    if has_start(head(text)) {
        return is_ringo(text);
    }
    match pgn::read_ringo_moves(head(text), Position::start()) {
        Ok(record) => record.played() > 0,
        Err(error) => Position::salvage(&error).is_some_and(|record| record.played() >= 2),
    }
}

/// Where the game starts, below any title.
fn start(text: &str) -> usize {
    let is_title = |line: &str| count_squares(&normalised(line)) < 2 && !line.contains('{') && !is_ringo(line);
    placed_lines(head(text)).find(|&(_, line)| !is_title(line)).map_or(0, |(place, _)| place)
}

pub fn read(text: &str, header: &mut Header) -> Reading<Position> {
    if let Some(link) = find_link(text) {
        let document = read_document(&link, RuleSet::Ringo)?;
        *header = document.header;
        return Ok(document.record);
    }
    let (start, moves) = split_start(&text[start(text)..])?;
    concluded_under(header, pgn::read_ringo_moves(moves, start), 0, pgn::read_ending("", "", moves))
}

/// The games of a text that begins with moves or a position of Ringo. It is one game, unless it cannot be and each of
/// its paragraphs or lines begins one.
pub fn split(text: &str) -> Option<Vec<Range<usize>>> {
    let (first, whole) = (start(text), std::iter::once(0..text.len()).collect());
    // The first test spares a game of Reversi the second, which reads it.
    let is_other = || lines::read(head(text), &mut Header::default(), None) == Err(ParseError::OtherGame);
    if !is_surely_ringo(&text[first..]) || find_link(head(text)).is_some() || !is_other() {
        return None;
    }
    if read(text, &mut Header::default()).is_ok() {
        return Some(whole);
    }
    let parted = |gap| {
        let parts = text[first..].split(gap).filter(|part| !part.trim().is_empty());
        let place = |part: &str| place_of(part, text);
        parts.map(|part| is_ringo(part).then(|| place(part)..place(part) + part.len())).collect::<Option<Vec<_>>>()
    };
    ["\n", "\n\n"].into_iter().find_map(parted).or(Some(whole))
}
