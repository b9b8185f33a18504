//! Iterative deepening at the root, in a form that can be paused and resumed.

use super::{
    Analysis, Line, Outcome, Score,
    principal::ReversedLine,
    probcut::Certainty,
    searcher::{Interrupted, Node, Searcher},
    table::Draft,
    tuning::{ASPIRATION, SELECTIVE_FROM, SELECTIVE_LEAD},
};
use crate::{
    eval::{DISC, WIPE_OUT},
    rules::{Board, Square, kernel::Kernel, squares},
};

/// A legal move at the root, and what the last pass to value it found.
#[derive(Clone)]
struct RootMove {
    square: Square,
    value: i32,
    line: ReversedLine,
    /// The pass that gave `value`; `None` while that is only a bound.
    draft: Option<Draft>,
    proven_win: bool,
}

impl RootMove {
    fn is_exact(&self) -> bool {
        self.draft.is_some_and(|draft| draft.certainty == Certainty::EXACT || self.value.abs() == WIPE_OUT)
    }
}

/// The state of a search between passes.
pub struct Deepening {
    board: Board,
    /// Best first.
    moves: Vec<RootMove>,
    /// How many of the best moves get a value of their own.
    lines: usize,
    /// The passes still to make, last first.
    passes: Vec<Draft>,
    /// How many lines the current pass has finished.
    lines_done: usize,
    depth_done: u32,
}

/// Ever deeper passes that stop short of the end, then, if `depth` allows, ever surer ones that reach it.
fn schedule(empties: u32, depth: u32) -> Vec<Draft> {
    let to_the_end = |certainty| Draft { depth: empties as u8, certainty };
    if depth < empties {
        return (1..=depth).map(Draft::midgame).collect();
    }
    let deepest = empties.saturating_sub(SELECTIVE_LEAD).max(1);
    let selective = (0..Certainty::EXACT.0).filter(|&level| empties >= SELECTIVE_FROM[usize::from(level)]);
    let midgame = (1..=deepest).filter(|&depth| depth < empties).map(Draft::midgame);
    midgame.chain(selective.map(Certainty).chain([Certainty::EXACT]).map(to_the_end)).collect()
}

impl Deepening {
    /// A search of a board on which the mover has a move.
    pub fn new(board: Board, depth: u32, lines: usize) -> Self {
        let unsearched =
            |square| RootMove { square, value: 0, line: ReversedLine::new(), draft: None, proven_win: false };
        let moves: Vec<RootMove> = squares(board.moves()).map(unsearched).collect();
        let mut passes = schedule(board.empties(), depth.max(1));
        passes.reverse();
        Self { board, lines: lines.max(1).min(moves.len()), moves, passes, lines_done: 0, depth_done: 0 }
    }

    /// Leaves out all moves but these, of which at least one is legal.
    pub fn among(mut self, moves: u64) -> Self {
        self.moves.retain(|root| root.square.bit() & moves != 0);
        self.lines = self.lines.min(self.moves.len());
        self
    }

    /// Whether nothing is left to find out.
    pub fn is_finished(&self) -> bool {
        self.passes.is_empty()
    }

    /// The legal moves, best first.
    pub fn order(&self) -> Vec<Square> {
        self.moves.iter().map(|root| root.square).collect()
    }

    /// Whether one pass is complete, so that there is an answer.
    pub fn has_answer(&self) -> bool {
        self.depth_done > 0
    }

    /// Makes the next pass. After an interruption it starts over, and the tables bring it back to where it was.
    pub fn deepen<K: Kernel>(&mut self, searcher: &mut Searcher<K>) -> Result<(), Interrupted> {
        let Some(&draft) = self.passes.last() else { return Ok(()) };
        while self.lines_done < self.lines {
            self.aspire(searcher, draft)?;
            self.lines_done += 1;
        }
        self.moves[..self.lines].sort_by_key(|root| -root.value);
        self.passes.pop();
        if self.moves[..self.lines].iter().all(RootMove::is_exact) {
            self.passes.clear();
        }
        (self.lines_done, self.depth_done) = (0, draft.depth.into());
        Ok(())
    }

    /// Finds the best of the moves that have no line yet, in a narrow window around the last value, and widens
    /// the window until the value falls inside.
    fn aspire<K: Kernel>(&mut self, searcher: &mut Searcher<K>, draft: Draft) -> Result<(), Interrupted> {
        let to_the_end = u32::from(draft.depth) == self.board.empties();
        let mut guess = self.moves[self.lines_done].value;
        let mut reach = if draft.depth < 4 {
            2 * WIPE_OUT
        } else if to_the_end {
            DISC
        } else {
            ASPIRATION
        };
        if to_the_end {
            guess = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
        }
        let (mut alpha, mut beta) = (guess - reach, guess + reach);
        loop {
            let value = self.search_moves(searcher, draft, (alpha.max(-WIPE_OUT - 1), beta.min(WIPE_OUT + 1)))?;
            if alpha < value && value < beta {
                return Ok(());
            }
            // An exact search never contradicts itself, so its window can step from one bound to the next.
            if draft.certainty == Certainty::EXACT {
                (alpha, beta) = (value - DISC, value + DISC);
                continue;
            }
            if value <= alpha {
                alpha = value - reach;
            } else {
                beta = value + reach;
            }
            reach += if to_the_end { 2 * DISC } else { reach };
        }
    }

    /// One principal variation search over the moves that have no line yet. The best moves to their front.
    fn search_moves<K: Kernel>(
        &mut self,
        searcher: &mut Searcher<K>,
        draft: Draft,
        (mut alpha, beta): (i32, i32),
    ) -> Result<i32, Interrupted> {
        let node = Node::new(self.board);
        let moves = &mut self.moves[self.lines_done..];
        let mut best = i32::MIN;
        for index in 0..moves.len() {
            let root = &mut moves[index];
            let child = node.after(root.square, self.board.flips(root.square));
            let mut line = ReversedLine::new();
            let value = searcher.move_value(&child, (alpha, beta), draft, index == 0, &mut line)?;
            best = best.max(value);
            if value <= alpha {
                continue;
            }
            root.proven_win |= draft.certainty == Certainty::EXACT && value > 0;
            (root.value, root.line, root.draft) = (value, line, (value < beta).then_some(draft));
            moves[..=index].rotate_right(1);
            alpha = value;
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// What is known so far.
    pub fn analysis(&self, nodes: u64) -> Analysis {
        // Until every move has been compared, an exact value for the first is only a lower bound for the position.
        let compared = self.is_finished();
        let line = |root: &RootMove| {
            let moves = std::iter::once(root.square).chain(root.line.iter().rev().copied()).collect();
            if compared && root.is_exact() {
                return Line::exact(moves, root.value / DISC);
            }
            let score = Score::Estimate(root.value as f32 / DISC as f32);
            Line { moves, score, outcome: root.proven_win.then_some(Outcome::Win) }
        };
        Analysis { lines: self.moves[..self.lines].iter().map(line).collect(), depth: self.depth_done, nodes }
    }
}
