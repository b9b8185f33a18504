//! The evaluation network in floating point, and one step of learning. The engine's `eval` module describes it.

use std::array::from_fn;

use fastrand::Rng;
use reversi_engine::{
    WeightsError,
    internal::{
        eval::{
            Features, HEAD_SCALE, HEADS, Head, LAYOUT, ROW_SCALE, Row, WIDTH,
            access::{self, Access},
            decode, encode, head_number, row_numbers,
        },
        rules::Board,
    },
};

type Vector = [f32; WIDTH];

/// A head sees far more samples than a row, and far larger inputs, so it learns at these shares of a row's rate.
const HEAD_RATE: f32 = 0.004;
const BIAS_RATE: f32 = 0.3;
/// A row that is used more often than this learns more slowly, and so with less noise.
const COMMON: f32 = 0.001;
/// A wild label moves the weights no further than one that is this many discs off.
const LARGEST_ERROR: f32 = 12.0;
/// What a stored row can hold.
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / ROW_SCALE as f32;
/// The stored value of 1.0 in each of a head's vectors. The biases are added to rows, so they share their scale.
const HEAD_SCALES: [i32; 5] = [HEAD_SCALE, ROW_SCALE, HEAD_SCALE, ROW_SCALE, HEAD_SCALE];

pub struct Model {
    numbers: Vec<u32>,
    rows: Vec<Vector>,
    /// Each row's share of the learning rate.
    paces: Vec<f32>,
    heads: Vec<[Vector; 5]>,
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], factor: f32, vector: &[f32; N]) {
    *sum = from_fn(|i| sum[i] + factor * vector[i]);
}

/// The slope through a rectifier with this input.
#[inline(always)]
fn gated(slope: &Vector, input: &Vector) -> Vector {
    from_fn(|i| if input[i] > 0.0 { slope[i] } else { 0.0 })
}

/// For each set of corners, the sum of the vectors of its corners.
#[inline(always)]
fn by_corner_set(base: Vector, corners: &[Vector; 4]) -> [Vector; 16] {
    let mut sums = [base; 16];
    for set in 1..16_usize {
        sums[set] = sums[set & (set - 1)];
        add(&mut sums[set], 1.0, &corners[set.trailing_zeros() as usize]);
    }
    sums
}

/// The whole number that best trades its error against the bits that it takes in the file, where small numbers are
/// cheap. A row that is seldom used gives up more.
fn rounded(weight: f32, uses: f32, price: f32) -> i8 {
    let cost = |size: i8| uses * (weight.abs() - f32::from(size)).powi(2) + price * f32::from(size).ln_1p();
    let best = (0..=weight.abs().round() as i8).rev().min_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    best.unwrap_or(0) * weight.signum() as i8
}

impl Model {
    /// A model that knows nothing. All heads start alike, so that they agree on what a row's numbers mean.
    pub fn new(rng: &mut Rng) -> Self {
        let numbers = row_numbers();
        let rows = vec![Vector::default(); numbers.last().map_or(0, |&last| last as usize + 1)];
        let mut random = |size: f32| -> Vector { from_fn(|_| size * (2.0 * rng.f32() - 1.0)) };
        let head = Head {
            linear: random(0.3),
            board_bias: random(1.0),
            board: from_fn(|i| if i % 2 == 0 { 0.6 } else { -0.6 }),
            corner_bias: random(1.0),
            corner: random(0.5),
        };
        Self { numbers, paces: vec![1.0; rows.len()], rows, heads: vec![head.to_vectors(); HEADS] }
    }

