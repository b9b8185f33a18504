//! A game of Reversi or of Ringo, for users of the library.

use std::str::FromStr;

use crate::{
    notation::{self, ParseError, Parsed, Written},
    record::Record,
    rules::{Color, IllegalMove, Position, Square, ringo},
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

/// A game of Ringo: a start position and the moves played from it. Passes are automatic.
#[derive(Clone, Debug)]
pub struct RingoGame {
    pub(crate) record: Box<Record<ringo::Position>>,
}

/// One generic type would make `Game::new()` ambiguous.
macro_rules! game {
    ($game:ty, $position:ty, $move:ty, $illegal:ty) => {
        impl $game {
            /// A game at the usual start.
            pub fn new() -> Self {
                Self::from(<$position>::start())
            }

            /// The main line of a record. Its variations and notes are kept, but only this project's own crates see them.
            pub(crate) fn of(mut record: Record<$position>) -> Self {
                record.leave_variation();
                record.look_at(record.played());
                Self { record: record.into() }
            }

            /// The position before the first move.
            pub fn start(&self) -> $position {
                *self.record.start()
            }

            /// The position after the last move.
            pub fn position(&self) -> $position {
                *self.record.latest()
            }

            /// The moves played, passes left out.
            pub fn moves(&self) -> Vec<$move> {
                self.record.steps().map(|step| step.mv).collect()
            }

            /// The moves as text, with nothing between them.
            pub fn transcript(&self) -> String {
                self.record.transcript()
            }

            /// Plays a move for the side to move.
            ///
            /// # Errors
            ///
            /// Says why the move is illegal, and changes nothing.
            pub fn play(&mut self, mv: $move) -> Result<(), $illegal> {
                self.record.play(mv)
            }

            /// Takes back the last move, if there is one, and returns it.
            pub fn undo(&mut self) -> Option<$move> {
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

        impl Default for $game {
            fn default() -> Self {
                Self::new()
            }
        }

        impl PartialEq for $game {
            fn eq(&self, other: &Self) -> bool {
                self.start() == other.start() && self.moves() == other.moves()
            }
        }

        impl Eq for $game {}

        impl From<$position> for $game {
            /// A game that starts from this position.
            fn from(start: $position) -> Self {
                Self::of(Record::new(start))
            }
        }
    };
}

game!(Game, Position, Square, IllegalMove);
game!(RingoGame, ringo::Position, ringo::Move, ringo::Illegal);

impl Game {
    /// What an error keeps of a game of any kind.
    pub(crate) fn salvaged<P: Written>(record: &Record<P>) -> Self {
        P::on_squares(record).cloned().map(Self::of).unwrap_or_default()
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

impl FromStr for RingoGame {
    type Err = ParseError;

    /// Reads moves, a position with or without moves after it, a link or PGN. Of several games, it reads the first.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Parsed::first_ringo(text).game.map(Self::of)
    }
}
