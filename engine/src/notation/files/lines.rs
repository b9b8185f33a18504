//! Texts without a syntax of their own: transcripts, boards, links and score sheets, one or many.

use std::ops::Range;

use super::{pgn, sheet, stretches};
use crate::{
    notation::{
        self, ParseError, find_link, position,
        reader::Reader,
        salvage,
        transcript::{self, Setting},
    },
    record::{Header, Record},
    rules::{Color, Position},
};

/// A line that goes on with a game is hardly ever so many legal moves from the start as well.
const OPENING_MOVES: usize = 4;

/// A line with so many squares is a game of its own, whatever is wrong with it.
const WHOLE_GAME: usize = 45;

fn squares_in(text: &str) -> usize {
    transcript::count_squares(&text.to_ascii_lowercase())
}

/// The board of a text that numbers its rows, as programs print them, without those numbers.
fn unlabelled(text: &str) -> Option<String> {
    let lines: Vec<_> = text.lines().take(100).filter(|line| !line.trim().is_empty()).collect();
    let row = |(label, line): (char, &&str)| {
        let cells = line.trim_start().strip_prefix(label)?.chars().filter(|&letter| letter != '|');
        let cells: String = cells.filter(|letter| !letter.is_whitespace()).take(8).collect();
        position::is_row(&cells).then_some(cells)
    };
    let board = |first: usize| ('1'..).zip(lines.get(first..first + 8)?).map(row).collect::<Option<String>>();
    let (first, board) = (0..lines.len()).find_map(|first| Some((first, board(first)?)))?;
    let is_header =
        |line: &&&str| line.to_ascii_lowercase().matches(char::is_alphabetic).eq("abcdefgh".matches(|_| true));
    Some(lines[first + 8..].iter().filter(|line| !is_header(line)).fold(board, |text, line| text + "\n" + line))
}

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Result<Record<Position>, ParseError> {
    if let Some(link) = find_link(text) {
        let document = notation::read_link(&link)?;
        *header = document.header;
        return Ok(document.record);
    }
    if let Some(sheet) = sheet::read(text) {
        return sheet;
    }
    match notation::read_plain(unlabelled(text).as_deref().unwrap_or(text), side) {
        // The moves of a PGN file, copied without its tags.
        Err(error @ ParseError::Move(_)) if text.contains('{') => {
            pgn::read_moves(text, None).ok().filter(|record| record.played() > 0).ok_or(error)
        }
        record => record,
    }
}

/// Whether a line holds the first moves of a game.
fn opens_a_game(line: &str) -> bool {
    let mut reader = Reader::new(None);
    let record = transcript::feed(&mut reader, line, Setting::Message).and_then(|()| reader.finish());
    let played = record.as_ref().map_or_else(salvage, Some).map_or(0, Record::played);
    let is_numbered_first = line.trim_start().strip_prefix('1').is_some_and(|rest| rest.starts_with(['.', ')', ' ']));
    played >= OPENING_MOVES || (played > 0 && is_numbered_first) || squares_in(line) >= WHOLE_GAME
}

/// The places at which a board or a link starts, and those at which moves from the start do.
fn starts(text: &str) -> (Vec<usize>, Vec<usize>) {
    let (mut sure, mut likely, mut place, mut rows) = (Vec::new(), Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        let head = &line[..line.floor_char_boundary(400)];
        if position::is_row(head) {
            rows += 1;
            if rows == 1 {
                sure.push(place);
            }
            rows %= 8;
        } else if !line.trim().is_empty() {
            // Fewer than eight rows were underlines.
            if rows > 0 && !position::starts_with_row(head) {
                sure.pop();
            }
            rows = 0;
            if position::find(head).is_some() || find_link(line).is_some() {
                sure.push(place);
            } else if opens_a_game(head) {
                likely.push(place);
            }
        }
        place += line.len();
    }
    (sure, likely)
}

/// A text that reads as one game is one game, however its lines are broken.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let (mut sure, likely) = starts(text);
    if sure.len() + likely.len() > 1 {
        let is_one_game =
            sure.len() <= 1 && likely.len() <= 8 && read(text, &mut Header::default(), Some(Color::Black)).is_ok();
        if !is_one_game {
            sure.extend(likely);
            sure.sort_unstable();
            // More than a title stands above the first game.
            if squares_in(&text[..sure[0]]) > 1 {
                sure.insert(0, 0);
            }
            return stretches(&sure, text.len());
        }
    }
    match read(text, &mut Header::default(), None) {
        Err(ParseError::NoGame) => Vec::new(),
        _ if text.trim().is_empty() => Vec::new(),
        _ => stretches(&[0], text.len()),
    }
}
