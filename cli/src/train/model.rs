//! The evaluation network in floating point, and one step of learning. The engine's `eval` module describes it.

use std::array::from_fn;

use fastrand::Rng;
use reversi_engine::internal::{
    Board, Features, HEAD_SCALE, HEADS, Head, LAYOUT, ROW_SCALE, Row, WIDTH, encode, head_number, mobility_entry,
    row_numbers,
};

type Vector = [f32; WIDTH];

/// A head sees far more samples than a row, and far larger inputs, so it learns at these shares of a row's rate.
const HEAD_RATE: f32 = 0.012;
const BIAS_RATE: f32 = 0.3;
/// A wild label moves the weights no further than one that is this many discs off.
const LARGEST_ERROR: f32 = 12.0;
/// What a stored row can hold.
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / ROW_SCALE as f32;

pub struct Model {
    numbers: Vec<u32>,
    rows: Vec<Vector>,
    heads: Vec<[Vector; 5]>,
}

#[inline(always)]
fn add(sum: &mut Vector, factor: f32, vector: &Vector) {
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
        Self { numbers, rows, heads: vec![head.to_vectors(); HEADS] }
    }

    /// Moves the value of a board toward `discs` by gradient descent.
    pub fn learn(&mut self, position: Board, discs: f32, rate: f32) {
        let patterns = Features::of(position).entries().map(|entry| self.numbers[entry] as usize);
        let mobility = self.numbers[mobility_entry(position.moves(), position.empties())] as usize;
        let inputs = || patterns.iter().zip(&LAYOUT.corners).chain([(&mobility, &0)]);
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
        inputs().for_each(|(&row, &set)| add(&mut self.rows[row], step, &slopes[set]));

        add(&mut head.linear, step * HEAD_RATE, &board);
        add(&mut head.board, step * HEAD_RATE, &board_out);
        add(&mut head.corner, step * HEAD_RATE, &corners_out);
        add(&mut head.board_bias, step * BIAS_RATE, &board_slope);
        corner_slopes.iter().for_each(|slope| add(&mut head.corner_bias, step * BIAS_RATE, slope));
        *stored = head.to_vectors();
    }

    /// Pulls every row toward zero by this share, and keeps it within what can be stored.
    pub fn decay(&mut self, share: f32) {
        for weight in self.rows.as_flattened_mut() {
            *weight = (*weight * (1.0 - share)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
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

    /// The contents of a weights file.
    pub fn to_file(&self) -> Vec<u8> {
        let scaled = |vector: Vector, scale: i32| vector.map(|weight| (weight * scale as f32).round() as i16);
        let head = |&vectors| {
            let head = Head::from_vectors(vectors);
            Head {
                linear: scaled(head.linear, HEAD_SCALE),
                board_bias: scaled(head.board_bias, ROW_SCALE),
                board: scaled(head.board, HEAD_SCALE),
                corner_bias: scaled(head.corner_bias, ROW_SCALE),
                corner: scaled(head.corner, HEAD_SCALE),
            }
        };
        let rows: Vec<Row> =
            self.rows.iter().map(|&row| Row(scaled(row, ROW_SCALE).map(|weight| weight as i8))).collect();
        encode(&self.heads.iter().map(head).collect::<Vec<_>>(), &rows)
    }
}
