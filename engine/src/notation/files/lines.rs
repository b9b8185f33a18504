//! One game in a text without a syntax of its own: a transcript, a board, a link or a score sheet.

use super::{
    ending::from_sentence,
    parsing::{Reading, concluded, played},
    pgn, printed, prose,
    ringo::is_surely_ringo,
    sheet,
    variant::is_anti,
};
use crate::{
    notation::{self, ParseError, ParsePositionError, find_link, position, salvage},
    record::Header,
    rules::{Color, Position},
};

/// A line that goes on with a game is hardly ever so many legal moves from the start as well.
pub const OPENING_MOVES: usize = 4;

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Reading {
    if let Some(link) = find_link(text) {
        let document = notation::read_link(&link).map_err(|error| match error {
            ParseError::Rules(unknown) if is_anti(&unknown.name) => ParseError::Anti,
            error => error,
        })?;
        *header = document.header;
        return Ok(document.record);
    }
    let rewritten = printed::rewritten(text, header).transpose()?;
    match (sheet::read(text), &rewritten) {
        (Some(sheet), None) => return sheet,
        // Edax prints the game as a sheet beside its board.
        (Some(Ok(game)), Some(board))
            if board.replace('*', "X").replace('.', "-").starts_with(&game.latest().cells()) =>
        {
            return Ok(game);
        }
        _ => {}
    }
    let text = rewritten.as_deref().unwrap_or(text);
    let unpunctuated = printed::unpunctuated(text);
    let text = unpunctuated.as_deref().unwrap_or(text);
    let game = read_game(text, side).or_else(|error| {
        let better = match error {
            ParseError::Move(_) => below_title(text, &error, side),
            ParseError::Position(ParsePositionError::Length(_)) => above_rule(text),
            _ => None,
        };
        better.unwrap_or(Err(error))
    });
    let result = if pgn::is_numbered(text) { pgn::read_ending("", "", text) } else { None };
    concluded(game, 0, from_sentence(&prose::last_words(text)).or(result))
}

fn read_game(text: &str, side: Option<Color>) -> Reading {
    let reading = notation::read_plain(text, side);
    let Err(error) = &reading else { return reading };
    if played(&reading) < 2 && is_surely_ringo(text) {
        return Err(ParseError::OtherGame);
    }
    let Some(before) = salvage(error) else { return reading };
    // The moves of a PGN file, copied without its tags.
    let annotated = text.contains('{').then(|| pgn::read_moves(text, None).ok().filter(|record| record.played() > 0));
    let is_whole = || before.ending().is_some() && prose::ends_in_talk(text, &before.transcript());
    annotated.flatten().or_else(|| is_whole().then(|| before.clone())).map_or(reading, Ok)
}

/// The game without its title, if it was a word of the title that caused this error.
fn below_title(text: &str, error: &ParseError, side: Option<Color>) -> Option<Reading> {
    let (title, rest) = prose::split_title(text);
    let (before, run) = (salvage(error)?.played(), prose::longest_run(title));
    if title.is_empty() || before > run || position::find(title).is_some() {
        return None;
    }
    let reading = read_game(rest, side);
    // A game that has lost its first move opens like one from the mirrored start.
    let is_usual = reading.as_ref().is_ok_and(|record| record.played() > 0 && *record.start() == Position::start());
    let is_game = played(&reading) >= OPENING_MOVES || (is_usual && before == 0 && run <= 1);
    (is_game || reading == Err(ParseError::OtherGame)).then_some(reading)
}

/// The board without a ruled line below it, whose dashes have been counted as cells.
fn above_rule(text: &str) -> Option<Reading> {
    let starts = text.match_indices('\n').map(|(place, _)| place + 1).take(100);
    let rules = starts.filter(|&place| text[place..].lines().next().is_some_and(sheet::is_rule));
    let (record, place) = rules.map(|place| (read_game(&text[..place], None), place)).find(|(read, _)| read.is_ok())?;
    prose::squares(&text[place..]).is_empty().then_some(record)
}
