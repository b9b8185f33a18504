//! For x86-64, where the compiler leaves some of the portable loops in scalar code.

#![allow(unsafe_code, reason = "intrinsics are unsafe even where every processor has them")]

use std::{
    arch::x86_64::{
        __m128i, _mm_add_epi16, _mm_add_epi32, _mm_cvtsi128_si32, _mm_madd_epi16, _mm_max_epi16, _mm_setr_epi16,
        _mm_setzero_si128, _mm_shuffle_epi32,
    },
    ops::Add,
};

use crate::eval::{Row, WIDTH};

#[derive(Clone, Copy)]
pub struct Vector(__m128i, __m128i);

impl Vector {
    /// Each half compiles to one load, which widens bytes on the way.
    #[inline(always)]
    fn load<T: Copy + Into<i16>>(numbers: &[T; WIDTH]) -> Self {
        let half = |first: usize| {
            let at = |i: usize| numbers[first + i].into();
            // SAFETY: x86-64 includes SSE2.
            unsafe { _mm_setr_epi16(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)) }
        };
        Self(half(0), half(8))
    }

    #[inline(always)]
    pub fn new(numbers: &[i16; WIDTH]) -> Self {
        Self::load(numbers)
    }

    #[inline(always)]
    pub fn from_row(row: &Row) -> Self {
        Self::load(&row.0)
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        // SAFETY: x86-64 includes SSE2.
        unsafe { Self(_mm_max_epi16(self.0, _mm_setzero_si128()), _mm_max_epi16(self.1, _mm_setzero_si128())) }
    }

    #[inline(always)]
    pub fn sum_of_products<'a>(pairs: impl IntoIterator<Item = (Self, &'a [i16; WIDTH])>) -> i32 {
        // SAFETY: x86-64 includes SSE2.
        unsafe {
            let mut sum = _mm_setzero_si128();
            for (vector, weights) in pairs {
                let weights = Self::new(weights);
                sum = _mm_add_epi32(sum, _mm_madd_epi16(vector.0, weights.0));
                sum = _mm_add_epi32(sum, _mm_madd_epi16(vector.1, weights.1));
            }
            sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b01_00_11_10>(sum));
            _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b10_11_00_01>(sum)))
        }
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: x86-64 includes SSE2.
        unsafe { Self(_mm_add_epi16(self.0, other.0), _mm_add_epi16(self.1, other.1)) }
    }
}
