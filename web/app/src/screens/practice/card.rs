//! What a card asks.

use reversi_board::{text, words::Text};
use reversi_engine::{Color, internal::openings::Opening};

use crate::{
    model::{
        practice::{Card, CardId, Kind},
        puzzles::{Collection, Puzzle},
        repertoire::{Lines, turns},
    },
    widgets::{
        exercise::{Exercise, Judge},
        opening_name,
    },
};

/// A line comes from another first move from day to day. Only a puzzle has no move that is as good as its own.
pub fn exercise_of((id, card): (CardId, &Card), lines: &[Lines; 2], puzzles: &Collection, day: u32) -> Exercise {
    let record = card.record();
    match (card.kind, card.mistake()) {
        (Kind::Line, _) => {
            let turns = turns();
            let record = record.turned(turns[id.wrapping_add(day) as usize % turns.len()]);
            let right = lines[record.latest().turn().unwrap_or(Color::Black) as usize].moves(record.latest());
            Exercise::new(record, right, Judge::Engine(0))
        }
        (_, Some(moves)) => Exercise::of_mistake(record, moves, 1),
        (_, None) => Exercise::of_puzzle(&puzzles.find(*record.latest())),
    }
}

pub fn task(card: &Card, exercise: &Exercise, puzzle: Option<&Puzzle>) -> Text {
    let side = exercise.before().latest().turn().unwrap_or(Color::Black);
    match (puzzle, card.mistake()) {
        (Some(puzzle), _) => puzzle.task(),
        (_, Some([played, _])) => text!("practice-mistake", side = side, square = played),
        _ => text!(
            "practice-line",
            side = side,
            name = Opening::of(exercise.before()).map_or(text!("openings"), opening_name)
        ),
    }
}
