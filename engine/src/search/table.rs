//! Hash tables of what has been searched. Entries hold the whole board, so a hit is never a wrong position.

use std::sync::atomic::{
    AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use super::probcut::Certainty;
use crate::{
    eval::WIPE_OUT,
    rules::{Board, Square},
};

/// All that the value of a position depends on.
pub trait Key<const WORDS: usize>: Copy {
    /// The first two are the discs, which decide its place in a table.
    fn words(self) -> [u64; WORDS];
}

impl Key<2> for Board {
    #[inline(always)]
    fn words(self) -> [u64; 2] {
        [self.mover, self.other]
    }
}

/// A number whose high bits depend on every disc.
#[inline(always)]
pub fn hash(mover: u64, other: u64) -> u64 {
    let mixed = mover.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ other;
    (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// `PLACES` is a power of two.
#[inline(always)]
pub fn place<const PLACES: usize>(hash: u64) -> usize {
    (hash >> (64 - const { PLACES.ilog2() })) as usize
}

fn filled<T, const N: usize>(value: impl FnMut() -> T) -> Box<[T; N]> {
    std::iter::repeat_with(value).take(N).collect::<Vec<_>>().try_into().ok().expect("the length is N")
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
#[derive(Clone, Copy)]
pub struct Entry {
    lower: i16,
    upper: i16,
    draft: Draft,
    /// The move to try first.
    pub best: Square,
    generation: u8,
}

impl Entry {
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

    /// The bits below [`WRITING`].
    #[inline(always)]
    fn packed(self) -> u64 {
        u64::from(self.lower.cast_unsigned())
            | u64::from(self.upper.cast_unsigned()) << 16
            | u64::from(self.generation) << 32
            | u64::from(self.draft.depth) << 40
            | u64::from(self.draft.certainty.0) << 47
            | (self.best.index() as u64) << 49
    }

    #[inline(always)]
    fn unpacked(state: u64) -> Self {
        Self {
            lower: state as i16,
            upper: (state >> 16) as i16,
            generation: (state >> 32) as u8,
            draft: Draft { depth: (state >> 40) as u8 & 127, certainty: Certainty((state >> 47) as u8 & 3) },
            best: Square::first_of(1 << (state >> 49 & 63)),
        }
    }
}

/// A slot's state counts, from this bit up, the writes that have begun and ended. The count is odd during one.
const WRITING: u64 = 1 << 55;

/// An entry under a sequence lock, so that no thread takes one position's entry for another's. Nobody waits: a reader
/// that meets a writer finds nothing, and a second writer stores nothing.
struct Slot<const WORDS: usize> {
    key: [AtomicU64; WORDS],
    state: AtomicU64,
}

impl<const WORDS: usize> Slot<WORDS> {
    fn empty() -> Self {
        Self { key: [const { AtomicU64::new(0) }; WORDS], state: AtomicU64::new(0) }
    }

    /// The state, and whether the key is this one. The two belong together if the state has not changed since.
    #[inline(always)]
    fn glance(&self, key: [u64; WORDS]) -> (u64, bool) {
        (self.state.load(Acquire), self.key.iter().zip(key).all(|(word, wanted)| word.load(Relaxed) == wanted))
    }

    #[inline(always)]
    fn read(&self, key: [u64; WORDS]) -> Option<Entry> {
        let (state, is_known) = self.glance(key);
        fence(Acquire);
        (is_known && state & WRITING == 0 && self.state.load(Relaxed) == state).then(|| Entry::unpacked(state))
    }

    /// Writes, unless somebody else has since the state was `seen`.
    #[inline(always)]
    fn write(&self, seen: u64, key: [u64; WORDS], entry: Entry) {
        if seen & WRITING == 0 && self.state.compare_exchange(seen, seen | WRITING, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.key.iter().zip(key).for_each(|(word, new)| word.store(new, Relaxed));
            self.state.store((seen & !(WRITING - 1)).wrapping_add(2 * WRITING) | entry.packed(), Release);
        }
    }
}

/// A table in buckets of two, which threads can share. The main one takes 24 MB.
pub struct Table<const WORDS: usize = 2, const BUCKETS: usize = { 1 << 19 }> {
    buckets: Box<[[Slot<WORDS>; 2]; BUCKETS]>,
    generation: u8,
}

impl<const WORDS: usize, const BUCKETS: usize> Table<WORDS, BUCKETS> {
    pub fn new() -> Self {
        Self { buckets: filled(|| [Slot::empty(), Slot::empty()]), generation: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.as_flattened_mut().fill_with(Slot::empty);
        self.generation = 0;
    }

    /// Marks all entries as old: they still answer, but give way first.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: [u64; WORDS]) -> &[Slot<WORDS>; 2] {
        &self.buckets[place::<BUCKETS>(hash(key[0], key[1]))]
    }

    #[inline(always)]
    pub fn find(&self, key: impl Key<WORDS>) -> Option<Entry> {
        let [first, second] = self.bucket(key.words());
        first.read(key.words()).or_else(|| second.read(key.words()))
    }

    /// Records the result of a search in the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn store(&self, key: impl Key<WORDS>, draft: Draft, (alpha, beta): (i32, i32), value: i32, best: Square) {
        let (key, generation) = (key.words(), self.generation);
        let slots = self.bucket(key);
        let (first, second) = (slots[0].glance(key), slots[1].glance(key));
        let worth = |state| {
            let entry = Entry::unpacked(state);
            (entry.generation == generation, entry.draft.depth)
        };
        let use_first = first.1 || (!second.1 && worth(first.0) <= worth(second.0));
        let (slot, (state, is_known)) = if use_first { (&slots[0], first) } else { (&slots[1], second) };

        let old = Entry::unpacked(state);
        if is_known && old.draft > draft {
            return slot.write(state, key, Entry { generation, ..old });
        }
        let mut lower = if value > alpha { value } else { -WIPE_OUT } as i16;
        let mut upper = if value < beta { value } else { WIPE_OUT } as i16;
        // Pruning can make two searches of one draft contradict each other. The newer one then stands alone.
        if is_known && old.draft == draft && old.lower <= upper && lower <= old.upper {
            (lower, upper) = (lower.max(old.lower), upper.min(old.upper));
        }
        let best = if is_known && value <= alpha { old.best } else { best };
        slot.write(state, key, Entry { lower, upper, draft, best, generation });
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
/// table answers. The newest entry always wins. Each thread has its own.
pub struct ProofTable(Box<[Proof; PROOFS]>);

impl ProofTable {
    pub fn new() -> Self {
        Self(filled(Proof::default))
    }

    pub fn clear(&mut self) {
        self.0.fill(Proof::default());
    }

    /// The one place where this board may be found.
    #[inline(always)]
    pub fn place(&mut self, board: Board) -> &mut Proof {
        &mut self.0[place::<PROOFS>(hash(board.mover, board.other))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_fight_over_a_slot_never_read_a_mixture() {
        let table = Table::<2, 2>::new();
        // Any two words of different boards make a third board, whose value is another.
        let (board, value) = (|n: u64| Board { mover: n % 4 + 1, other: n / 4 + 1 }, |n: u64| n as i32 * 100);
        let draft = Draft { depth: 64, certainty: Certainty::EXACT };
        let fight = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut hits = 0;
            for _ in 0..500_000 {
                let (written, asked) = (rng.u64(..16), rng.u64(..16));
                table.store(board(written), draft, (-1, WIPE_OUT), value(written), Square::first_of(1 << written));
                if let Some(entry) = table.find(board(asked)) {
                    assert_eq!((entry.settles(-1, draft), entry.best.index()), (Some(value(asked)), asked as usize));
                    hits += 1;
                }
            }
            assert!(hits > 0);
        };
        std::thread::scope(|scope| (0..3).for_each(|seed| drop(scope.spawn(move || fight(seed)))));
    }
}
