//! The kernel for WebAssembly.
//!
//! Both lanes of a vector must shift by the same amount, so the second lane holds the board upside down: one
//! shift toward higher bits then walks down the board in one lane and up it in the other. Rows are left to
//! scalar code, which runs alongside.

use std::arch::wasm32::{
    i8x16_swizzle, i64x2_add, i64x2_shl, u64x2, u64x2_extract_lane, u64x2_shr, u64x2_splat, v128, v128_and,
    v128_andnot, v128_or, v128_xor,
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

/// Each square beside its mirror image.
static BITS: [v128; 64] = {
    let (mut table, mut i) = ([u64x2(0, 0); 64], 0);
    while i < 64 {
        table[i] = u64x2(1 << i, (1_u64 << i).swap_bytes());
        i += 1;
    }
    table
};

/// The orders of bytes that mirror the second lane, and that turn the whole vector round. V8 builds the mask of a shuffle
/// anew each time, in four instructions, so these are kept where the compiler cannot make a shuffle of them.
#[inline(always)]
#[allow(unsafe_code)]
fn orders() -> [v128; 2] {
    const BACKWARD: u64 = 0x0001_0203_0405_0607;
    #[used]
    static mut ORDERS: [v128; 2] = [u64x2(BACKWARD.swap_bytes(), BACKWARD), u64x2(0x0809_0a0b_0c0d_0e0f, BACKWARD)];
    // SAFETY: nothing writes to it.
    unsafe { ORDERS }
}

/// A set of squares beside its mirror image.
#[inline(always)]
fn with_mirror(bits: u64) -> v128 {
    i8x16_swizzle(u64x2_splat(bits), orders()[0])
}

/// The union of the first lane and the second mirrored back, beside its own mirror image.
#[inline(always)]
fn merged(lanes: v128) -> v128 {
    v128_or(lanes, i8x16_swizzle(lanes, orders()[1]))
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
    let less_one = |lanes| i64x2_add(lanes, u64x2_splat(!0));
    // Subtracting one sets every bit before the first stop, and clears that.
    let before = less_one(v128_andnot(v128_and(stops, mover), less_one(stops)));
    // Without an anchor every bit is set, and adding the highest clears them.
    v128_and(ray, i64x2_add(before, u64x2_shr(before, 63)))
}

/// The moves of a board whose discs are at hand with their mirror images.
#[inline(always)]
fn moves(board: Board, mover: v128, other: v128) -> u64 {
    let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
    let diagonal = v128_or(run_ends(mover, inner, 7), run_ends(mover, inner, 9));
    (u64x2_extract_lane::<0>(merged(v128_or(diagonal, run_ends(mover, other, 8)))) | row_run_ends(board))
        & board.empty()
}

/// The flips off the move's row: those below it in the first lane, and those above it mirrored in the second.
#[inline(always)]
fn steep_flips(mover: v128, other: v128, square: Square) -> v128 {
    let [a, b, c] = RAY_PAIRS[square.index()];
    v128_or(v128_or(ray_flips(mover, other, a), ray_flips(mover, other, b)), ray_flips(mover, other, c))
}

#[inline(always)]
fn row_flips(board: Board, square: Square) -> u64 {
    let (column, shift) = (usize::from(square.column()), square.index() & 56);
    let anchors = ROW_STOPS[column][usize::from((board.other >> shift) as u8)] & (board.mover >> shift) as u8;
    u64::from(ROW_BETWEEN[column][usize::from(anchors)]) << shift
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        moves(board, with_mirror(board.mover), with_mirror(board.other))
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let steep = steep_flips(with_mirror(board.mover), with_mirror(board.other), square);
        u64x2_extract_lane::<0>(merged(steep)) | row_flips(board, square)
    }

    /// The child's discs stay in vectors, which saves mirroring them.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> (Board, u64) {
        let (mover, other) = (with_mirror(board.mover), with_mirror(board.other));
        let flips = merged(v128_or(steep_flips(mover, other, square), u64x2(row_flips(board, square), 0)));
        let child = board.after(square, u64x2_extract_lane::<0>(flips));
        (child, moves(child, v128_xor(other, flips), v128_xor(v128_or(mover, BITS[square.index()]), flips)))
    }
}
