//! The kernel for WebAssembly.
//!
//! Both lanes of a vector must shift by the same amount, so the second lane holds the board upside down: one
//! shift toward higher bits then walks down the board in one lane and up it in the other. Rows are left to
//! scalar code, which runs alongside.

use std::arch::wasm32::{
    i8x16_shuffle, i64x2_add, i64x2_eq, i64x2_shl, u64x2, u64x2_extract_lane, u64x2_splat, v128, v128_and, v128_andnot,
    v128_or,
};

use super::{Kernel, lines::ray, runs::row_run_ends};
use crate::rules::{Board, Square, board::INNER_COLUMNS};

/// 128-bit vectors.
#[derive(Clone, Copy)]
pub struct Simd128;

/// For each square, the three rays down the board beside the three up it, mirrored.
static RAY_PAIRS: [[v128; 3]; 64] = {
    const fn pair(index: usize, columns: i32) -> v128 {
        u64x2(ray(index, columns, 1), ray(index, columns, -1).swap_bytes())
    }
    let mut table = [[u64x2(0, 0); 3]; 64];
    let mut i = 0;
    while i < 64 {
        table[i] = [pair(i, -1), pair(i, 0), pair(i, 1)];
        i += 1;
    }
    table
};

/// By column and the opponent's discs in a row: the first square each way that is not the opponent's.
static ROW_STOPS: [[u8; 256]; 8] = row_table(false);
/// By column and the discs that close a line: the squares in between.
static ROW_BETWEEN: [[u8; 256]; 8] = row_table(true);

const fn row_table(between: bool) -> [[u8; 256]; 8] {
    let mut table = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (column, row) = (i / 256, i % 256);
        let marks = if between { row as u64 } else { !row as u64 };
        let (right, left) = (ray(column, 1, 0), ray(column, -1, 0));
        let mut entry = 0;
        if marks & right != 0 {
            let nearest = 1 << (marks & right).trailing_zeros();
            entry |= if between { (nearest - 1) & right } else { nearest };
        }
        if marks & left != 0 {
            let nearest = 1 << (marks & left).ilog2();
            entry |= if between { !(2 * nearest - 1) & left } else { nearest };
        }
        table[column][row] = entry as u8;
        i += 1;
    }
    table
}

/// A set of squares beside its mirror image.
#[inline(always)]
fn with_mirror(bits: u64) -> v128 {
    let both = u64x2_splat(bits);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

/// The union of the first lane and the second, mirrored back.
#[inline(always)]
fn merged(lanes: v128) -> u64 {
    let reversed = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes);
    u64x2_extract_lane::<0>(v128_or(lanes, reversed))
}

#[inline(always)]
fn run_ends(mover: v128, others: v128, step: u32) -> v128 {
    let pairs = v128_and(others, i64x2_shl(others, step));
    let mut run = v128_and(others, i64x2_shl(mover, step));
    run = v128_or(run, v128_and(others, i64x2_shl(run, step)));
    run = v128_or(run, v128_and(pairs, i64x2_shl(run, 2 * step)));
    run = v128_or(run, v128_and(pairs, i64x2_shl(run, 2 * step)));
    i64x2_shl(run, step)
}

#[inline(always)]
fn ray_flips(mover: v128, other: v128, ray: v128) -> v128 {
    let stops = v128_andnot(ray, other);
    // Subtracting one sets every bit before the first stop, and clears that.
    let before = i64x2_add(stops, u64x2_splat(!0));
    let anchor = v128_andnot(v128_and(stops, mover), before);
    v128_andnot(v128_and(before, v128_and(ray, other)), i64x2_eq(anchor, u64x2_splat(0)))
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, other) = (with_mirror(board.mover), with_mirror(board.other));
        let inner = with_mirror(board.other & INNER_COLUMNS);
        let diagonal = v128_or(run_ends(mover, inner, 7), run_ends(mover, inner, 9));
        (merged(v128_or(diagonal, run_ends(mover, other, 8))) | row_run_ends(board)) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (mover, other) = (with_mirror(board.mover), with_mirror(board.other));
        let [a, b, c] = RAY_PAIRS[square.index()];
        let steep =
            v128_or(v128_or(ray_flips(mover, other, a), ray_flips(mover, other, b)), ray_flips(mover, other, c));

        let (column, shift) = (usize::from(square.column()), square.index() & 56);
        let anchors = ROW_STOPS[column][usize::from((board.other >> shift) as u8)] & (board.mover >> shift) as u8;
        merged(steep) | u64::from(ROW_BETWEEN[column][usize::from(anchors)]) << shift
    }
}
