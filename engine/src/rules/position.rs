//! A checked position: discs with colours, and whose turn it is.

use super::{Bitboard, Board, Color, Square, Symmetry, board::with_neighbours};
use crate::RuleSet;

/// The discs on the board, the side to move, and the rules in play.
///
/// Passes are automatic: unless the game is over, the side to move has a move. As text, a position is 64 cells
/// from a1 (`X` Black, `O` White, `-` empty), a space, and `X` or `O` to move. Under the classic rules, the
/// discs that Black and White have left follow, as two digits each.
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
    pub(crate) rules: RuleSet,
    /// Under the classic rules, the discs that Black and White have yet to place.
    pub(crate) stock: Option<[u8; 2]>,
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
    /// Under the classic rules, the centre is not full yet.
    #[error("the first four discs go on the centre squares")]
    NotInCentre,
}

const D5_E4: u64 = 0x0000_0008_1000_0000;
const D4_E5: u64 = 0x0000_0010_0800_0000;
pub(crate) const CENTRE: u64 = D5_E4 | D4_E5;

impl Position {
    /// The usual start: Black on d5 and e4, and to move.
    pub const fn start() -> Self {
        Self::standard(Board { mover: D5_E4, other: D4_E5 }, Color::Black)
    }

    /// The start of older books: Black on d4 and e5, and to move.
    pub const fn mirrored_start() -> Self {
        Self::standard(Board { mover: D4_E5, other: D5_E4 }, Color::Black)
    }

    /// The start of a game with these rules. `None` for Ringo, which is played on another board.
    pub fn start_of(rules: RuleSet) -> Option<Self> {
        let start =
            if rules == RuleSet::Classic { Self::standard(Board::default(), Color::Black) } else { Self::start() };
        (rules != RuleSet::Ringo).then(|| start.under(rules))
    }

    /// `mover` owns `board.mover`.
    pub(crate) const fn standard(board: Board, mover: Color) -> Self {
        Self { board, mover, rules: RuleSet::Standard, stock: None }
    }

    /// The same discs under other rules of this board. For the classic ones, nobody is taken to have passed.
    pub(crate) fn under(self, rules: RuleSet) -> Self {
        let empties = self.board.empties() as u8;
        let stock = [Color::Black, Color::White].map(|side| (empties + u8::from(side == self.mover)) / 2);
        Self { rules, stock: (rules == RuleSet::Classic).then_some(stock), ..self }.settled()
    }

    /// The position after the mover's pass, if it must pass.
    pub(crate) fn settled(self) -> Self {
        let passed = Self { board: self.board.passed(), mover: !self.mover, ..self };
        if self.legal_moves().is_empty() && !passed.legal_moves().is_empty() { passed } else { self }
    }

    /// The same position on a board that has been turned.
    pub(crate) fn turned(self, symmetry: Symmetry) -> Self {
        Self { board: symmetry.board(self.board), ..self }
    }

    /// The rules in play.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// How many discs a side has yet to place. Only the classic rules limit that.
    pub fn discs_left(&self, color: Color) -> Option<usize> {
        self.stock.map(|stock| stock[color as usize].into())
    }

    /// Whether the first four discs of the classic game are still being placed.
    pub(crate) fn is_placing(&self) -> bool {
        self.stock.is_some() && CENTRE & self.board.empty() != 0
    }

    /// The position with these discs, in which `mover` is next in turn and passes if it must.
    pub(crate) fn from_discs(disc: impl Fn(Square) -> Option<Color>, mover: Color) -> Self {
        Self::unsettled(disc, mover).settled()
    }

    /// As [`from_discs`](Self::from_discs), before any pass.
    pub(crate) fn unsettled(disc: impl Fn(Square) -> Option<Color>, mover: Color) -> Self {
        let discs = |color| Square::all().filter(|&square| disc(square) == Some(color)).map(Square::bit).sum();
        Self::standard(Board { mover: discs(mover), other: discs(!mover) }, mover)
    }

    /// The side to move, or `None` when neither side can.
    pub fn turn(&self) -> Option<Color> {
        (!self.legal_moves().is_empty()).then_some(self.mover)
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
        Bitboard(match self.discs_left(self.mover) {
            Some(0) => 0,
            _ if self.is_placing() => CENTRE & self.board.empty(),
            _ => self.board.moves(),
        })
    }

    /// The discs that a move would flip: none, if it is illegal.
    pub fn flips(&self, square: Square) -> Bitboard {
        Bitboard(if self.legal_moves().contains(square) && !self.is_placing() { self.board.flips(square) } else { 0 })
    }

    /// The position after a move, and after the opponent's pass if the move forces one.
    ///
    /// # Errors
    ///
    /// Says why the move is illegal.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        if self.legal_moves().contains(square) {
            let mut next = Self { board: self.board.after(square, self.flips(square).0), mover: !self.mover, ..*self };
            next.stock.iter_mut().for_each(|stock| stock[self.mover as usize] -= 1);
            Ok(next.settled())
        } else if self.turn().is_none() {
            Err(IllegalMove::GameOver)
        } else if !self.empty_squares().contains(square) {
            Err(IllegalMove::Occupied)
        } else if self.is_placing() {
            Err(IllegalMove::NotInCentre)
        } else if with_neighbours(square.bit()) & self.board.other == 0 {
            Err(IllegalMove::NoNeighbour)
        } else {
            Err(IllegalMove::NoLine)
        }
    }

    /// A side's tournament score if the game ended here: its discs, plus the empty squares if it leads, or half of
    /// them in a draw. Under the classic and boxed rules, its discs alone.
    pub fn score(&self, color: Color) -> u32 {
        if self.rules != RuleSet::Standard {
            return self.discs(color).len() as u32;
        }
        let board = if color == self.mover { self.board } else { self.board.passed() };
        (64 + board.final_margin()).unsigned_abs() / 2
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}
