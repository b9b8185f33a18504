//! Ringo's network in floating point, and how it learns: Adam on the cross-entropy of the chance to win.

use fastrand::Rng;
use reversi_engine::{
    internal::siege::{ALL_ROWS, HEAVIEST, NARROW, ROWS, UNIT, WIDE, Weights, inputs},
    ringo::Position,
};

use crate::train::model::add;

/// How much of their running means the gradient and its square keep at each step.
const MEMORY: (f32, f32) = (0.9, 0.999);

/// The attacker's chance in self-play, with a lead of so many pieces.
pub fn chance(pieces: f32) -> f32 {
    1.0 / (1.0 + (-3.0 * pieces).exp())
}

type Row = [f32; WIDE];

/// The network's inputs for a position and for its mirror image, and the attacker's chance of winning it.
#[derive(Clone)]
pub struct Sample {
    rows: [[u8; 12]; 2],
    count: u8,
    head: u8,
    label: f32,
}

impl Sample {
    pub fn new(position: &Position, label: f32) -> Self {
        let mut sample = Self { rows: [[0; 12]; 2], count: 0, head: 0, label };
        for image in 0..2 {
            let (rows, head) = inputs(position, image == 1);
            let placed = rows.zip(&mut sample.rows[image]).map(|(row, place)| *place = row as u8);
            (sample.count, sample.head) = (placed.count() as u8, head as u8);
        }
        sample
    }
}

/// Summed in lanes, since the compiler may not reorder one long sum of floats.
fn dot(first: &Row, second: &Row) -> f32 {
    let mut lanes = [0.0; 16];
    for (first, second) in first.as_chunks::<16>().0.iter().zip(second.as_chunks::<16>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + first[lane] * second[lane]);
    }
    lanes.iter().sum()
}

pub struct Network {
    weights: Vec<Row>,
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Network {
    fn new(mut weight: impl FnMut(usize, usize) -> f32) -> Self {
        let weights = (0..ALL_ROWS).map(|row| std::array::from_fn(|unit| weight(row, unit))).collect();
        Self { weights, moments: vec![(0.0, 0.0); ALL_ROWS * WIDE], steps: 0 }
    }

    pub fn random(rng: &mut Rng) -> Self {
        Self::new(|row, _| (rng.f32() - 0.5) * if row < ROWS { 0.4 } else { 0.25 })
    }

    pub fn of(stored: &Weights) -> Self {
        Self::new(|row, unit| f32::from(stored.rows[row][unit]) / UNIT as f32)
    }

    pub fn rounded(&self) -> Weights {
        let row = |row: usize| self.weights[row].map(|weight| (weight * UNIT as f32).round() as i16);
        Weights { rows: Box::new(std::array::from_fn(row)), counts_surplus: false }
    }

    /// Both layers, and the value in pieces.
    fn forward(&self, rows: &[u8], head: usize) -> (Row, [f32; NARROW], f32) {
        let mut wide = [0.0; WIDE];
        rows.iter().for_each(|&row| add(&mut wide, 1.0, &self.weights[usize::from(row)]));
        let wide = wide.map(|sum| sum.max(0.0));
        let (biases, outputs) = self.weights[head + NARROW].split_at(NARROW);
        let narrow = std::array::from_fn(|unit| (dot(&wide, &self.weights[head + unit]) + biases[unit]).max(0.0));
        (wide, narrow, narrow.iter().zip(outputs).map(|(unit, weight)| unit * weight).sum())
    }

    /// Adds a sample's gradient to `sum`, and gives its error.
    fn backward(&self, sample: &Sample, is_mirrored: bool, sum: &mut [Row]) -> f32 {
        let (rows, head) = (&sample.rows[usize::from(is_mirrored)][..sample.count.into()], usize::from(sample.head));
        let (wide, narrow, value) = self.forward(rows, head);
        let (error, mut blame) = (chance(value) - sample.label, [0.0; WIDE]);
        for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            let own = error * self.weights[head + NARROW][NARROW + unit];
            sum[head + NARROW][unit] += own;
            sum[head + NARROW][NARROW + unit] += error * narrow[unit];
            add(&mut sum[head + unit], own, &wide);
            add(&mut blame, own, &self.weights[head + unit]);
        }
        let blame = std::array::from_fn(|unit| if wide[unit] > 0.0 { blame[unit] } else { 0.0 });
        rows.iter().for_each(|&row| add(&mut sum[usize::from(row)], 1.0, &blame));
        error
    }

    /// One step on a batch, each sample of which is mirrored or not at random. Gives the mean square error.
    pub fn learn(&mut self, batch: &[Sample], rate: f32, rng: &mut Rng) -> f32 {
        let mut gradient = vec![[0.0; WIDE]; ALL_ROWS];
        let squares: f32 = batch.iter().map(|sample| self.backward(sample, rng.bool(), &mut gradient).powi(2)).sum();
        self.steps += 1;
        let rate = rate * (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        let heaviest = f32::from(HEAVIEST) / UNIT as f32;
        let weights = self.weights.as_flattened_mut().iter_mut().zip(&mut self.moments);
        for ((weight, (mean, square)), slope) in weights.zip(gradient.as_flattened()) {
            // The small terms keep the means of an unused weight from the slow, denormal floats.
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * slope + 1e-20;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * slope * slope + 1e-12;
            *weight = (*weight - rate * *mean / square.sqrt()).clamp(-heaviest, heaviest);
        }
        squares / batch.len() as f32
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::internal::siege::PIECE;

    use super::*;

    #[test]
    fn it_learns_labels_that_the_engine_then_gives_for_either_mirror_image() {
        let labelled =
            [("b6,c6/e1 A", "h6,g6/e1 A", 0.2), ("b6,c6/e1 D", "h6,g6/e1 D", 0.6), ("b2,k0/a3 D", "h2,k0/a3 D", 0.9)];
        let batch = labelled.map(|(text, _, label)| Sample::new(&text.parse().unwrap(), label));
        let mut rng = Rng::with_seed(1);
        let mut network = Network::random(&mut rng);
        for _ in 0..300 {
            network.learn(&batch, 0.0005, &mut rng);
        }
        for (text, label) in labelled.into_iter().flat_map(|(text, image, label)| [(text, label), (image, label)]) {
            let found = chance(network.rounded().value(&text.parse().unwrap()) as f32 / PIECE as f32);
            assert!((found - label).abs() < 0.03, "{text}: {found}");
        }
    }
}
