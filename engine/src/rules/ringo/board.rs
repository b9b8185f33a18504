//! The pieces as bitboards, a byte to a ring: the unchecked fast path under `Position` and the search.

use arrayvec::ArrayVec;

use super::{Cell, Move};

const CELLS: u64 = (1 << 48) - 1;
const RING_1: u64 = 0xff;
pub const NEUTRAL: u64 = 0x0101_0101_0101;
const LAST_SECTOR: u64 = NEUTRAL << 7;

/// Seven attackers have three directions each, and four defenders four and the jump over the castle.
pub type Moves = ArrayVec<Move, 24>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Without those in the castle.
    pub attackers: u64,
    pub defenders: u64,
    /// How many attackers are in the castle.
    pub castle: u8,
    pub attacker_moves: bool,
}

fn clockwise(bits: u64) -> u64 {
    (bits & !LAST_SECTOR) << 1 | (bits & LAST_SECTOR) >> 7
}

fn anticlockwise(bits: u64) -> u64 {
    (bits & !NEUTRAL) >> 1 | (bits & NEUTRAL) << 7
}

fn inward(bits: u64) -> u64 {
    bits >> 8
}

fn outward(bits: u64) -> u64 {
    bits << 8 & CELLS
}

pub fn cells(mut bits: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| Cell(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        cell
    })
}

impl Board {
    pub const START: Self = Self { attackers: 0xfe << 40, defenders: 0xaa, castle: 0, attacker_moves: true };

    /// The mover's pieces, and the opponent's.
    pub fn sides(self) -> (u64, u64) {
        if self.attacker_moves { (self.attackers, self.defenders) } else { (self.defenders, self.attackers) }
    }

    pub fn attacker_count(self) -> u32 {
        self.attackers.count_ones() + u32::from(self.castle)
    }

    /// Whether one more attacker may enter the neutral zone, after capturing so many defenders.
    pub fn has_neutral_room(self, captured: u32) -> bool {
        (self.attackers & NEUTRAL).count_ones() + captured < self.defenders.count_ones()
    }

    /// Captures and moves into the castle first, and with `steps` the others after them, inward ones first.
    #[inline]
    pub fn moves(self, steps: bool) -> Moves {
        let (mut moves, (own, other)) = (Moves::new(), self.sides());
        let (empty, prey) = (CELLS & !(own | other), other & !NEUTRAL);
        let sideways =
            |captured| if self.attacker_moves && !self.has_neutral_room(captured) { empty & !NEUTRAL } else { empty };
        let mut add = |targets: u64, back: &dyn Fn(u64) -> u64| {
            moves.extend(cells(targets).map(|to| Move { from: Cell(back(to.bit()).trailing_zeros() as u8), to }));
        };
        add(inward(inward(own) & prey) & empty, &|to| to << 16);
        add(clockwise(clockwise(own) & prey) & sideways(1), &|to| anticlockwise(anticlockwise(to)));
        add(anticlockwise(anticlockwise(own) & prey) & sideways(1), &|to| clockwise(clockwise(to)));
        if !self.attacker_moves {
            let opposite = |bits: u64| u64::from((bits as u8).rotate_left(4));
            add(if self.castle > 0 { opposite(own) & empty } else { 0 }, &opposite);
            add(outward(outward(own) & prey) & empty, &|to| to >> 16);
        } else {
            let entering = own & RING_1 | own & (prey & RING_1) << 8;
            cells(entering).for_each(|from| add(Cell::CASTLE.bit(), &|_| from.bit()));
        }
        if steps {
            add(inward(own) & empty, &outward);
            add(clockwise(own) & sideways(0), &anticlockwise);
            add(anticlockwise(own) & sideways(0), &clockwise);
            add(if self.attacker_moves { 0 } else { outward(own) & empty }, &inward);
        }
        moves
    }

    /// The board after a legal move.
    #[inline]
    pub fn play(mut self, mv: Move) -> Self {
        let (moved, jumped) = ((mv.from.bit() | mv.to.bit()) & CELLS, mv.jumped());
        let taken = jumped.map_or(0, Cell::bit) & CELLS;
        if self.attacker_moves {
            (self.attackers, self.defenders) = (self.attackers ^ moved, self.defenders ^ taken);
            self.castle += u8::from(mv.to == Cell::CASTLE);
        } else {
            (self.defenders, self.attackers) = (self.defenders ^ moved, self.attackers ^ taken);
            self.castle -= u8::from(jumped == Some(Cell::CASTLE));
        }
        self.passed()
    }

    /// Reflected in the line through the neutral zone, which changes nothing in the game.
    pub fn mirrored(self) -> Self {
        let mirror = |bits: u64| clockwise(bits.reverse_bits().swap_bytes());
        Self { attackers: mirror(self.attackers), defenders: mirror(self.defenders), ..self }
    }

    pub fn passed(self) -> Self {
        Self { attacker_moves: !self.attacker_moves, ..self }
    }

    /// Whether a legal move brings the game on, so that no earlier position can come back.
    pub fn is_progress(self, mv: Move) -> bool {
        mv.jumped().is_some() || (self.attacker_moves && mv.is_inward())
    }

    /// The board before a step that was no progress.
    pub fn before(self, mv: Move) -> Self {
        let mover = Self { attacker_moves: self.attackers & mv.to.bit() != 0, ..self };
        mover.play(Move { from: mv.to, to: mv.from }).passed()
    }
}
