use std::array;

use fastrand::Rng;

use super::*;
use crate::rules::{Board, Position, Symmetry, squares};

const WEIGHTS: &[u8] = include_bytes!("../../data/weights.bin");

fn evaluate(weights: &Weights, board: Board) -> i32 {
    weights.evaluate(&Features::of(board), board, Access::of(board))
}

#[test]
fn features_kept_move_by_move_equal_a_recount_and_every_image_has_one_value() {
    let (weights, mut rng) = (Weights::load(WEIGHTS).unwrap(), Rng::with_seed(1));
    for _ in 0..20 {
        let mut board = Position::start().board;
        let mut features = Features::of(board);
        while board.moves() | board.passed().moves() != 0 {
            (board, features) = match squares(board.moves()).max_by_key(|_| rng.u32(..)) {
                Some(square) => (board.play(square), features.after(square, board.flips(square))),
                None => (board.passed(), features.passed()),
            };
            assert_eq!(features, Features::of(board));
            for symmetry in Symmetry::ALL {
                assert_eq!(evaluate(&weights, symmetry.board(board)), evaluate(&weights, board));
            }
        }
    }
}

#[test]
fn a_weights_file_reads_back() {
    let mut rng = Rng::with_seed(2);
    let heads: Vec<_> =
        (0..HEADS).map(|_| Head::from_vectors(array::from_fn(|_| array::from_fn(|_| rng.i16(..))))).collect();
    let rows: Vec<_> = (0..100).map(|_| Row(array::from_fn(|_| rng.i8(..)))).collect();
    assert_eq!(decode(&encode(&heads, &rows), 100), Ok((heads, rows)));
}

#[test]
fn bad_weights_are_refused_with_the_reason() {
    let changed = |index: usize| {
        let mut bytes = WEIGHTS.to_vec();
        bytes[index] ^= 1;
        Weights::load(&bytes).err()
    };
    assert_eq!(Weights::load(b"<!doctype html>").err(), Some(WeightsError::NotWeights));
    assert_eq!(changed(4), Some(WeightsError::WrongVersion));
    assert_eq!(changed(8), Some(WeightsError::WrongVersion));
    assert_eq!(changed(WEIGHTS.len() / 2), Some(WeightsError::Damaged));
    assert_eq!(Weights::load(&WEIGHTS[..WEIGHTS.len() / 2]).err(), Some(WeightsError::Damaged));
    assert_eq!(Weights::load(&encode(&[], &[])).err(), Some(WeightsError::Damaged));
}
