//! Iterative deepening at the root, in a form that can be paused and resumed.

use super::{
    Analysis,
    counted::CountedNode,
    principal::{Reach, ReversedLine},
    probcut::Certainty,
    root::RootMove,
    searcher::{Interrupted, Node, Searcher, Value},
    stocked::Stocked,
    table::Draft,
    tuning::{ASPIRATION, COUNTED_LEAD, EXTENDED_FROM, SELECTIVE_FROM, SELECTIVE_LEAD},
};
use crate::{
    RuleSet,
    eval::{DISC, WIPE_OUT},
    rules::{Position, Square, kernel::Kernel},
};

/// The state of a search between passes.
#[derive(Clone)]
pub struct Deepening {
    position: Position,
    /// Best first.
    moves: Vec<RootMove>,
    /// Those that get a value of their own, as the last whole pass left them.
    settled: Vec<RootMove>,
    /// How many of the best moves get one.
    lines: usize,
    /// The passes still to make, last first.
    passes: Vec<Draft>,
    /// How many lines the current pass has finished.
    lines_done: usize,
    depth_done: u32,
    /// Whether the standard search has given a value that the rules in play do not.
    has_miscounted: bool,
}

/// Ever deeper passes that stop short of the end, then, if `depth` allows, ever surer ones that reach it.
fn schedule(position: &Position, depth: u32) -> Vec<Draft> {
    let left = position.moves_left();
    let to_the_end = |certainty| Draft { depth: left as u8, certainty };
    if depth < left {
        return (1..=depth).map(Draft::midgame).collect();
    }
    let lead = if position.rules() == RuleSet::Classic { COUNTED_LEAD } else { SELECTIVE_LEAD };
    let deepest = position.board.empties().saturating_sub(lead).max(1);
    let selective = (0..Certainty::EXACT.0).filter(|&level| left >= SELECTIVE_FROM[usize::from(level)]);
    let midgame = (1..=deepest).filter(|&depth| depth < left).map(Draft::midgame);
    midgame.chain(selective.map(Certainty).chain([Certainty::EXACT]).map(to_the_end)).collect()
}

impl Deepening {
    /// A search `among` some moves, of which at least one is legal.
    pub fn new(position: &Position, among: u64, depth: u32, lines: usize) -> Self {
        let mut passes = schedule(position, depth.max(1));
        passes.reverse();
        Self {
            position: *position,
            moves: RootMove::all(position, among),
            settled: Vec::new(),
            lines: lines.max(1),
            passes,
            lines_done: 0,
            depth_done: 0,
            has_miscounted: false,
        }
    }

    /// For a search to the end that may have to stop before its exact pass.
    pub fn with_surest_selective_pass(mut self) -> Self {
        let left = self.position.moves_left();
        let surest = Draft { depth: left as u8, certainty: Certainty(Certainty::EXACT.0 - 1) };
        if SELECTIVE_FROM.iter().any(|&from| left >= from) && !self.passes.contains(&surest) {
            self.passes.insert(1, surest);
        }
        self
    }

    /// Whether nothing is left to find out.
    pub fn is_finished(&self) -> bool {
        self.passes.is_empty()
    }

    /// The pass that comes next.
    pub fn next_draft(&self) -> Option<Draft> {
        self.passes.last().copied()
    }

    /// Whether one pass is complete, so that there is an answer.
    pub fn has_answer(&self) -> bool {
        self.depth_done > 0
    }

    /// Makes the next pass. After an interruption it starts over, and the tables bring it back to where it was.
    pub fn deepen<K: Kernel>(&mut self, searcher: &mut Searcher<K>) -> Result<(), Interrupted> {
        let Some(draft) = self.next_draft() else { return Ok(()) };
        let (position, lines) = (self.position, self.lines.min(self.moves.len()));
        while self.lines_done < lines {
            self.aspire(searcher, draft)?;
            let is_borrowed = position.rules() != RuleSet::Standard && !self.is_counted(draft);
            if is_borrowed && self.moves[self.lines_done].counts_empty_squares(&position) {
                (self.has_miscounted, self.lines_done) = (true, 0);
            } else {
                self.lines_done += 1;
            }
        }
        self.moves[..lines].sort_by_key(|root| -root.value);
        let least = self.moves[lines - 1].value;
        for (rank, root) in self.moves.iter_mut().enumerate() {
            root.earlier = Some(if rank < lines { root.value } else { least });
        }
        self.settled = self.moves[..lines].into();
        self.settled.sort_by_key(|root| -root.steady);
        self.passes.pop();
        if self.settled.iter().all(|root| root.is_exact(&position)) {
            self.passes.clear();
        }
        (self.lines_done, self.depth_done) = (0, draft.depth.into());
        Ok(())
    }

