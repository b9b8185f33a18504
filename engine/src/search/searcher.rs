//! What every layer of the tree search shares: the tables, the node count and the reasons to stop.

use std::time::Duration;

use super::{
    Host,
    counted::CountedTable,
    table::{ProofTable, Table},
};
use crate::{
    eval::{DISC, Features, Weights},
    rules::{Board, Square, kernel::Kernel},
};

/// The clock is read once in this many nodes: about every tenth of a millisecond.
const NODES_PER_POLL: u64 = 2048;

/// The search was told to stop. What it had finished is in the tables.
#[derive(Debug)]
pub struct Interrupted;

/// The value of a position, unless the search was interrupted.
pub type Value = Result<i32, Interrupted>;

/// What an engine keeps from one search to the next.
pub struct Memory {
    pub weights: Weights,
    pub table: Table,
    pub proofs: ProofTable,
    /// Made when the classic or boxed rules first need it.
    pub counted: Option<CountedTable>,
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
    pub memory: &'a mut Memory,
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
    pub fn new(kernel: K, memory: &'a mut Memory, host: &'a mut dyn Host, nodes: u64) -> Self {
        Self { kernel, memory, host, limits: None, nodes, killers: [0; 64], next_poll: nodes }
    }

    /// Counts a node, and now and then asks whether to go on.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Interrupted> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupted> {
        self.next_poll = self.nodes + NODES_PER_POLL;
        if self.limits.is_some_and(|limits| self.has_reached(limits)) { Err(Interrupted) } else { Ok(()) }
    }

    /// Whether one of these limits, or the host, says to stop.
    pub fn has_reached(&mut self, limits: Limits) -> bool {
        self.nodes >= limits.nodes || self.host.elapsed() >= limits.time || self.host.should_stop()
    }

    /// The static value of a node whose mover has these moves.
    #[inline(always)]
    pub fn evaluate(&self, node: &Node, moves: u64) -> i32 {
        if moves == 0 {
            return self.evaluate_stuck(node);
        }
        self.memory.weights.evaluate(&node.features, moves, node.board.empties())
    }

    #[cold]
    fn evaluate_stuck(&self, node: &Node) -> i32 {
        match node.board.passed().moves() {
            0 => node.board.final_margin() * DISC,
            moves => -self.memory.weights.evaluate(&node.features.passed(), moves, node.board.empties()),
        }
    }
}
