//! A game of Reversi, for users of the library.

use std::str::FromStr;

use crate::{
    notation::{self, ParseError},
    record::Record,
    rules::{Color, IllegalMove, Position, Square},
};

/// A start position and the moves played from it. Passes are automatic.
///
/// ```
/// use reversi_engine::{Color, Game};
///
/// let mut game: Game = "1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5".parse()?;
/// game.play("c5".parse()?)?;
///
/// assert_eq!(game.position().turn(), None);
/// assert_eq!(game.winner(), Some(Color::Black));
/// assert_eq!(game.position().discs(Color::Black).len(), 13);
/// assert_eq!(game.position().score(Color::Black), 64);
/// assert_eq!(game.transcript(), "e6f4e3f6g5d6e7f5c5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) record: Box<Record<Position>>,
}

impl Game {
    /// A game at the usual start.
    pub fn new() -> Self {
        Self::from(Position::start())
    }

    /// The main line of a record. Its variations and notes are kept, but only this project's own crates see them.
    pub(crate) fn of(mut record: Record<Position>) -> Self {
        record.leave_variation();
        record.look_at(record.played());
        Self { record: record.into() }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        *self.record.start()
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        *self.record.latest()
    }

    /// The moves played, passes left out.
    pub fn moves(&self) -> Vec<Square> {
        self.record.steps().map(|step| step.mv).collect()
    }

    /// The moves as text, such as `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.record.transcript()
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal, and changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.record.play(square)
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Square> {
        let last = self.record.steps().last()?.mv;
        self.record.resume_at(self.record.played() - 1);
        Some(last)
    }

    /// Who has won: on the board, or as the text that the game was read from says, such as by a resignation. `None`
    /// for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Color> {
        self.record.winner()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start() && self.moves() == other.moves()
    }
}

impl Eq for Game {}

impl From<Position> for Game {
    /// A game that starts from this position.
    fn from(start: Position) -> Self {
        Self::of(Record::new(start))
    }
}

impl FromStr for Game {
    type Err = ParseError;

    /// Reads a transcript, a position with or without moves after it, a score sheet, a link, GGF, SGF, PGN or Othello
    /// Quest's JSON, as people really write them. Of a text with several games, it reads the first.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        notation::read(text)
    }
}
