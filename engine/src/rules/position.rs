//! A checked position: discs with colours, and whose turn it is.

use super::{Bitboard, Board, Color, Square, board::with_neighbours};

/// The discs on the board and the side to move.
///
/// Passes are automatic: unless the game is over, the side to move has a move. As text, a position is 64 cells
/// from a1 (`X` Black, `O` White, `-` empty), a space, and `X` or `O` to move.
///
/// ```
/// use reversi_engine::{Color, Position};
///
/// let position = Position::start().play("f5".parse()?)?;
/// assert_eq!(position.turn(), Some(Color::White));
/// assert_eq!(position.discs(Color::Black).len(), 4);
/// assert_eq!(position.to_string().parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) mover: Color,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// A disc is already there.
    #[error("the square is taken")]
    Occupied,
    /// No disc of the opponent is next to the square.
    #[error("it touches none of the opponent's discs, so it flips nothing")]
    NoNeighbour,
    /// The opponent's discs next to the square have no disc of the mover behind them.
    #[error("it closes no line of the opponent's discs, so it flips nothing")]
    NoLine,
}

const D5_E4: u64 = 0x0000_0008_1000_0000;
const D4_E5: u64 = 0x0000_0010_0800_0000;

impl Position {
    /// The usual start: Black on d5 and e4, and to move.
    pub const fn start() -> Self {
        Self { board: Board { mover: D5_E4, other: D4_E5 }, mover: Color::Black }
    }

    /// The start of older books: Black on d4 and e5, and to move.
    pub const fn mirrored_start() -> Self {
        Self { board: Board { mover: D4_E5, other: D5_E4 }, mover: Color::Black }
    }

    /// The position in which `mover`, who owns `board.mover`, is next in turn and passes if it must.
    pub(crate) fn settled(board: Board, mover: Color) -> Self {
        if board.moves() == 0 && board.passed().moves() != 0 {
            Self { board: board.passed(), mover: !mover }
        } else {
            Self { board, mover }
        }
    }

    /// The position with these discs, in which `mover` is next in turn and passes if it must.
    pub(crate) fn from_discs(disc: impl Fn(Square) -> Option<Color>, mover: Color) -> Self {
        let discs = |color| Square::all().filter(|&square| disc(square) == Some(color)).map(Square::bit).sum();
        Self::settled(Board { mover: discs(mover), other: discs(!mover) }, mover)
    }

    /// The side to move, or `None` when neither side can.
    pub fn turn(&self) -> Option<Color> {
        (self.board.moves() != 0).then_some(self.mover)
    }

    /// The discs of one side.
    pub fn discs(&self, color: Color) -> Bitboard {
        Bitboard(if color == self.mover { self.board.mover } else { self.board.other })
    }

    /// The colour of the disc on a square, if there is one.
    pub fn disc(&self, square: Square) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares without a disc.
    pub fn empty_squares(&self) -> Bitboard {
        Bitboard(self.board.empty())
    }

    /// Where the side to move may play.
    pub fn legal_moves(&self) -> Bitboard {
        Bitboard(self.board.moves())
    }

    /// The discs that a move would flip: none, if it is illegal.
    pub fn flips(&self, square: Square) -> Bitboard {
        Bitboard(if self.empty_squares().contains(square) { self.board.flips(square) } else { 0 })
    }

    /// The position after a move, and after the opponent's pass if the move forces one.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.legal_moves().contains(square) {
            Ok(Self::settled(self.board.play(square), !self.mover))
        } else if self.turn().is_none() {
            Err(IllegalMove::GameOver)
        } else if !self.empty_squares().contains(square) {
            Err(IllegalMove::Occupied)
        } else if with_neighbours(square.bit()) & self.board.other == 0 {
            Err(IllegalMove::NoNeighbour)
        } else {
            Err(IllegalMove::NoLine)
        }
    }

    /// A side's tournament score if the game ended here: its discs, plus the empty squares if it leads, or half of
    /// them in a draw.
    pub fn score(&self, color: Color) -> u32 {
        let board = if color == self.mover { self.board } else { self.board.passed() };
        (64 + board.final_margin()).unsigned_abs() / 2
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}
