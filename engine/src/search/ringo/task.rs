//! Ringo's search: iterative deepening with a hash table and captures played out. It searches some moves less deeply
//! but leaves none out, so a win that it finds is proven.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::{
    Analysis, Line, PIECE, Weights,
    levels::{DEEPEST, LEVELS},
};
use crate::rules::ringo::{
    Move, Position, QUIET_TURNS,
    board::{Board, Moves},
};
use crate::search::{Host, Outcome, SearchOptions, TIME_CAP};

/// No estimate is larger: all seven attackers.
const MOST: i32 = 7 * PIECE;
/// A game that the defender can hold by repeating or waiting. The search stops at the first repeat, which proves nothing.
const HELD: i32 = MOST + 50;
/// Less the number of moves that it takes.
const WIN: i32 = 10_000;
const NODES_PER_POLL: u64 = 2048;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    lower: i16,
    upper: i16,
    depth: u8,
    best: Move,
}

fn key_of(board: Board) -> u64 {
    let rest = board.defenders | u64::from(board.castle) << 48 | u64::from(board.attacker_moves) << 50;
    let mix = |bits: u64, factor: u64| (bits ^ bits >> 29).wrapping_mul(factor);
    mix(
        mix(board.attackers, 0x9e37_79b9_7f4a_7c15) ^ mix(mix(rest, 0xbf58_476d_1ce4_e5b9), 0x2545_f491_4f6c_dd1d),
        0x94d0_49bb_1331_11eb,
    )
}

/// A win's distance counts from the root in the tree, and from the position itself in the table.
fn shifted(value: i32, moves: i32) -> i32 {
    if value.abs() > HELD && value.abs() <= WIN { value + value.signum() * moves } else { value }
}

/// A search that runs in slices, so that a worker can read its messages in between.
pub struct Task<'a> {
    weights: &'a Weights,
    root: Position,
    /// Best first, with the values of the last finished pass.
    moves: Vec<(Move, i32)>,
    lines: usize,
    /// How many moves need a value of their own.
    valued: usize,
    haze: i32,
    rng: Rng,
    depth: u32,
    limits: (u32, u64, Duration),
    nodes: u64,
    /// The node count at which this slice ends.
    pause: u64,
    table: Vec<Slot>,
    /// The best move of each board whose exact value has been found. The table loses those that a line is made of.
    replies: BTreeMap<u64, Move>,
    /// How often each move has caused a cut-off, by side and cells.
    history: Vec<u32>,
    /// The boards on the way to the one being searched.
    path: Vec<Board>,
    /// The finished passes that have not been taken.
    passes: Vec<Analysis>,
}

impl<'a> Task<'a> {
    /// Prepares a search, unless the game is over.
    pub fn new(weights: &'a Weights, position: &Position, options: &SearchOptions) -> Option<Self> {
        Self::among(weights, position, &position.legal_moves(), options)
    }

    /// Prepares a search of only these moves, unless none of them is legal.
    pub fn among(weights: &'a Weights, position: &Position, only: &[Move], options: &SearchOptions) -> Option<Self> {
        let (mut moves, mut rng) = (position.legal_moves(), Rng::with_seed(options.seed ^ key_of(position.board)));
        moves.retain(|mv| only.contains(mv));
        moves.first()?;
        // Moves of equal value are told apart by the seed.
        rng.shuffle(&mut moves);
        let level = options.level.map(|level| LEVELS[usize::from(level.number())]);
        let (depth, nodes, haze) = level.unwrap_or((DEEPEST, u64::MAX, 0));
        let time = options.time.into_iter().chain(level.map(|_| TIME_CAP)).min().unwrap_or(Duration::MAX);
        let limits =
            (depth.min(options.depth.unwrap_or(DEEPEST)).max(1), nodes.min(options.nodes.unwrap_or(u64::MAX)), time);
        let (lines, entries) = (options.lines.clamp(1, moves.len()), limits.1.min(1 << (2 * limits.0 + 4).min(20)));
        Some(Self {
            weights,
            root: *position,
            valued: if haze > 0 { moves.len() } else { lines },
            moves: moves.into_iter().map(|mv| (mv, 0)).collect(),
            lines,
            haze,
            rng,
            depth: 0,
            limits,
            nodes: 0,
            pause: 0,
            table: vec![Slot::default(); (entries as usize).next_power_of_two()],
            replies: BTreeMap::new(),
            history: vec![0; 2 * 64 * 64],
            path: Vec::new(),
            passes: Vec::new(),
        })
    }

