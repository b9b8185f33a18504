//! Loops that the compiler turns into whatever vector instructions it can.

use std::ops::Add;

use crate::eval::{Row, WIDTH};

#[derive(Clone, Copy)]
pub struct Vector([i16; WIDTH]);

impl Vector {
    #[inline(always)]
    fn from_fn(number: impl Fn(usize) -> i16) -> Self {
        let mut numbers = [0; WIDTH];
        for (i, slot) in numbers.iter_mut().enumerate() {
            *slot = number(i);
        }
        Self(numbers)
    }

    #[inline(always)]
    pub fn new(numbers: &[i16; WIDTH]) -> Self {
        Self(*numbers)
    }

    #[inline(always)]
    pub fn from_row(row: &Row) -> Self {
        Self::from_fn(|i| row.0[i].into())
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        Self::from_fn(|i| self.0[i].max(0))
    }

    #[inline(always)]
    pub fn sum_of_products<'a>(pairs: impl IntoIterator<Item = (Self, &'a [i16; WIDTH])>) -> i32 {
        let mut sum = 0_i32;
        for (vector, weights) in pairs {
            for (&number, &weight) in vector.0.iter().zip(weights) {
                sum = sum.wrapping_add(i32::from(number) * i32::from(weight));
            }
        }
        sum
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|i| self.0[i].wrapping_add(other.0[i]))
    }
}