    /// Takes the weights of a file that [`to_file`](Self::to_file) wrote.
    pub fn load(&mut self, file: &[u8]) -> Result<(), WeightsError> {
        let (heads, rows) = decode(file, self.rows.len())?;
        self.rows = rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / ROW_SCALE as f32)).collect();
        let unscaled = |head: &Head<i16>| {
            let vectors = head.to_vectors();
            from_fn(|i| vectors[i].map(|weight| f32::from(weight) / HEAD_SCALES[i] as f32))
        };
        self.heads = heads.iter().map(unscaled).collect();
        Ok(())
    }

    /// The rows of a board's pattern instances, and those of its legal moves.
    #[inline(always)]
    fn rows_of(&self, position: Board) -> ([usize; LAYOUT.instances], [usize; access::INPUTS]) {
        let row = |entry: usize| self.numbers[entry] as usize;
        (Features::of(position).entries().map(row), Access::of(position).entries(position).map(row))
    }

    /// How many times, on average, each row is looked up for one of these boards.
    pub fn uses(&self, boards: impl ExactSizeIterator<Item = Board>) -> Vec<f32> {
        let (mut counts, total) = (vec![0_u32; self.rows.len()], boards.len().max(1));
        for (patterns, access) in boards.map(|board| self.rows_of(board)) {
            patterns.into_iter().chain(access).for_each(|row| counts[row] += 1);
        }
        counts.into_iter().map(|count| count as f32 / total as f32).collect()
    }

    /// Sets how fast each row learns, by its [`uses`](Self::uses).
    pub fn pace(&mut self, uses: &[f32]) {
        self.paces = uses.iter().map(|uses| (1.0 + uses / COMMON).powf(-0.25)).collect();
    }

    /// Moves the value of a board toward `discs` by gradient descent.
    pub fn learn(&mut self, position: Board, discs: f32, rate: f32) {
        let (patterns, access) = self.rows_of(position);
        let inputs = || patterns.iter().zip(&LAYOUT.corners).chain(access.iter().zip(&access::CORNERS));
        let stored = &mut self.heads[head_number(position.empties())];
        let mut head = Head::from_vectors(*stored);

        let mut groups = [Vector::default(); 16];
        inputs().for_each(|(&row, &set)| add(&mut groups[set], 1.0, &self.rows[row]));
        let (mut board, mut corners) = (Vector::default(), [head.corner_bias; 4]);
        for (set, group) in groups.iter().enumerate() {
            add(&mut board, 1.0, group);
            (0..4).filter(|corner| set >> corner & 1 == 1).for_each(|corner| add(&mut corners[corner], 1.0, group));
        }
        let board_out: Vector = from_fn(|i| (board[i] + head.board_bias[i]).max(0.0));
        let corners_out: Vector = from_fn(|i| corners.iter().map(|corner| corner[i].max(0.0)).sum());
        let terms: Vector =
            from_fn(|i| head.linear[i] * board[i] + head.board[i] * board_out[i] + head.corner[i] * corners_out[i]);
        let step = rate * (discs - terms.iter().sum::<f32>()).clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let board_slope = gated(&head.board, &board_out);
        let corner_slopes = corners.map(|corner| gated(&head.corner, &corner));
        let slopes = by_corner_set(from_fn(|i| head.linear[i] + board_slope[i]), &corner_slopes);
        inputs().for_each(|(&row, &set)| add(&mut self.rows[row], step * self.paces[row], &slopes[set]));

        add(&mut head.linear, step * HEAD_RATE, &board);
        add(&mut head.board, step * HEAD_RATE, &board_out);
        add(&mut head.corner, step * HEAD_RATE, &corners_out);
        add(&mut head.board_bias, step * BIAS_RATE, &board_slope);
        corner_slopes.iter().for_each(|slope| add(&mut head.corner_bias, step * BIAS_RATE, slope));
        *stored = head.to_vectors();
    }

    /// Pulls every row toward zero by this share, and keeps it within what can be stored.
    pub fn decay(&mut self, share: f32) {
        for (row, pace) in self.rows.iter_mut().zip(&self.paces) {
            *row = row.map(|weight| (weight * (1.0 - share * pace)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT));
        }
    }

    /// Every weight at full precision.
    pub fn checkpoint(&self) -> Vec<u8> {
        self.rows.iter().chain(self.heads.as_flattened()).flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Takes the weights of a [`checkpoint`](Self::checkpoint), if it has the right size.
    pub fn restore(&mut self, bytes: &[u8]) -> bool {
        let fits = bytes.len() == size_of_val(&self.rows[..]) + size_of_val(&self.heads[..]);
        let weights = self.rows.iter_mut().chain(self.heads.as_flattened_mut()).flatten();
        weights
            .zip(bytes.as_chunks().0)
            .filter(|_| fits)
            .for_each(|(weight, &bytes)| *weight = f32::from_le_bytes(bytes));
        fits
    }

    /// The contents of a weights file, given each row's [`uses`](Self::uses) and the squared error that a bit is worth.
    pub fn to_file(&self, uses: &[f32], price: f32) -> Vec<u8> {
        let head = |vectors: &[Vector; 5]| {
            Head::from_vectors(from_fn(|i| vectors[i].map(|weight| (weight * HEAD_SCALES[i] as f32).round() as i16)))
        };
        let row =
            |(row, &uses): (&Vector, &f32)| Row(row.map(|weight| rounded(weight * ROW_SCALE as f32, uses, price)));
        let rows: Vec<Row> = self.rows.iter().zip(uses).map(row).collect();
        encode(&self.heads.iter().map(head).collect::<Vec<_>>(), &rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loaded_file_is_written_back_unchanged() {
        let file = include_bytes!("../../../engine/data/weights.bin");
        let mut model = Model::new(&mut Rng::with_seed(0));
        model.load(file).unwrap();
        assert!(model.to_file(&vec![0.0; model.rows.len()], 0.0) == file);
    }

    #[test]
    fn only_a_rare_row_gives_up_accuracy_for_size() {
        assert_eq!([rounded(-5.4, 0.1, 1e-4), rounded(5.6, 0.1, 1e-4)], [-5, 6]);
        assert_eq!([rounded(-5.4, 5e-6, 1e-4), rounded(9.0, 5e-6, 1e-4)], [0, 8]);
        assert_eq!(rounded(-5.4, 0.0, 0.0), -5);
    }
}