    /// Searches about `slice` more nodes, and gives the result if the search has ended.
    pub fn advance(&mut self, host: &mut dyn Host, slice: u64) -> Option<Analysis> {
        self.pause = self.limits.1.min(self.nodes.saturating_add(slice));
        while self.depth < self.limits.0
            && (self.depth == 0 || self.moves[..self.valued].iter().any(|(_, value)| value.abs() <= HELD))
        {
            if self.deepen(host).is_none() {
                if self.nodes >= self.pause && self.pause < self.limits.1 {
                    return None;
                }
                break;
            }
        }
        let mut error = || self.rng.i32(0..=self.haze) - self.rng.i32(0..=self.haze);
        let appeals: Vec<_> = self.moves[..self.valued].iter().map(|(_, value)| value + error()).collect();
        let chosen = (0..self.valued).rev().max_by_key(|&index| appeals[index]).unwrap_or(0);
        self.moves[..=chosen].rotate_right(1);
        Some(self.found())
    }

    /// The passes that have been finished since the last call.
    pub fn take_passes(&mut self) -> Vec<Analysis> {
        std::mem::take(&mut self.passes)
    }

    /// How many positions have been visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// One pass. After an interruption it starts over, and the table brings it back to where it was.
    fn deepen(&mut self, host: &mut dyn Host) -> Option<()> {
        let mut done: Vec<(Move, i32)> = Vec::new();
        for (mv, _) in self.moves.clone() {
            let after = self.root.play(mv).expect("the move is legal");
            let alpha = done.get(self.valued - 1).map_or(-WIN - 1, |&(_, value)| value);
            self.path = after.history().skip(1).collect();
            self.path.reverse();
            let (turns, is_again) = (usize::from(after.turns), after.turn() == self.root.turn());
            let value = match after.winner() {
                Some(winner) => (WIN - 1) * if Some(winner) == self.root.turn() { 1 } else { -1 },
                None if is_again => self.search(host, after.board, (alpha, WIN + 1), (self.depth, 1, turns))?,
                None => -self.search(host, after.board, (-WIN - 1, -alpha), (self.depth, 1, turns))?,
            };
            done.insert(done.partition_point(|&(_, other)| other >= value.max(alpha)), (mv, value.max(alpha)));
        }
        (self.moves, self.depth) = (done, self.depth + 1);
        self.passes.push(self.found());
        Some(())
    }

