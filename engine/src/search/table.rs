//! Hash tables of what has been searched. Entries hold the whole board, so a hit is never a wrong position.

use super::probcut::Certainty;
use crate::{
    eval::WIPE_OUT,
    rules::{Board, Square},
};

/// All that the value of a position depends on.
pub trait Key: Copy + Default + PartialEq {
    /// The discs, which decide its place in a table.
    fn board(self) -> Board;
}

impl Key for Board {
    #[inline(always)]
    fn board(self) -> Board {
        self
    }
}

/// `SLOTS` is a power of two.
#[inline(always)]
fn slot<const SLOTS: usize>(board: Board) -> usize {
    let mixed = board.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ board.other;
    ((mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - const { SLOTS.ilog2() })) as usize
}

fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().ok().expect("the length is N")
}

/// How thorough a search is: first by depth, then by how little it prunes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    /// Moves to look ahead, passes not counted. With as many as there are empty squares, the search reaches the end.
    pub depth: u8,
    /// How sure ProbCut must be.
    pub certainty: Certainty,
}

impl Draft {
    /// A search that stops short of the end.
    #[inline(always)]
    pub const fn midgame(depth: u32) -> Self {
        Self { depth: depth as u8, certainty: Certainty::MIDGAME }
    }

    /// The same search, one move further on.
    #[inline(always)]
    pub const fn below(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }
}

/// What is known of one position.
#[derive(Clone, Copy, Default)]
pub struct Slot<P> {
    board: P,
    lower: i16,
    upper: i16,
    draft: Draft,
    best: u8,
    generation: u8,
}

impl<P> Slot<P> {
    /// The move to try first.
    #[inline(always)]
    pub fn best(&self) -> Option<Square> {
        Square::from_index(self.best.into())
    }

    /// A bound that settles whether the value exceeds `alpha`, if one is known from a search as thorough as `draft`.
    #[inline(always)]
    pub fn settles(&self, alpha: i32, draft: Draft) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if self.draft < draft {
            None
        } else if lower > alpha {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// A table in buckets of two. The main one takes 24 MB.
pub struct Table<P = Board, const BUCKETS: usize = { 1 << 19 }> {
    buckets: Box<[[Slot<P>; 2]; BUCKETS]>,
    generation: u8,
}

impl<P: Key, const BUCKETS: usize> Table<P, BUCKETS> {
    pub fn new() -> Self {
        Self { buckets: filled(Default::default()), generation: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Default::default());
        self.generation = 0;
    }

    /// Marks all entries as old: they still answer, but give way first.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline(always)]
    pub fn find(&self, board: P) -> Option<&Slot<P>> {
        self.buckets[slot::<BUCKETS>(board.board())].iter().find(|entry| entry.board == board)
    }

    /// Records the result of a search in the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn store(&mut self, board: P, draft: Draft, (alpha, beta): (i32, i32), value: i32, best: Square) {
        let generation = self.generation;
        let [first, second] = &mut self.buckets[slot::<BUCKETS>(board.board())];
        let worth = |entry: &Slot<P>| (entry.generation == generation, entry.draft.depth);
        let use_first = first.board == board || (second.board != board && worth(first) <= worth(second));
        let entry = if use_first { first } else { second };

        let known = entry.board == board;
        entry.generation = generation;
        if known && entry.draft > draft {
            return;
        }
        let mut lower = if value > alpha { value } else { -WIPE_OUT } as i16;
        let mut upper = if value < beta { value } else { WIPE_OUT } as i16;
        // Pruning can make two searches of one draft contradict each other. The newer one then stands alone.
        if known && entry.draft == draft && entry.lower <= upper && lower <= entry.upper {
            (lower, upper) = (lower.max(entry.lower), upper.min(entry.upper));
        }
        let best = if known && value <= alpha { entry.best } else { best.index() as u8 };
        *entry = Slot { board, lower, upper, draft, best, generation };
    }
}

/// Proven bounds, in discs, for a position near the end.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
}

const PROOFS: usize = 1 << 14;

/// A table small enough to stay in the processor's cache, for positions that are solved faster than the main
/// table answers. The newest entry always wins.
pub struct ProofTable(Box<[Proof; PROOFS]>);

impl ProofTable {
    pub fn new() -> Self {
        Self(filled(Proof::default()))
    }

    pub fn clear(&mut self) {
        self.0.fill(Proof::default());
    }

    /// The one place where this board may be found.
    #[inline(always)]
    pub fn place(&mut self, board: Board) -> &mut Proof {
        &mut self.0[slot::<PROOFS>(board)]
    }
}
