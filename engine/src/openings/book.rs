//! The opening book.
//!
//! `data/book.txt` has a line for each position: moves that lead to it, a colon, and its best few moves with their
//! values in discs. A position is found however it is turned and however it was reached.

use std::{collections::BTreeMap, sync::LazyLock};

use fastrand::Rng;

use crate::rules::{Board, Square, squares};

/// For variety, the book plays any move within this many discs of its best.
const TOLERANCE: f32 = 1.5;

/// The value of each move, by the canonical boards before and after it.
static BOOK: LazyLock<BTreeMap<(Board, Board), f32>> = LazyLock::new(|| {
    include_str!("../../data/book.txt")
        .lines()
        .flat_map(|line| read_line(line).expect("the book is well formed"))
        .collect()
});

fn key(board: Board, square: Square) -> (Board, Board) {
    (board.canonical(), board.play(square).canonical())
}

fn read_line(line: &str) -> Option<Vec<((Board, Board), f32)>> {
    let (transcript, moves) = line.split_once(':')?;
    let board = super::position_after(transcript)?.board;
    let read_move = |text: &str| Some((key(board, text.get(..2)?.parse().ok()?), text.get(2..)?.parse().ok()?));
    moves.split_whitespace().map(read_move).collect()
}

/// The value of a legal move, if the book has it.
pub fn book_value(board: Board, square: Square) -> Option<f32> {
    BOOK.get(&key(board, square)).copied()
}

/// One of the good moves on this board, if it is in the book.
pub fn book_move(board: Board, rng: &mut Rng) -> Option<(Square, f32)> {
    let valued = |square| Some((square, book_value(board, square)?));
    let mut moves: Vec<(Square, f32)> = squares(board.moves()).filter_map(valued).collect();
    let best = moves.iter().map(|&(_, value)| value).reduce(f32::max)?;
    moves.retain(|&(_, value)| value >= best - TOLERANCE);
    Some(moves[rng.u32(..moves.len() as u32) as usize])
}