    /// `None` if it was interrupted. `quiet` counts the turns without progress.
    fn search(
        &mut self,
        host: &mut dyn Host,
        board: Board,
        (mut alpha, beta): (i32, i32),
        (depth, ply, quiet): (u32, i32, usize),
    ) -> Option<i32> {
        self.nodes += 1;
        // The first pass always completes, so that there is a move to give.
        if self.depth > 0
            && self.nodes.is_multiple_of(NODES_PER_POLL)
            && (self.nodes >= self.pause || host.elapsed() >= self.limits.2 || host.should_stop())
        {
            return None;
        }
        let sign = if board.attacker_moves { 1 } else { -1 };
        if board.castle >= 2 || board.attacker_count() <= 1 {
            return Some(sign * if board.castle >= 2 { WIN - ply } else { ply - WIN });
        } else if quiet >= 2 * QUIET_TURNS || self.path.iter().rev().take(quiet).any(|&earlier| earlier == board) {
            return Some(-sign * HELD);
        }

        let (key, first_alpha) = (key_of(board), alpha);
        let place = (key >> 32) as usize & (self.table.len() - 1);
        let known = Some(depth).filter(|&depth| depth > 0).map(|_| self.table[place]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let [lower, upper] = [entry.lower, entry.upper].map(|bound| shifted(bound.into(), -ply));
            if lower >= beta || upper <= alpha || lower == upper {
                return Some(if lower >= beta { lower } else { upper });
            }
        }

        let mut best = if depth == 0 { (sign * self.weights.evaluate(board)).clamp(-MOST, MOST) } else { -WIN - 1 };
        if best >= beta {
            return Some(best);
        }
        let moves = self.ordered(board, depth > 0, known.map(|entry| entry.best));
        if moves.is_empty() && depth > 0 {
            return match board.attacker_moves {
                true => Some(ply - WIN),
                false => Some(-self.search(host, board.passed(), (-beta, -alpha), (depth, ply + 1, quiet + 1))?),
            };
        }
        let mut best_move = Move::default();
        self.path.push(board);
        for (index, mv) in moves.into_iter().enumerate() {
            alpha = alpha.max(best);
            let (next, state) =
                (board.play(mv), (depth.saturating_sub(1), ply + 1, if board.is_progress(mv) { 0 } else { quiet + 1 }));
            let is_scouted = index > 0 && depth > 1 && beta - alpha > 1;
            // A late step is seldom the best, so it gets a full search only if a shallower one likes it.
            let is_late = index >= 3 && depth >= 3 && mv.jumped().is_none();
            let cut = if is_late { 1 + u32::from(index >= 6 && depth >= 5) } else { 0 };
            let window = (if is_scouted { -alpha - 1 } else { -beta }, -alpha);
            let mut value = -self.search(host, next, window, (state.0 - cut, state.1, state.2))?;
            if alpha < value && (is_late || is_scouted && value < beta) {
                value = -self.search(host, next, (-beta, -alpha), state)?;
            }
            if value > best {
                (best, best_move) = (value, mv);
            }
            if best >= beta {
                let credit = &mut self.history[Self::history_index(board, mv)];
                *credit = credit.saturating_add(depth * depth);
                break;
            }
        }
        self.path.pop();

        if depth > 0 {
            let stored = shifted(best, ply) as i16;
            let (lower, upper) =
                (if best > first_alpha { stored } else { i16::MIN }, if best < beta { stored } else { i16::MAX });
            self.table[place] = Slot { key, lower, upper, depth: depth as u8, best: best_move };
            if first_alpha < best && best < beta {
                self.replies.insert(key, best_move);
            }
        }
        Some(best)
    }

    fn history_index(board: Board, mv: Move) -> usize {
        usize::from(board.attacker_moves) << 12 | usize::from(mv.from.0) << 6 | usize::from(mv.to.0)
    }

    /// The table's move, then captures, then the moves that have most often refuted others.
    fn ordered(&self, board: Board, steps: bool, first: Option<Move>) -> Moves {
        let mut moves = board.moves(steps);
        if steps {
            let rank = |mv: Move| {
                let history = u64::from(self.history[Self::history_index(board, mv)]);
                u64::from(Some(mv) == first) << 33 | u64::from(mv.jumped().is_some()) << 32 | history
            };
            let mut ranked: ArrayVec<_, 24> = moves.iter().map(|&mv| (Reverse(rank(mv)), mv)).collect();
            ranked.sort_by_key(|&(rank, _)| rank);
            moves = ranked.into_iter().map(|(_, mv)| mv).collect();
        }
        moves
    }

    fn found(&self) -> Analysis {
        let line = |&(first, value): &(Move, i32)| {
            let next = |&(position, mv): &(Position, Move)| {
                let after = position.play(mv).ok()?;
                let reply = *self.replies.get(&key_of(after.board))?;
                after.play(reply).is_ok().then_some((after, reply))
            };
            Line {
                moves: std::iter::successors(Some((self.root, first)), next)
                    .take(self.depth as usize)
                    .map(|(_, mv)| mv)
                    .collect(),
                score: value.clamp(-MOST, MOST) as f32 / PIECE as f32,
                outcome: (value.abs() > HELD).then_some(if value > 0 { Outcome::Win } else { Outcome::Loss }),
            }
        };
        Analysis { lines: self.moves[..self.lines].iter().map(line).collect(), depth: self.depth, nodes: self.nodes }
    }
}
