//! The opening book.
//!
//! `data/book.bin` is a tree of positions from the start, each with its best few moves. A move is two bytes: its square
//! and flags, and its value in half discs. If it has [`CONTINUES`], the position after it comes next. A position is in
//! the tree once, and is found however it is turned and however it was reached.

use std::{collections::BTreeMap, sync::LazyLock};

use fastrand::Rng;

use crate::rules::{Board, Position, Square, squares};

/// For variety, the book plays any move within this many discs of its best.
const TOLERANCE: f32 = 1.5;

/// The flag of a position's last move.
pub const LAST: u8 = 64;
/// The flag of a move whose position follows.
pub const CONTINUES: u8 = 128;

/// The canonical boards before and after a move.
type Key = (Board, Board);

/// The value of each move, in half discs.
static BOOK: LazyLock<BTreeMap<Key, i8>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    read(&mut include_bytes!("../../data/book.bin").as_chunks().0.iter(), Position::start(), &mut moves);
    moves.into_iter().collect()
});

fn key(board: Board, square: Square) -> Key {
    (board.canonical(), board.play(square).canonical())
}

fn read(file: &mut std::slice::Iter<[u8; 2]>, position: Position, moves: &mut Vec<(Key, i8)>) {
    while let Some(&[head, value]) = file.next() {
        let square = Square::first_of(1 << (head % LAST));
        moves.push((key(position.board, square), value.cast_signed()));
        if head & CONTINUES != 0 {
            read(file, position.play(square).expect("the book's moves are legal"), moves);
        }
        if head & LAST != 0 {
            break;
        }
    }
}

/// The value of a legal move, if the book has it.
pub fn book_value(board: Board, square: Square) -> Option<f32> {
    BOOK.get(&key(board, square)).map(|&halves| f32::from(halves) / 2.0)
}

/// One of the good moves on this board, if it is in the book.
pub fn book_move(board: Board, rng: &mut Rng) -> Option<(Square, f32)> {
    let valued = |square| Some((square, book_value(board, square)?));
    let mut moves: Vec<(Square, f32)> = squares(board.moves()).filter_map(valued).collect();
    let best = moves.iter().map(|&(_, value)| value).reduce(f32::max)?;
    moves.retain(|&(_, value)| value >= best - TOLERANCE);
    Some(moves[rng.u32(..moves.len() as u32) as usize])
}
