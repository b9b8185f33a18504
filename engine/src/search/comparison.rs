//! The value of one move beside that of the best, both from equally deep searches.

use std::time::Duration;

use super::{
    Engine, Level, Line, Score,
    deepening::Deepening,
    placing,
    probcut::Certainty,
    root::{likeness, mirrored},
    searcher::{Interrupted, Limits, Searcher},
    table::Draft,
    tuning::{DECIDED_FROM, LATE_DOUBT, PROVABLE_LEAD, SELECTIVE_DOUBT},
    wipe_out,
};
use crate::{
    RuleSet,
    rules::{
        Position, Square,
        kernel::{Kernel, with_best_kernel},
    },
};

/// With so many squares empty or fewer, a pass to the end of the game is within a review's reach.
pub const LATE: u32 = 26;
/// A move that seems to lose so many discs is blamed, once that is confirmed.
const FAULT: f32 = 1.5;

/// How hard a comparison looks. It counts nodes, so the result is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// About how many positions to visit for a plain case. A late or doubtful one gets several times as many.
    pub nodes: u64,
    /// With so many squares empty or fewer, the position is solved.
    pub exact_from: u32,
}

impl Effort {
    /// A first review, and each "look deeper" after it.
    pub const STEPS: [Self; 3] = [
        Self { nodes: 200_000, exact_from: 18 },
        Self { nodes: 1_500_000, exact_from: 21 },
        Self { nodes: 10_000_000, exact_from: 24 },
    ];

    /// Whether the solver can be asked to prove that a move is not perfect.
    fn can_prove(self, position: &Position) -> bool {
        position.board.empties() <= (self.exact_from + PROVABLE_LEAD).min(LATE)
    }

    /// How many nodes a comparison may take, given what its last pass found.
    fn budget(self, position: &Position, pass: &Pass) -> u64 {
        let empties = position.board.empties();
        if empties <= self.exact_from {
            // A side that moves alone has no bad moves to cut off, so a classic ending can be beyond any solver.
            return if position.rules() == RuleSet::Classic { 50 * self.nodes } else { u64::MAX };
        }
        let is_open = pass.loss() >= FAULT && !pass.is_confirmed;
        self.nodes
            * match (empties <= LATE, is_open) {
                (true, true) => 30,
                (true, false) => 4,
                (false, true) => 4,
                // Outside this range, a deeper look seldom changes the grade.
                (false, false) if (1.0..8.0).contains(&pass.loss()) => 2,
                (false, false) => 1,
            }
    }
}

/// Two lines from one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The line of the best move, or of the rival that was named.
    pub best: Line,
    /// The line of the move in question.
    pub played: Line,
    /// Whether the difference is proven, or a deeper search has found it again and wider than its own error.
    pub is_confirmed: bool,
    /// How many moves ahead both searches looked.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// What both searches found at one draft.
struct Pass {
    best: Line,
    played: Line,
    depth: u32,
    is_confirmed: bool,
}

impl Pass {
    fn loss(&self) -> f32 {
        self.best.score.discs() - self.played.score.discs()
    }

    fn is_exact(&self) -> bool {
        [&self.best, &self.played].iter().all(|line| matches!(line.score, Score::Exact(_)))
    }

    fn is_beyond_doubt(&self, position: &Position, draft: Draft, effort: Effort) -> bool {
        self.loss() >= self.doubt(position, draft).max(if effort.can_prove(position) { LATE_DOUBT } else { 0.0 })
    }

    /// The least loss that a pass of this draft is unlikely to find in a perfect move.
    fn doubt(&self, position: &Position, draft: Draft) -> f32 {
        if u32::from(draft.depth) == position.moves_left() {
            return SELECTIVE_DOUBT.get(usize::from(draft.certainty.0)).copied().unwrap_or(FAULT);
        }
        // Where one side is far ahead, the evaluation cannot tell a wide win from a wipe-out.
        let lead = self.played.score.discs().max(-self.best.score.discs());
        (if position.board.empties() <= LATE { LATE_DOUBT } else { FAULT }) + (lead - DECIDED_FROM).max(0.0) / 2.0
    }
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
    let legal = position.legal_moves();
    if !legal.contains(played) || rival.is_some_and(|rival| !legal.contains(rival)) {
        return None;
    }
    // Mirror images are judged as the first of them is.
    let asked = played;
    let (played, turn) = legal.into_iter().find_map(|twin| Some((twin, likeness(position, twin, asked)?)))?;
    engine.clear();
    let (pass, nodes) = if placing::is_needed(position) {
        let lines = placing::analysis(engine, position, &mut fastrand::Rng::with_seed(0)).lines;
        let line = |square: Square| lines.iter().find(|line| line.moves[0] == square).cloned();
        let (played, best) = line(played).zip(line(rival.unwrap_or(lines[0].moves[0])))?;
        (Pass { best, played, depth: 0, is_confirmed: false }, 0)
    } else {
        engine.prepare_for(Level::STRONGEST);
        let mut clock = || Duration::ZERO;
        with_best_kernel!(|kernel| {
            let mut searcher = Searcher::new(kernel, &engine.memory, &mut engine.proofs, &mut clock, 0);
            (deepest_pass(&mut searcher, position, (played, rival), effort)?, searcher.nodes)
        })
    };

    let Pass { mut best, played, depth, is_confirmed } = pass;
    let mut played = mirrored(&played, asked, turn);
    if let Some(symmetry) = likeness(position, best.moves[0], asked) {
        played = mirrored(&best, asked, symmetry);
    }
    // Two selective searches can disagree a little. And a sure wipe-out is no fault where it wins by fewer discs.
    let is_sure = position.rules() != RuleSet::Standard && wipe_out::after(position, asked).is_some();
    if is_sure || (rival.is_none() && played.score.discs() >= best.score.discs()) {
        best = played.clone();
    }
    Some(Comparison { best, played, is_confirmed, depth, nodes })
}

