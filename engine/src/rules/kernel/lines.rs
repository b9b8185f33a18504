//! Tables of the straight lines through each square.

use crate::rules::{
    Square,
    board::{COLUMN_A, first_column},
};

/// The squares from `index`, itself left out, to the rim in one direction.
pub const fn ray(index: usize, columns: i32, rows: i32) -> u64 {
    let (mut column, mut row, mut bits) = (index as i32 % 8 + columns, index as i32 / 8 + rows, 0);
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        bits |= 1 << (row * 8 + column);
        column += columns;
        row += rows;
    }
    bits
}

/// For each square, the four rays toward higher bits, then their four opposites.
#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
pub static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut table = [[[0; 4]; 2]; 64];
    let mut i = 0;
    while i < 64 {
        table[i] = [
            [ray(i, 1, 0), ray(i, 0, 1), ray(i, 1, 1), ray(i, -1, 1)],
            [ray(i, -1, 0), ray(i, 0, -1), ray(i, -1, -1), ray(i, 1, -1)],
        ];
        i += 1;
    }
    table
};

/// Both diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut table = [[0; 2]; 64];
    let mut i = 0;
    while i < 64 {
        table[i] = [ray(i, 1, 1) | ray(i, -1, -1), ray(i, -1, 1) | ray(i, 1, -1)];
        i += 1;
    }
    table
};

/// By place in a line of eight and the mover's discs in it: the flips, when all other cells are the opponent's.
static FULL_LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (place, discs) = (i as u32 / 256, i as u32 % 256);
        let (above, below) = (discs >> (place + 1), discs & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place - 1 - below.ilog2() };
        table[place as usize][discs as usize] = (up + down) as u8;
        i += 1;
    }
    table
};

/// How many discs the owner of `discs` flips by filling the last empty square of the board.
#[inline(always)]
pub fn last_flips(discs: u64, square: Square) -> i32 {
    let (column, row) = (square.column(), square.row());
    let [falling, rising] = DIAGONALS[square.index()];
    let (by_column, by_row) = (&FULL_LINE_FLIPS[usize::from(column)], &FULL_LINE_FLIPS[usize::from(row)]);
    // Each multiplication gathers a line into the top byte.
    let top = |product: u64| (product >> 56) as usize;
    i32::from(by_column[usize::from((discs >> (8 * row)) as u8)])
        + i32::from(by_column[top((discs & falling).wrapping_mul(COLUMN_A))])
        + i32::from(by_column[top((discs & rising).wrapping_mul(COLUMN_A))])
        + i32::from(by_row[usize::from(first_column(discs >> column))])
}
