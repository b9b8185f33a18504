//! The JSON in which Egaroucid saves a game: each position under its number of discs, as two bitboards.

use serde_json::Value;

use super::{
    ending::from_lead,
    json::{field, text_of},
    parsing::{Reading, concluded},
};
use crate::{
    notation::{MoveFault, ParseError, reader::Reader},
    record::{Ending, Header},
    rules::{Color, Position, Square},
};

fn steps(game: &Value) -> impl Iterator<Item = &Value> {
    (1..=64).map(|discs| &game[discs.to_string()]).filter(|step| !step.is_null())
}

pub fn is_game(value: &Value) -> bool {
    let has_board = |step| !field(step, "board_player").is_null();
    value.as_object().is_some_and(|fields| fields.values().any(has_board)) && steps(value).next().is_some()
}

/// The highest bit is a1, and the first board is that of the side to move.
fn position(step: &Value) -> Option<Position> {
    let [own, other, player] = ["board_player", "board_opponent", "player"].map(|name| field(step, name).as_u64());
    let (own, other, mover) = (own?, other?, if player? == 0 { Color::Black } else { Color::White });
    let disc = |square: Square| {
        [(own, mover), (other, !mover)].into_iter().find(|(discs, _)| discs << square.index() >> 63 == 1)
    };
    (own & other == 0).then(|| Position::from_discs(|square| disc(square).map(|(_, side)| side), mover))
}

pub fn read(game: &Value, header: &mut Header) -> Reading {
    // Older files have the time after the day, with `_` between all six numbers.
    let date = text_of(game, "date").replacen('_', "-", 2);
    *header = [text_of(game, "black_player"), text_of(game, "white_player"), "", &date].into_iter().collect();

    let mut positions = steps(game).map(position);
    let mut before = positions.next().flatten().ok_or(ParseError::BadSetup)?;
    let mut reader = Reader::new(Some(before));
    reader.note().into_iter().for_each(|note| note.add_comment(text_of(game, "memo")));
    for after in positions {
        let leads_there =
            |&square: &Square| before.play(square).ok().map(|own| own.cells()) == after.map(|own| own.cells());
        match before.legal_moves().into_iter().find(leads_there).zip(after) {
            Some((square, after)) => {
                reader.play(square, None)?;
                before = before.play(square).unwrap_or(after);
            }
            None => reader.refuse("", MoveFault::Setup),
        }
    }
    let is_dealt = |step: &Value| field(step, "is_random_generated_position") == true;
    let dealt = steps(game).enumerate().filter(|(_, step)| is_dealt(step)).last().map_or(0, |(moves, _)| moves);
    // The discs are -1 for a game that has no result.
    let [black, white] = ["black_discs", "white_discs"].map(|name| field(game, name).as_u64());
    let ending = black.zip(white).map(|(black, white)| from_lead(black as f64 - white as f64, Ending::Lost));
    concluded(reader.finish(), dealt, ending)
}