    /// Whether the best move so far is worth more than this odd number of discs, exactly.
    pub fn exceeds<K: Kernel>(&self, searcher: &mut Searcher<K>, discs: i32) -> Result<bool, Interrupted> {
        let draft = Draft { depth: self.position.moves_left() as u8, certainty: Certainty::EXACT };
        let (window, line) = ((discs * DISC, discs * DISC + 1), &mut ReversedLine::new());
        Ok(self.value_of(searcher, self.moves[0].square, window, draft, false, line)? > window.0)
    }

    /// The value of one move, in the tree that this draft needs.
    fn value_of<K: Kernel>(
        &self,
        searcher: &mut Searcher<K>,
        square: Square,
        window: (i32, i32),
        draft: Draft,
        first: bool,
        line: &mut ReversedLine,
    ) -> Value {
        if self.is_counted(draft) {
            let child = CountedNode::new(Stocked::of(&self.position)).after(searcher.kernel, square);
            searcher.counted_move(&child, window, draft, first, line)
        } else {
            searcher.move_value(
                &Node::new(self.position.board.play(square)),
                window,
                (draft, self.reach(draft)),
                first,
                line,
            )
        }
    }

    /// The older rules borrow the standard tree only as far as a draft says.
    fn reach(&self, draft: Draft) -> Reach {
        let is_deep = (u32::from(EXTENDED_FROM)..self.position.moves_left()).contains(&draft.depth.into());
        if is_deep && self.position.rules() == RuleSet::Standard { Reach::ToBeExtended } else { Reach::Plain }
    }

    /// Whether a pass needs the tree of the older rules. The standard one is faster, and serves them for an estimate
    /// as long as it plays the same moves.
    fn is_counted(&self, draft: Draft) -> bool {
        let state = Stocked::of(&self.position);
        let is_alike = draft.certainty != Certainty::EXACT && state.is_even() && state.lasts(draft.depth.into());
        self.position.rules() != RuleSet::Standard && (self.has_miscounted || !is_alike)
    }

    /// Finds the best of the moves that have no line yet, in a narrow window around the last value, and widens
    /// the window until the value falls inside.
    fn aspire<K: Kernel>(&mut self, searcher: &mut Searcher<K>, draft: Draft) -> Result<(), Interrupted> {
        let to_the_end = u32::from(draft.depth) == self.position.moves_left();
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
        let (done, mut best) = (self.lines_done, i32::MIN);
        for index in done..self.moves.len() {
            let (square, mut line) = (self.moves[index].square, ReversedLine::new());
            let value = self.value_of(searcher, square, (alpha, beta), draft, index == done, &mut line)?;
            best = best.max(value);
            if value <= alpha {
                continue;
            }
            let root = &mut self.moves[index];
            root.proven_win |= value == WIPE_OUT || (draft.certainty == Certainty::EXACT && value > 0);
            root.set_value(value, u32::from(draft.depth) < self.position.moves_left());
            (root.line, root.draft) = (line, (value < beta).then_some(draft));
            self.moves[done..=index].rotate_right(1);
            alpha = value;
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// What is known so far. Values that are told together come from one pass. A single one may be from the pass under
    /// way, which can have found a better move.
    pub fn analysis(&self, nodes: u64) -> Analysis {
        let roots = if self.lines == 1 { &self.moves[..1] } else { &self.settled };
        let lines = roots.iter().flat_map(|root| root.lines(&self.position, self.is_finished()));
        Analysis { lines: lines.take(self.lines).collect(), depth: self.depth_done, nodes }
    }
}
