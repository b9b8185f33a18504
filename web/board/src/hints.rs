//! From a game and the hints that are switched on, to what the board draws.

use reversi_engine::{
    Bitboard, Color, Position, Square,
    internal::{
        coach::{dangerous_squares, replies, reserve_squares, stable_discs},
        record::{Marks, Record},
    },
};

use crate::{
    board::{Choice, LastMove, Scene, Tint},
    engine::Valued,
};

/// Which hints are switched on for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Switches {
    /// Mark the legal moves.
    pub legal: bool,
    /// Show what a move would flip, when it is pointed at.
    pub flips: bool,
    /// The best move may be asked for.
    pub best: bool,
    pub values: bool,
    /// Both sides' discs that can never be flipped.
    pub stable: bool,
    /// Legal moves beside an empty corner.
    pub danger: bool,
    /// Moves that the opponent cannot take away by playing there.
    pub reserve: bool,
    /// How many replies each move allows, and which when it is pointed at.
    pub replies: bool,
}

impl Switches {
    /// The names by which the element's attribute and the lessons know them.
    pub const NAMES: [&str; 8] = ["legal", "flips", "best", "values", "stable", "danger", "reserve", "replies"];

    /// Those whose names pass a test.
    pub fn named(is_on: impl Fn(&str) -> bool) -> Self {
        let [legal, flips, best, values, stable, danger, reserve, replies] = Self::NAMES.map(is_on);
        Self { legal, flips, best, values, stable, danger, reserve, replies }
    }
}

/// The help that the side to move gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hints<'a, M = Square> {
    pub switches: Switches,
    /// The move to point out.
    pub best: Option<M>,
    /// Values to write on their squares, best first.
    pub values: &'a [Valued<M>],
}

/// The position at a record's cursor and its last move, with no hint at all.
pub fn bare_scene(record: &Record<Position>) -> Scene {
    scene(record, Hints { switches: Switches::default(), best: None, values: &[] }, false)
}

/// The position at a record's cursor, with its last move and hints. With `animate`, that move is seen being made.
pub fn scene(record: &Record<Position>, Hints { switches, best, values }: Hints, animate: bool) -> Scene {
    let position = record.shown();
    let last = record.shown_step();
    let choice = |square| {
        let value = values.iter().find(|valued| valued.mv == square).copied();
        Choice {
            square,
            marked: switches.legal,
            flips: if switches.flips { position.flips(square) } else { Bitboard::default() },
            replies: switches.replies.then(|| replies(position, square)),
            best: best == Some(square),
            leading: value.is_some_and(|value| value.discs == values[0].discs),
            value,
        }
    };
    let tints = [
        (switches.stable, Tint::Stable, stable_discs(position, Color::Black)),
        (switches.stable, Tint::Stable, stable_discs(position, Color::White)),
        (switches.danger, Tint::Danger, dangerous_squares(position)),
        (
            switches.reserve,
            Tint::Reserve,
            position.turn().map(|side| reserve_squares(position, side)).unwrap_or_default(),
        ),
    ];
    Scene {
        discs: Square::all().map(|square| position.disc(square)).collect(),
        turn: position.turn(),
        last: last.map(|step| LastMove { square: step.mv, flipped: step.before.flips(step.mv), animate }),
        marks: Marks::default(),
        numbered: Vec::new(),
        sequel: Vec::new(),
        tints: tints.into_iter().filter(|&(on, ..)| on).map(|(_, tint, squares)| (tint, squares)).collect(),
        choices: position.legal_moves().into_iter().map(choice).collect(),
    }
}
