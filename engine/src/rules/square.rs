//! Squares, and sets of them.

use std::{fmt, str::FromStr};

/// One of the 64 squares. Columns a to h run left to right, rows 1 to 8 top to bottom.
///
/// ```
/// use reversi_engine::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row()), (5, 4));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), reversi_engine::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column and a row, both counted from 0, if that is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square with this [index](Self::index), if it is below 64.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// Every square in reading order: a1, b1 and so on to h8.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The place in reading order: 0 for a1, 1 for b1, 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask tells the compiler that tables of 64 need no bounds check.
        (self.0 & 63) as usize
    }

    /// 0 for column a, 7 for column h.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    /// 0 for row 1, 7 for row 8.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 >> 3 & 7
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The first square of a bitboard that is not empty.
    #[inline]
    pub(crate) const fn first_of(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square: columns run from a to h and rows from 1 to 8")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[column, row] = text.as_bytes() else { return Err(ParseSquareError) };
        Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1')).ok_or(ParseSquareError)
    }
}

/// A set of squares, which iterates in reading order.
///
/// ```
/// use reversi_engine::Position;
///
/// let moves = Position::start().legal_moves();
/// assert_eq!(moves.len(), 4);
/// assert!(moves.contains("f5".parse()?));
/// # Ok::<(), reversi_engine::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// The set as a number, with bit `n` for the square of index `n`.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds this square.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        squares(self.0)
    }
}

/// The squares of a [`Bitboard`], in reading order.
#[derive(Clone, Debug)]
pub struct Squares(u64);

/// The squares of a raw bitboard.
#[inline]
pub const fn squares(bits: u64) -> Squares {
    Squares(bits)
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        (bits != 0).then(|| Square::first_of(bits))
    }
}