/// Deepens both searches in step. A pass counts only if both have finished it, and the first is never cut short.
fn deepest_pass<K: Kernel>(
    searcher: &mut Searcher<K>,
    position: &Position,
    (played, rival): (Square, Option<Square>),
    effort: Effort,
) -> Option<Pass> {
    // The pruning of the search can overlook a wipe-out, by either side.
    let is_standard = position.rules() == RuleSet::Standard;
    let won =
        wipe_out::quickest(position).filter(|line| is_standard && rival.is_none_or(|rival| rival == line.moves[0]));
    let lost = |square| is_standard.then(|| wipe_out::suffered(position, square)).flatten();
    let own = is_standard.then(|| wipe_out::after(position, played)).flatten().or_else(|| lost(played));
    let mut rivals = rival.map_or(u64::MAX, Square::bit);
    if rival.is_none() && lost(played).is_some() {
        let safe = position.legal_moves().into_iter().filter(|&square| lost(square).is_none());
        rivals = safe.map(Square::bit).reduce(|all, bit| all | bit).unwrap_or(rivals);
    }
    let mut searches = [rivals, played.bit()].map(|moves| Deepening::new(position, moves, u32::MAX, 1));
    let is_provable = effort.can_prove(position);
    if !is_provable {
        searches = searches.map(Deepening::with_surest_selective_pass);
    }

    let mut last: Option<Pass> = None;
    while let Some(draft) = searches.iter().find_map(Deepening::next_draft)
        && searches.iter_mut().try_for_each(|search| search.deepen(searcher)).is_ok()
    {
        let [mut best, mut played] = searches.each_ref().map(|search| search.analysis(0));
        let mut pass = Pass {
            depth: best.depth.max(played.depth),
            best: won.clone().unwrap_or(best.lines.swap_remove(0)),
            played: own.clone().unwrap_or(played.lines.swap_remove(0)),
            is_confirmed: false,
        };
        let was_fault = last.as_ref().is_some_and(|last| last.loss() >= FAULT);
        pass.is_confirmed = pass.is_exact() || (was_fault && pass.is_beyond_doubt(position, draft, effort));
        let nodes = effort.budget(position, &pass);
        let pass = last.insert(pass);
        // A pass takes longer than all before it, so one that starts late would be cut short and count for nothing.
        if searcher.nodes > nodes / 3 * 2 {
            break;
        }
        let limits = Some(Limits { nodes, time: Duration::MAX });
        searcher.limits = limits;
        // Where the exact values take too long, that one is below the other can still be proven.
        let is_next_exact =
            searches.iter().all(|search| search.next_draft().is_some_and(|next| next.certainty == Certainty::EXACT));
        let is_open = pass.loss() >= FAULT && !pass.is_confirmed;
        if is_open && is_next_exact && is_provable && position.board.empties() > effort.exact_from {
            // A mistake is worth a longer wait than an inaccuracy, and its wider gap is seldom slow to prove.
            let nodes = effort.nodes * if pass.loss() > 2.0 { 80 } else { 20 };
            searcher.limits = Some(Limits { nodes, time: Duration::MAX });
            let proof = prove_apart(searcher, &searches, pass);
            pass.is_confirmed = matches!(proof, Ok(true));
            if !matches!(proof, Ok(false)) {
                break;
            }
            searcher.limits = limits;
        }
    }
    last
}

/// Whether the exact values of the two moves lie on either side of the middle of their estimates.
fn prove_apart<K: Kernel>(
    searcher: &mut Searcher<K>,
    [best, played]: &[Deepening; 2],
    pass: &Pass,
) -> Result<bool, Interrupted> {
    let middle = (pass.played.score.discs() + pass.loss() / 2.0).floor() as i32 | 1;
    Ok(!played.exceeds(searcher, middle)? && best.exceeds(searcher, middle)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn a_loss_is_blamed_from_the_doubt_of_its_pass() {
        // Whether a pass that values the best move so confirms a loss, and one that is a tenth of a disc less.
        let blames = |empties: u32, certainty: Option<u8>, best: f32, loss: f32| {
            let mut game = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6".parse::<Game>().unwrap();
            while game.position().board.empties() > empties {
                game.play(game.position().legal_moves().into_iter().next().unwrap()).unwrap();
            }
            let draft = certainty
                .map_or(Draft::midgame(8), |level| Draft { depth: empties as u8, certainty: Certainty(level) });
            [loss, loss - 0.1].map(|loss| {
                let [best, played] = [best, best - loss].map(|discs| Line {
                    moves: Vec::new(),
                    score: Score::Estimate(discs),
                    outcome: None,
                });
                Pass { best, played, depth: 8, is_confirmed: false }.is_beyond_doubt(
                    &game.position(),
                    draft,
                    Effort::STEPS[0],
                )
            })
        };
        for (empties, certainty, best, least) in [
            (23, Some(0), 0.0, 11.0),
            (23, Some(1), 0.0, 7.0),
            (23, Some(2), 0.0, 5.0),
            (22, Some(2), 0.0, 12.0),
            (26, None, 0.0, 12.0),
            (27, None, 0.0, 1.5),
            (27, None, -24.0, 1.5),
            (27, None, -26.0, 2.5),
        ] {
            assert_eq!(blames(empties, certainty, best, least), [true, false], "{empties} {certainty:?} {best}");
        }
    }
}
