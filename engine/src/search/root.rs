//! The moves at the root, and the lines that are told of them.

use std::cmp::Reverse;

use super::{
    Line, Outcome, Score, placing, principal::ReversedLine, probcut::Certainty, table::Draft, tuning::STEADYING,
};
use crate::{
    RuleSet,
    eval::{DISC, MAX_ESTIMATE, WIPE_OUT},
    rules::{Bitboard, Position, Rules, Square, Symmetry},
};

/// A legal move at the root, and what the last pass to value it found.
#[derive(Clone)]
pub struct RootMove {
    pub square: Square,
    /// The moves that lead to a mirror image of what this one leads to. They are not searched, so they cannot differ.
    twins: Vec<(Square, Symmetry)>,
    pub value: i32,
    /// What the pass before gave it, or the least that it gave any move, if this one was worse still.
    pub earlier: Option<i32>,
    /// What is told for `value`.
    pub steady: i32,
    pub line: ReversedLine,
    /// The pass that gave `value`; `None` while that is only a bound.
    pub draft: Option<Draft>,
    pub proven_win: bool,
}

/// The symmetry that takes what one legal move leads to to what another does, if there is one.
pub fn likeness(position: &Position, first: Square, second: Square) -> Option<Symmetry> {
    let after = |square| position.board.after(square, position.flips(square).0);
    let (first, second) = (after(first), after(second));
    Symmetry::ALL.into_iter().find(|symmetry| symmetry.board(first) == second)
}

/// The legal moves, dealt into at most `count` shares of about equal work. Mirror images stay together.
pub fn shares(position: &Position, count: usize) -> Vec<Bitboard> {
    let mut roots = RootMove::all(position, u64::MAX);
    // The more replies a move leaves, the larger its tree.
    roots.sort_by_key(|root| Reverse(position.board.play(root.square).moves().count_ones()));
    let count = if placing::is_needed(position) { 1 } else { count.max(1).min(roots.len()) };
    let mut shares = vec![Bitboard::default(); count];
    for (root, share) in roots.iter().zip((0..count).chain((0..count).rev()).cycle()) {
        shares[share].0 |= root.twins.iter().fold(root.square.bit(), |all, (twin, _)| all | twin.bit());
    }
    shares
}

/// The line of a move, as it goes for its twin.
pub fn mirrored(line: &Line, twin: Square, symmetry: Symmetry) -> Line {
    let rest = line.moves[1..].iter().map(|&square| symmetry.square(square));
    Line { moves: std::iter::once(twin).chain(rest).collect(), ..*line }
}

/// The mover's lead on the board and its result, if these moves end the game.
pub fn ending(position: &Position, moves: &[Square]) -> Option<(i32, Outcome)> {
    let end = moves.iter().try_fold(*position, |now, &square| now.play(square).ok())?;
    let [own, other] = [position.mover, !position.mover].map(|side| end.discs(side).len() as i32);
    let result = |winner| if winner == position.mover { Outcome::Win } else { Outcome::Loss };
    end.turn().is_none().then(|| (own - other, Rules::winner(&end).map_or(Outcome::Draw, result)))
}

impl RootMove {
    /// The legal ones of these moves, with each set of twins as one.
    pub fn all(position: &Position, among: u64) -> Vec<Self> {
        let mut all = Vec::<(_, Self)>::new();
        for square in position.legal_moves().into_iter().filter(|square| square.bit() & among != 0) {
            let shape = position.board.after(square, position.flips(square).0).canonical();
            if let Some((_, root)) = all.iter_mut().find(|(known, _)| *known == shape) {
                root.twins.extend(likeness(position, root.square, square).map(|symmetry| (square, symmetry)));
            } else {
                let (twins, line) = (Vec::new(), ReversedLine::new());
                all.push((
                    shape,
                    Self { square, twins, value: 0, earlier: None, steady: 0, line, draft: None, proven_win: false },
                ));
            }
        }
        all.into_iter().map(|(_, root)| root).collect()
    }

    /// Takes a new value. One that stops short of the end favours the side that moves last, and has errors of its own,
    /// so it is told halfway to that of the pass before.
    pub fn set_value(&mut self, value: i32, is_short: bool) {
        let earlier = self.earlier.filter(|_| is_short && value.abs() <= MAX_ESTIMATE).unwrap_or(value);
        let steady = value + ((earlier - value) / 2).clamp(-STEADYING, STEADYING);
        (self.value, self.steady) = (value, steady);
    }

    /// Under the standard rules nothing beats a wipe-out, however shallow the search that proved it.
    pub fn is_exact(&self, position: &Position) -> bool {
        let is_widest = self.value.abs() == WIPE_OUT && position.rules() == RuleSet::Standard;
        self.draft.is_some_and(|draft| draft.certainty == Certainty::EXACT || is_widest)
    }

    fn moves(&self) -> Vec<Square> {
        std::iter::once(self.square).chain(self.line.iter().rev().copied()).collect()
    }

    /// Whether its line ends the game with another lead on the board than its value.
    pub fn counts_empty_squares(&self, position: &Position) -> bool {
        ending(position, &self.moves()).is_some_and(|(lead, _)| lead * DISC != self.value)
    }

    /// Its line, and those of its twins. Until every move has been `compared`, an exact value for the first is only a
    /// lower bound for the position.
    pub fn lines(&self, position: &Position, compared: bool) -> impl Iterator<Item = Line> {
        let moves = self.moves();
        let end = (position.rules() != RuleSet::Standard).then(|| ending(position, &moves)).flatten();
        let line = if compared && self.is_exact(position) {
            let line = Line::exact(moves, self.value / DISC);
            Line { outcome: end.map(|(_, outcome)| outcome).or(line.outcome), ..line }
        } else {
            let discs = end.map_or(self.steady as f32 / DISC as f32, |(lead, _)| lead as f32);
            Line { moves, score: Score::Estimate(discs), outcome: self.proven_win.then_some(Outcome::Win) }
        };
        let twins: Vec<_> = self.twins.iter().map(|&(twin, symmetry)| mirrored(&line, twin, symmetry)).collect();
        std::iter::once(line).chain(twins)
    }
}
