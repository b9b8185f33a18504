//! The names that players give to common openings.

use std::sync::LazyLock;

use crate::{
    record::Record,
    rules::{Board, Position, Square},
};

/// Moves, and the name of the position after them.
pub(super) const NAMES: &[(&str, &str)] = &[
    ("c4c3", "Diagonal"),
    ("c4c3d3c5b2", "X-square"),
    ("c4c3d3c5b3", "Snake"),
    ("c4c3d3c5b4", "Heath"),
    ("c4c3d3c5b4d2d6", "Heath-Bat"),
    ("c4c3d3c5b4d2e2", "Iwasaki"),
    ("c4c3d3c5b4e3", "Heath-Chimney"),
    ("c4c3d3c5b5", "Raccoon Dog"),
    ("c4c3d3c5d6", "Cow"),
    ("c4c3d3c5d6e3", "Chimney"),
    ("c4c3d3c5d6f4b4", "Bat"),
    ("c4c3d3c5d6f4f5", "Rose-v-Toth"),
    ("c4c3d3c5d6f4f5d2", "Tanida"),
    ("c4c3d3c5d6f4f5d2b5", "Aircraft"),
    ("c4c3d3c5d6f4f5d2g4d7", "Sailboat"),
    ("c4c3d3c5d6f4f5e6c6d7", "Maruoka"),
    ("c4c3d3c5d6f4f5e6f6", "Landau"),
    ("c4c3d3c5f6", "Buffalo"),
    ("c4c3d3c5f6e2c6", "Maruoka Buffalo"),
    ("c4c3d3c5f6e3c6f5f4g5", "Tanida Buffalo"),
    ("c4c3d3c5f6f5", "Hokuriku Buffalo"),
    ("c4c3e6c5", "Wing"),
    ("c4c3f5c5", "Semi-Wing"),
    ("c4c5", "Parallel"),
    ("c4e3", "Perpendicular"),
    ("c4e3f4c5d6e6", "Mimura"),
    ("c4e3f4c5d6f3c6", "Shaman"),
    ("c4e3f4c5d6f3d3", "Inoue"),
    ("c4e3f4c5d6f3d3c3", "Iago"),
    ("c4e3f4c5d6f3e2", "Bhagat"),
    ("c4e3f4c5d6f3e6c3d3e2", "Rose"),
    ("c4e3f4c5e6", "Horse"),
    ("c4e3f5b4", "Ganglion"),
    ("c4e3f5b4f3", "Swallow"),
    ("c4e3f5b4f3f4e2e6g5f6d6c6", "No-Cat"),
    ("c4e3f5e6d3", "Italian"),
    ("c4e3f5e6f4", "Cat"),
    ("c4e3f5e6f4c5d6c6f7f3", "Sakaguchi"),
    ("c4e3f5e6f4c5d6c6f7g5g6", "Berner"),
    ("c4e3f6b4", "Bent Ganglion"),
    ("c4e3f6e6f5", "Tiger"),
    ("c4e3f6e6f5c5c3", "Stephenson"),
    ("c4e3f6e6f5c5c3b4", "No-Kung"),
    ("c4e3f6e6f5c5c3c6", "Comp'Oth"),
    ("c4e3f6e6f5c5c3g5", "Kung"),
    ("c4e3f6e6f5c5d3", "Leader's Tiger"),
    ("c4e3f6e6f5c5d6", "Brightwell"),
    ("c4e3f6e6f5c5f4g5g4f3c6d3d6", "Ishii"),
    ("c4e3f6e6f5c5f4g6f7", "Rose-Bill"),
    ("c4e3f6e6f5c5f4g6f7d3", "Tamenori"),
    ("c4e3f6e6f5c5f4g6f7g5", "Central Rose-Bill"),
    ("c4e3f6e6f5g6", "Aubrey"),
];

/// A position that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening(u8);

/// No named line has more moves.
const LONGEST: usize = 13;

impl Opening {
    /// The one with this [number](Self::number).
    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < NAMES.len()).then_some(Self(number))
    }

    /// It may change between releases.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)].1
    }

    /// The usual order of its moves, from c4.
    pub fn transcript(self) -> &'static str {
        NAMES[usize::from(self.0)].0
    }

    /// Whether its usual order of moves passes through another's position, or it is that one.
    pub fn continues(self, other: Self) -> bool {
        NAMES[usize::from(self.0)].0.starts_with(NAMES[usize::from(other.0)].0)
    }

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::new)
    }

    /// The last named position up to a record's cursor, however the board is turned.
    pub fn of(record: &Record<Position>) -> Option<Self> {
        Self::after(*record.start(), record.steps().take(record.cursor()).map(|step| step.mv))
    }

    /// The last named position that some moves reach.
    pub fn after(start: Position, moves: impl Iterator<Item = Square>) -> Option<Self> {
        static BOARDS: LazyLock<Vec<Option<Board>>> = LazyLock::new(|| {
            NAMES.iter().map(|(moves, _)| Some(super::position_after(moves)?.board.canonical())).collect()
        });
        let boards = moves.take(LONGEST).scan(start, |position, square| {
            *position = position.play(square).ok()?;
            Some(Some(position.board.canonical()))
        });
        let number = boards.filter_map(|board| BOARDS.iter().position(|&named| named == board)).last();
        number.map(|number| Self(number as u8))
    }
}
