//! Cells, and moves between them.

use std::{fmt, str::FromStr};

/// One of 48 cells, in sectors a to h and rings 1 to 6, or the castle, `k0`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The middle of the board.
    pub const CASTLE: Self = Self(48);

    /// The cell in a sector, counted from 0 and round the board, and a ring. Ring 0 is the castle.
    pub fn new(sector: u8, ring: u8) -> Option<Self> {
        (ring <= 6).then(|| if ring == 0 { Self::CASTLE } else { Self(8 * (ring - 1) + sector % 8) })
    }

    /// 0 for the neutral sector a, and for the castle.
    pub fn sector(self) -> u8 {
        self.0 % 8
    }

    /// 1 for the innermost, and 0 for the castle.
    pub fn ring(self) -> u8 {
        (self.0 / 8 + 1) % 7
    }

    /// Whether it lies in the neutral zone.
    pub fn is_neutral(self) -> bool {
        self.sector() == 0 && self != Self::CASTLE
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if *self == Self::CASTLE { 'k' } else { char::from(b'a' + self.sector()) }, self.ring())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no cell or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a Ringo move: write two cells from a1 to h6, or k0, such as b6-b5")]
pub struct NotAMove;

impl FromStr for Cell {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        match *text.to_ascii_lowercase().as_bytes() {
            [b'k', b'0'] => Ok(Self::CASTLE),
            [sector @ b'a'..=b'h', ring @ b'1'..=b'6'] => Self::new(sector - b'a', ring - b'0').ok_or(NotAMove),
            _ => Err(NotAMove),
        }
    }
}

/// A step, written `b6-b5`, or a jump, written `b3xb1`. In a link, either is `b6b5`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// Where the piece stands.
    pub from: Cell,
    /// Where it lands.
    pub to: Cell,
}

impl Move {
    /// How many sectors clockwise it goes, from 0 to 7, and how many rings outward.
    fn reach(self) -> (u8, i8) {
        let is_radial = [self.from, self.to].contains(&Cell::CASTLE);
        let sectors = if is_radial { 0 } else { (self.to.sector() + 8 - self.from.sector()) % 8 };
        (sectors, self.to.ring() as i8 - self.from.ring() as i8)
    }

    /// Whether it goes to a neighbouring cell.
    pub fn is_step(self) -> bool {
        matches!(self.reach(), (1 | 7, 0) | (0, 1 | -1))
    }

    /// The cell that it jumps over, if it has the shape of a jump.
    pub fn jumped(self) -> Option<Cell> {
        let (sector, ring) = (self.from.sector(), self.from.ring());
        match self.reach() {
            (2, 0) => Cell::new(sector + 1, ring),
            (6, 0) => Cell::new(sector + 7, ring),
            (4, 0) if ring == 1 => Some(Cell::CASTLE),
            (0, outward @ (2 | -2)) => Cell::new(sector, ring.wrapping_add_signed(outward / 2)),
            _ => None,
        }
    }

    /// Whether it goes toward the castle.
    pub fn is_inward(self) -> bool {
        self.to.ring() < self.from.ring()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let joint = if self.jumped().is_some() { "x" } else { "-" };
        write!(f, "{}{}{}", self.from, if f.alternate() { "" } else { joint }, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let (from, rest) = text.split_at_checked(2).ok_or(NotAMove)?;
        Ok(Self { from: from.parse()?, to: rest.strip_prefix(['-', 'x', 'X']).unwrap_or(rest).parse()? })
    }
}
