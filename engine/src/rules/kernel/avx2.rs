//! The kernel for x86-64 processors with AVX2: one lane for each of the four lines through a square.
//!
//! Every use of unsafe code here rests on one fact: an [`Avx2`] exists only if
//! [`Avx2::detect`] found the instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64, _mm256_and_si256, _mm256_andnot_si256,
    _mm256_castsi256_si128, _mm256_cmpeq_epi64, _mm256_extracti128_si256, _mm256_or_si256, _mm256_set_epi64x,
    _mm256_set1_epi64x, _mm256_setzero_si256, _mm256_sllv_epi64, _mm256_srlv_epi64, _mm256_sub_epi64,
};

use super::{Kernel, lines::RAYS};
use crate::rules::{Board, Square, board::INNER_COLUMNS};

/// Proof that the processor has AVX2 and the bit instructions of its generation.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// The kernel, if this processor runs it.
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { enabled(body) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let half = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let (one, two) = (lanes([1, 8, 9, 7]), lanes([2, 16, 18, 14]));
    let mover = _mm256_set1_epi64x(board.mover as i64);
    let passable = lanes([INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS]);
    let others = _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), passable);
    macro_rules! run_ends {
        ($shift:ident) => {{
            let pairs = _mm256_and_si256(others, $shift(others, one));
            let mut run = _mm256_and_si256(others, $shift(mover, one));
            run = _mm256_or_si256(run, _mm256_and_si256(others, $shift(run, one)));
            run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two)));
            run = _mm256_or_si256(run, _mm256_and_si256(pairs, $shift(run, two)));
            $shift(run, one)
        }};
    }
    union(_mm256_or_si256(run_ends!(_mm256_sllv_epi64), run_ends!(_mm256_srlv_epi64))) & board.empty()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: Square) -> u64 {
    let (mover, other) = (_mm256_set1_epi64x(board.mover as i64), _mm256_set1_epi64x(board.other as i64));
    let (up, down) = (lanes(RAYS[square.index()][0]), lanes(RAYS[square.index()][1]));
    let zero = _mm256_setzero_si256();

    // Toward higher bits, negation finds the first square that is not the opponent's.
    let stops = _mm256_andnot_si256(other, up);
    let anchor = _mm256_and_si256(_mm256_and_si256(stops, mover), _mm256_sub_epi64(zero, stops));
    let before = _mm256_and_si256(_mm256_sub_epi64(anchor, _mm256_set1_epi64x(1)), up);
    let upward = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), before);

    // Toward lower bits, each such square casts a shadow over all that lies behind it.
    let stops = _mm256_andnot_si256(other, down);
    let mut shadow = _mm256_srlv_epi64(stops, lanes([1, 8, 9, 7]));
    for distance in [[1, 8, 9, 7], [2, 16, 18, 14], [4, 32, 36, 28]] {
        shadow = _mm256_or_si256(shadow, _mm256_srlv_epi64(shadow, lanes(distance)));
    }
    let lit = _mm256_andnot_si256(shadow, down);
    let unanchored = _mm256_cmpeq_epi64(_mm256_and_si256(lit, mover), zero);
    let downward = _mm256_andnot_si256(unanchored, _mm256_and_si256(lit, other));

    union(_mm256_or_si256(upward, downward))
}
