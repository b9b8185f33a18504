//! Short forced wipe-outs. The evaluation can think little of the moves that lead to one, and pruning would then
//! hide it, so they get a small exhaustive search of their own.

use crate::rules::{Board, Square, squares};

/// Against more discs than this, a quick wipe-out is too rare to look for.
const MOST_DISCS: u32 = 12;
/// The longest wipe-out looked for, in moves of the winner.
const MOST_MOVES: u32 = 3;

/// The quickest line that takes all the opponent's discs against any defence.
pub fn quickest(board: Board) -> Option<Vec<Square>> {
    if board.other.count_ones() > MOST_DISCS {
        return None;
    }
    (1..=MOST_MOVES).find_map(|moves| attack(board, moves))
}

fn attack(board: Board, moves: u32) -> Option<Vec<Square>> {
    squares(board.moves()).find_map(|square| {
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
        return attack(board.passed(), moves);
    }
    let mut longest = Vec::new();
    for square in squares(board.moves()) {
        let rest = (1..=moves).find_map(|moves| attack(board.play(square), moves))?;
        if rest.len() >= longest.len() {
            longest = [vec![square], rest].concat();
        }
    }
    Some(longest)
}
