//! Counting move sequences, to check and to time the rules.

use super::{
    Board, Position,
    kernel::{Kernel, with_best_kernel},
    squares,
};

/// Counts the ways to play `depth` moves. A pass counts as a move, and a game that ends sooner counts nothing.
///
/// ```
/// use reversi_engine::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 4), 244);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 || position.stock.is_some() {
        super::any::count_lines(position, depth)
    } else {
        with_best_kernel!(|kernel| count(kernel, position.board, depth))
    }
}

fn count<K: Kernel>(kernel: K, board: Board, depth: u32) -> u64 {
    kernel.enter(
        #[inline(always)]
        || {
            let last_move = |board: Board| match kernel.moves(board) {
                0 => u64::from(kernel.moves(board.passed()) != 0),
                moves => u64::from(moves.count_ones()),
            };
            if depth == 1 {
                return last_move(board);
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                return if kernel.moves(board.passed()) == 0 { 0 } else { count(kernel, board.passed(), depth - 1) };
            }
            let mut total = 0;
            for square in squares(moves) {
                let next = board.after(square, kernel.flips(board, square));
                total += if depth == 2 { last_move(next) } else { count(kernel, next, depth - 1) };
            }
            total
        },
    )
}
