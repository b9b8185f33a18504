//! The groups of squares that the evaluation looks at.
//!
//! A *pattern* is a list of squares. Its turned and mirrored copies are its *instances*, and share one
//! table. What stands on an instance is read as a number in base 3, its *code*: 0 for the mover's disc, 1 for an
//! empty square, 2 for the opponent's disc.

use crate::rules::{Square, Symmetry};

const PATTERNS: &[&str] = &[
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",
    "a1b2c3d4e5f6g7h8",
    "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6",
    "d1e2f3g4h5",
    "a1b1c1d1e1f1g1h1b2g2",
    "a1c1d1e1f1h1c2d2e2f2",
    "a1b1c1a2b2c2a3b3c3",
    "a1b1c1d1a2b2c2a3b3a4",
    "a1b1c1d1e1a2b2c2d2e2",
    "b2c2d2b3c3d3b4c4d4",
];

/// Room for the codes of all instances: a whole number of 128-bit vectors.
pub const LANES: usize = 56;

/// The four blocks of two by two squares in the corners.
const CORNER_BLOCKS: [u64; 4] = [0x0303, 0xc0c0, 0x0303 << 48, 0xc0c0 << 48];

/// Where each square enters each code, and where each code's table lies.
pub struct Layout {
    /// How many lanes are in use.
    pub instances: usize,
    /// By square and lane: the square's power of 3, or 0 if the instance does not hold it.
    pub powers: [[u16; LANES]; 64],
    /// By lane: the highest code.
    pub highest: [u16; LANES],
    /// By lane: where the pattern's table starts.
    pub offsets: [usize; LANES],
    /// By lane: a bit for each corner block that the instance touches. Lanes are sorted by this.
    pub corners: [usize; LANES],
}

/// The layout of the patterns.
pub const LAYOUT: Layout = {
    let mut layout = Layout {
        instances: 0,
        powers: [[0; LANES]; 64],
        highest: [0; LANES],
        offsets: [0; LANES],
        corners: [0; LANES],
    };
    let mut corners = 0;
    while corners < 16 {
        let mut i = 0;
        while i < 8 * PATTERNS.len() {
            let (pattern, symmetry) = (i / 8, i % 8);
            if corners_of(image(pattern, symmetry)) == corners && is_new_image(pattern, symmetry) {
                layout.add_instance(pattern, Symmetry::ALL[symmetry], corners);
            }
            i += 1;
        }
        corners += 1;
    }
    layout
};

impl Layout {
    const fn add_instance(&mut self, pattern: usize, symmetry: Symmetry, corners: usize) {
        let (lane, cells) = (self.instances, PATTERNS[pattern]);
        let mut place = 0;
        while place < cells.len() / 2 {
            self.powers[symmetry.square(square_of(cells, place)).index()][lane] = 3_u16.pow(place as u32);
            place += 1;
        }
        self.highest[lane] = (codes_of(cells) - 1) as u16;
        self.offsets[lane] = offset_of(pattern);
        self.corners[lane] = corners;
        self.instances += 1;
    }
}

const fn image(pattern: usize, symmetry: usize) -> u64 {
    Symmetry::ALL[symmetry].bits(bits_of(PATTERNS[pattern]))
}

/// Whether no earlier symmetry puts the pattern on the same squares.
const fn is_new_image(pattern: usize, symmetry: usize) -> bool {
    let mut earlier = 0;
    while image(pattern, earlier) != image(pattern, symmetry) {
        earlier += 1;
    }
    earlier == symmetry
}

const fn corners_of(squares: u64) -> usize {
    let (mut corners, mut corner) = (0, 0);
    while corner < 4 {
        corners |= ((squares & CORNER_BLOCKS[corner] != 0) as usize) << corner;
        corner += 1;
    }
    corners
}

const fn offset_of(pattern: usize) -> usize {
    if pattern == 0 { 0 } else { offset_of(pattern - 1) + codes_of(PATTERNS[pattern - 1]) }
}

/// The length of the patterns' tables, end to end.
pub const PATTERN_ENTRIES: usize = offset_of(PATTERNS.len());

const fn square_of(pattern: &str, place: usize) -> Square {
    let name = pattern.as_bytes();
    Square::new(name[2 * place] - b'a', name[2 * place + 1] - b'1').expect("patterns name squares")
}

const fn bits_of(pattern: &str) -> u64 {
    let (mut bits, mut place) = (0, 0);
    while place < pattern.len() / 2 {
        bits |= square_of(pattern, place).bit();
        place += 1;
    }
    bits
}

const fn codes_of(pattern: &str) -> usize {
    3_usize.pow(pattern.len() as u32 / 2)
}

/// For each entry here, the number of its row. A code and its mirror image share one. The last entry has the highest.
pub fn row_numbers() -> Vec<u32> {
    let mut numbers: Vec<u32> = Vec::with_capacity(PATTERN_ENTRIES);
    let mut next = 0;
    for pattern in PATTERNS {
        let start = numbers.len();
        for (code, twin) in mirrored_codes(pattern).into_iter().enumerate() {
            numbers.push(if twin < code { numbers[start + twin] } else { next });
            next += u32::from(twin >= code);
        }
    }
    numbers
}

/// For each code, the code of its image under the reflection that maps the pattern onto itself, if there is one.
fn mirrored_codes(pattern: &str) -> Vec<usize> {
    let cells: Vec<Square> = (0..pattern.len() / 2).map(|place| square_of(pattern, place)).collect();
    let reflection = Symmetry::ALL
        .into_iter()
        .filter(|symmetry| symmetry.bits(bits_of(pattern)) == bits_of(pattern))
        .find(|symmetry| cells.iter().any(|&cell| symmetry.square(cell) != cell))
        .unwrap_or(Symmetry::ALL[0]);
    let mut codes = vec![0];
    for &cell in &cells {
        let place = cells.iter().take_while(|&&other| other != reflection.square(cell)).count();
        let power = 3_usize.pow(place as u32);
        codes = (0..3).flat_map(|digit| codes.iter().map(move |code| code + digit * power)).collect();
    }
    codes
}

/// A number that changes with the patterns, so that weights made for other patterns are refused.
pub fn fingerprint() -> u32 {
    PATTERNS.join(" ").bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
