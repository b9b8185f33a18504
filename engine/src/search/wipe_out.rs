//! Short forced wipe-outs. The evaluation can think little of the moves that lead to one, and pruning would then
//! hide it, so they get a small exhaustive search of their own.

use super::{Line, Outcome, Score, root, stocked::Stocked};
use crate::{
    RuleSet,
    rules::{Board, Position, Square, squares},
};

/// Against more discs than this, a quick wipe-out is too rare to look for.
const MOST_DISCS: u32 = 12;
/// The longest wipe-out looked for, in moves of the winner.
const MOST_MOVES: u32 = 3;

/// The quickest line that takes all the opponent's discs against any defence.
pub fn quickest(position: &Position) -> Option<Line> {
    among(position, u64::MAX)
}

/// The same, if it can start with this move.
pub fn after(position: &Position, square: Square) -> Option<Line> {
    among(position, square.bit())
}

/// The line in which this move loses every disc, under the standard rules.
pub fn suffered(position: &Position, square: Square) -> Option<Line> {
    let reply = position.play(square).ok().filter(|next| next.mover != position.mover)?;
    Some(Line::exact([vec![square], quickest(&reply)?.moves].concat(), -64))
}

/// The same, if it can start with one of these moves.
pub fn among(position: &Position, first: u64) -> Option<Line> {
    let board = position.board;
    let lasts = |moves: &u32| Stocked::of(position).lasts(moves - 1);
    if board.other.count_ones() > MOST_DISCS {
        return None;
    }
    let moves = (1..=MOST_MOVES).take_while(lasts).find_map(|moves| attack(board, first, moves))?;
    if position.rules() == RuleSet::Standard {
        return Some(Line::exact(moves, 64));
    }
    // Where only the discs on the board count, a longer game may win by more.
    let (lead, _) = root::ending(position, &moves)?;
    Some(Line { moves, score: Score::Estimate(lead as f32), outcome: Some(Outcome::Win) })
}

fn attack(board: Board, among: u64, moves: u32) -> Option<Vec<Square>> {
    squares(board.moves() & among).find_map(|square| {
        let after = board.play(square);
        let rest = match (after.mover, moves) {
            (0, _) => Vec::new(),
            (_, 1) => return None,
            _ => longest_defence(after, moves - 1)?,
        };
        Some([vec![square], rest].concat())
    })
}

/// `None` if some defence survives.
fn longest_defence(board: Board, moves: u32) -> Option<Vec<Square>> {
    if board.moves() == 0 {
        return attack(board.passed(), u64::MAX, moves);
    }
    let mut longest = Vec::new();
    for square in squares(board.moves()) {
        let rest = (1..=moves).find_map(|moves| attack(board.play(square), u64::MAX, moves))?;
        if rest.len() >= longest.len() {
            longest = [vec![square], rest].concat();
        }
    }
    Some(longest)
}
