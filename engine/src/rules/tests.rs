//! The fast code against the obvious.

use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    kernel::{Kernel, Portable, last_flips, with_best_kernel},
    *,
};

/// Any discs anywhere, from a nearly empty board to a nearly full one, with either side far ahead.
fn any_board() -> impl Strategy<Value = Board> {
    (any::<[u64; 6]>(), 0..3_usize, 0..3_usize).prop_map(|([a, b, c, d, e, f], filled, owned)| {
        let (filled, owned) = ([a & b, a, a | b | c][filled], [d & e & f, d, d | e][owned]);
        Board { mover: filled & owned, other: filled & !owned }
    })
}

fn ray_walk(board: Board, from: Square) -> u64 {
    let mut flips = 0;
    for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let step = |square: &Square| {
            Square::new(square.column().wrapping_add_signed(across), square.row().wrapping_add_signed(down))
        };
        let mut run = 0;
        for square in std::iter::successors(step(&from), step) {
            if board.other & square.bit() == 0 {
                flips |= if board.mover & square.bit() == 0 { 0 } else { run };
                break;
            }
            run |= square.bit();
        }
    }
    flips
}

fn agrees_with_ray_walk(kernel: impl Kernel, board: Board) {
    let mut moves = 0;
    for square in squares(board.empty()) {
        let flips = ray_walk(board, square);
        assert_eq!(kernel.flips(board, square), flips, "flips of {square}");
        moves |= if flips == 0 { 0 } else { square.bit() };
    }
    assert_eq!(kernel.moves(board), moves);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    // The kernel for WebAssembly has the same test in tests/node/rules.test.mjs.
    #[test]
    fn kernels_agree_with_a_ray_walk(board in any_board()) {
        agrees_with_ray_walk(Portable, board);
        with_best_kernel!(|kernel| agrees_with_ray_walk(kernel, board));
    }

    #[test]
    fn the_last_move_is_counted_as_a_ray_walk_does(board in any_board(), index in 0..64_usize) {
        let square = Square::from_index(index).unwrap();
        let full = Board { mover: board.mover & !square.bit(), other: !board.mover & !square.bit() };
        prop_assert_eq!(last_flips(full.mover, square), ray_walk(full, square).count_ones() as i32);
    }

    #[test]
    fn stable_discs_survive_any_play(mut board in any_board(), seed: u64) {
        let (stable, mut rng) = (board.more_stable_others(), Rng::with_seed(seed));
        prop_assert_eq!(board.stable_others() & !stable, 0);
        prop_assert_eq!(stable & !board.other, 0);
        // Even play that ignores whose turn it is, and puts discs where they flip nothing.
        while board.empties() > 0 {
            let square = squares(board.empty()).nth(rng.usize(..board.empties() as usize)).unwrap();
            board = if rng.bool() { board } else { board.passed() };
            prop_assert_eq!(board.flips(square) & stable, 0);
            board = board.play(square);
        }
    }

    #[test]
    fn the_rules_are_the_same_however_the_board_is_turned(board in any_board()) {
        for symmetry in Symmetry::ALL {
            prop_assert_eq!(symmetry.board(board).moves(), symmetry.bits(board.moves()));
            prop_assert_eq!(symmetry.board(board).canonical(), board.canonical());
        }
    }
}

#[test]
fn the_symmetries_are_all_different() {
    let images: Bitboard = Symmetry::ALL.into_iter().map(|symmetry| symmetry.square("b1".parse().unwrap())).collect();
    assert_eq!(format!("{images:?}"), "{b1, g1, a2, h2, a7, h7, b8, g8}");
}

#[test]
fn stability_grows_from_a_corner() {
    let board = Board { mover: set(&["d1"]), other: set(&["a1", "b1", "c1", "a2", "b2", "e1", "c3"]) };
    assert_eq!(board.stable_others(), set(&["a1", "b1", "c1", "a2", "b2"]));
}

#[test]
fn a_disc_that_no_play_along_its_edge_can_flip_is_stable() {
    // A disc on h1 can flip g1 or nothing.
    let board = Board { mover: set(&["a1", "b1", "d1", "f1"]), other: set(&["c1", "e1", "g1"]) };
    for symmetry in Symmetry::ALL {
        assert_eq!(symmetry.board(board).more_stable_others(), symmetry.bits(set(&["c1", "e1"])));
    }
}

fn set(names: &[&str]) -> u64 {
    names.iter().map(|name| name.parse::<Square>().unwrap().bit()).sum()
}
