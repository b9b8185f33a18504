//! The value of one move beside that of the best, both from equally deep searches.

use std::time::Duration;

use super::{
    Engine, Level, Line,
    deepening::Deepening,
    placing,
    recount::{Recount, demote},
    searcher::{Limits, Searcher},
    wipe_out,
};
use crate::rules::{Position, Square, kernel::with_best_kernel};

/// With so many squares empty or fewer, a pass to the end of the game is within a review's reach.
pub const LATE: u32 = 26;

/// How hard a comparison looks. It counts nodes, so the result is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// About how many positions to visit for a plain case. A hard one gets up to eight times as many.
    pub nodes: u64,
    /// With so many squares empty or fewer, the position is solved whatever that takes.
    pub exact_from: u32,
}

impl Effort {
    /// A first review, and each "look deeper" after it.
    pub const STEPS: [Self; 3] = [
        Self { nodes: 200_000, exact_from: 18 },
        Self { nodes: 1_500_000, exact_from: 21 },
        Self { nodes: 10_000_000, exact_from: 24 },
    ];

    /// Where to stop, given how many discs the move has seemed to lose so far.
    fn limits(self, empties: u32, loss: f32) -> Option<Limits> {
        // A pass to the end that is cut short leaves only a much shallower answer.
        let late = if empties <= LATE { 4 } else { 1 };
        // Outside this range, a deeper look seldom changes the grade.
        let doubtful = if (1.0..8.0).contains(&loss) { 2 } else { 1 };
        (empties > self.exact_from).then_some(Limits { nodes: self.nodes * late * doubtful, time: Duration::MAX })
    }
}

/// Two lines from one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The line of the best move, or of the rival that was named.
    pub best: Line,
    /// The line of the move in question.
    pub played: Line,
    /// How many moves ahead both searches looked.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// Compares a move with its `rival`, or else with the best. `None` if either is illegal.
///
/// Earlier searches are forgotten first, so the moves of a game can be shared out among workers in any way.
pub fn compare(
    engine: &mut Engine,
    position: &Position,
    (played, rival): (Square, Option<Square>),
    effort: Effort,
) -> Option<Comparison> {
    let (board, legal) = (position.board, position.legal_moves());
    if !legal.contains(played) || rival.is_some_and(|rival| !legal.contains(rival)) {
        return None;
    }
    engine.clear();
    if position.is_placing() {
        let lines = placing::analysis(engine, position, &mut fastrand::Rng::with_seed(0)).lines;
        let line = |square: Square| lines.iter().find(|line| line.moves[0] == square).cloned();
        let (played, best) = line(played).zip(line(rival.unwrap_or(lines[0].moves[0])))?;
        return Some(Comparison {
            best: if best.score == played.score { played.clone() } else { best },
            played,
            depth: 0,
            nodes: 0,
        });
    }
    engine.prepare_for(Level::STRONGEST);
    let mut searches = [rival.map_or(u64::MAX, Square::bit), played.bit()]
        .map(|moves| Deepening::new(board, u32::MAX, 1).among(moves));

    let mut clock = || Duration::ZERO;
    // Its solver is several times as slow.
    let is_recounted = position.rules() != crate::RuleSet::Standard && board.empties() + 2 <= effort.exact_from;
    let (found, recounted, nodes) = with_best_kernel!(|kernel| {
        let (mut searcher, mut found) = (Searcher::new(kernel, &mut engine.memory, &mut clock, 0), None);
        // A pass counts only if both searches have finished it. The first is never cut short.
        while !searches.iter().all(Deepening::is_finished)
            && searches.iter_mut().try_for_each(|search| search.deepen(&mut searcher)).is_ok()
        {
            let pass = found.insert(searches.each_ref().map(|search| search.analysis(0)));
            let [best, own] = pass.each_ref().map(|analysis| analysis.lines[0].score.discs());
            searcher.limits = effort.limits(board.empties(), best - own);
        }
        let recounted = is_recounted.then(|| {
            let mut recount = Recount::new(position);
            searches.each_ref().map(|search| recount.lines(&mut searcher, &search.order(), 1).ok()?.pop())
        });
        (found, recounted, searcher.nodes)
    });

    let [mut best, mut own] = found?;
    let (depth, mut best, mut played) = (best.depth.max(own.depth), best.lines.remove(0), own.lines.remove(0));
    // The pruning of the search can overlook a wipe-out, by either side.
    if let Some(moves) = wipe_out::quickest(board).filter(|moves| rival.is_none_or(|rival| rival == moves[0])) {
        best = Line::exact(moves, 64);
    }
    let after = board.play(played.moves[0]);
    if let Some(moves) = wipe_out::quickest(after).filter(|_| best.moves[0] != played.moves[0]) {
        played = Line::exact([&played.moves[..1], &moves].concat(), -64);
    }
    for line in [&mut best, &mut played] {
        demote(line, position);
    }
    if let Some([Some(exact_best), Some(exact_played)]) = recounted {
        (best, played) = (exact_best, exact_played);
    }
    // Two selective searches can disagree a little.
    if best.moves[0] == played.moves[0] {
        played = best.clone();
    } else if rival.is_none() && played.score.discs() >= best.score.discs() {
        best = played.clone();
    }
    Some(Comparison { best, played, depth, nodes })
}
