//! What every layer of the tree search shares: the tables, the node count and the reasons to stop.

use std::{sync::OnceLock, time::Duration};

use super::{
    Host,
    counted::CountedTable,
    table::{ProofTable, Table},
    team::{HAS_THREADS, Member},
};
use crate::{
    eval::{DISC, Features, Weights, access::Access},
    rules::{Board, Square, kernel::Kernel},
};

/// The clock is read once in this many nodes: about every tenth of a millisecond.
const NODES_PER_POLL: u64 = 2048;

/// The search was told to stop. What it had finished is in the tables.
#[derive(Debug)]
pub struct Interrupted;

/// The value of a position, unless the search was interrupted.
pub type Value = Result<i32, Interrupted>;

/// What an engine keeps from one search to the next, and its threads share.
pub struct Memory {
    pub weights: Weights,
    pub table: Table,
    /// Made when the classic or boxed rules first need it.
    pub counted: OnceLock<CountedTable>,
}

/// A board together with its evaluation features.
#[derive(Clone, Copy)]
pub struct Node {
    pub features: Features,
    pub board: Board,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Self { board, features: Features::of(board) }
    }

    #[inline(always)]
    pub fn after(&self, square: Square, flips: u64) -> Self {
        Self { board: self.board.after(square, flips), features: self.features.after(square, flips) }
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { board: self.board.passed(), features: self.features.passed() }
    }
}

/// When to interrupt the search.
#[derive(Clone, Copy)]
pub struct Limits {
    pub nodes: u64,
    pub time: Duration,
}

/// One stretch of searching. Its methods are spread over the modules beside this one, a layer of the tree each.
pub struct Searcher<'a, K> {
    pub kernel: K,
    pub memory: &'a Memory,
    pub proofs: &'a mut ProofTable,
    /// `None` on a single thread.
    pub member: Option<Member<'a>>,
    pub host: &'a mut dyn Host,
    /// `None` while the search must not be interrupted.
    pub limits: Option<Limits>,
    /// Positions visited so far.
    pub nodes: u64,
    /// By empty squares: the move that last caused a cut-off just above the leaves, as a bitboard.
    pub killers: [u64; 64],
    next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    /// A searcher that has already counted `nodes`.
    pub fn new(kernel: K, memory: &'a Memory, proofs: &'a mut ProofTable, host: &'a mut dyn Host, nodes: u64) -> Self {
        Self { kernel, memory, proofs, member: None, host, limits: None, nodes, killers: [0; 64], next_poll: nodes }
    }

    /// Counts a node, and now and then asks whether to go on.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupted> {
        self.pool_nodes();
        self.next_poll = self.nodes + NODES_PER_POLL;
        let is_over = self.limits.is_some_and(|limits| self.has_reached(limits));
        if is_over || (HAS_THREADS && self.is_overtaken()) { Err(Interrupted) } else { Ok(()) }
    }

    /// Whether one of these limits, or the host, says to stop.
    pub fn has_reached(&mut self, limits: Limits) -> bool {
        self.nodes >= limits.nodes || self.host.elapsed() >= limits.time || self.host.should_stop()
    }

    /// The static value of a node whose mover has these moves.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node, moves: u64) -> i32 {
        let other = self.kernel.moves(node.board.passed());
        if moves == 0 {
            return self.evaluate_stuck(node, other);
        }
        self.memory.weights.evaluate(&node.features, node.board, Access { mover: moves, other })
    }

    #[cold]
    fn evaluate_stuck(&self, node: &Node, other: u64) -> i32 {
        if other == 0 {
            return node.board.final_margin() * DISC;
        }
        -self.memory.weights.evaluate(&node.features.passed(), node.board.passed(), Access { mover: other, other: 0 })
    }
}
