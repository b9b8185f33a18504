//! For WebAssembly.

use std::{
    arch::wasm32::{
        i16x8, i16x8_add, i16x8_max, i16x8_splat, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_shuffle,
        i32x4_splat, v128,
    },
    ops::Add,
};

use crate::eval::{Row, WIDTH};

#[derive(Clone, Copy)]
pub struct Vector(v128, v128);

impl Vector {
    /// Each half compiles to one load, which widens bytes on the way.
    #[inline(always)]
    fn load<T: Copy + Into<i16>>(numbers: &[T; WIDTH]) -> Self {
        let half = |first: usize| {
            let at = |i: usize| numbers[first + i].into();
            i16x8(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7))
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
        Self(i16x8_max(self.0, i16x8_splat(0)), i16x8_max(self.1, i16x8_splat(0)))
    }

    #[inline(always)]
    pub fn sum_of_products<'a>(pairs: impl IntoIterator<Item = (Self, &'a [i16; WIDTH])>) -> i32 {
        let mut sum = i32x4_splat(0);
        for (vector, weights) in pairs {
            let weights = Self::new(weights);
            sum = i32x4_add(sum, i32x4_add(i32x4_dot_i16x8(vector.0, weights.0), i32x4_dot_i16x8(vector.1, weights.1)));
        }
        sum = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
        i32x4_extract_lane::<0>(i32x4_add(sum, i32x4_shuffle::<1, 0, 3, 2>(sum, sum)))
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(i16x8_add(self.0, other.0), i16x8_add(self.1, other.1))
    }
}
