use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::{Engine, Game, SearchOptions, rules::Symmetry, search::balanced_opening};

fn name_of(moves: &str) -> Option<&'static str> {
    Opening::of(&moves.parse::<Game>().unwrap().record).map(Opening::name)
}

#[test]
fn the_tiger_is_named_in_all_its_forms_and_afterwards() {
    for moves in ["f5d6c3d3c4", "e6f4c3c4d3", "d3c5f6f5e6", "c4e3f6e6f5", "c5e6f3e3f4", "f5d6c3d3c4b5"] {
        assert_eq!(name_of(moves), Some("Tiger"), "{moves}");
    }
    assert_eq!(name_of("f5"), None);
}

#[test]
fn every_name_is_of_a_legal_line_and_its_own_position() {
    for &(moves, name) in names::NAMES {
        assert_eq!(name_of(moves), Some(name));
    }
}

#[test]
fn the_book_is_varied_legal_and_the_same_however_the_board_is_turned() {
    let mut lines = BTreeSet::new();
    for seed in 0..100 {
        let (mut position, mut rng, mut length) = (Position::start(), Rng::with_seed(seed), 0);
        while let Some((square, _)) = book_move(position.board, &mut rng) {
            assert!(Symmetry::ALL.iter().all(|symmetry| book_move(symmetry.board(position.board), &mut rng).is_some()));
            position = position.play(square).unwrap();
            length += 1;
        }
        assert!(length >= 6, "the book ends after {length} moves");
        lines.insert(position.board.canonical());
    }
    assert!(lines.len() >= 25, "100 games reach only {} positions", lines.len());
}

#[test]
fn balanced_openings_differ_and_stay_even_under_a_deeper_search() {
    let mut engine = Engine::new(include_bytes!("../../data/weights.bin")).unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..8 {
        let moves = balanced_opening(&mut engine, seed);
        let position = moves.iter().fold(Position::start(), |position, &square| position.play(square).unwrap());
        let options = SearchOptions { depth: Some(13), book: false, ..SearchOptions::default() };
        let discs = engine.search(&position, &options, &mut std::time::Duration::default).unwrap().score().discs();
        assert!(moves.len() == 8 && discs.abs() < 4.0, "{moves:?} is worth {discs}");
        assert!(seen.insert(moves));
    }
}

#[test]
fn the_book_has_20_000_positions() {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![Position::start()]);
    while let Some(position) = waiting.pop() {
        let known = position.legal_moves().into_iter().filter(|&square| book_value(position.board, square).is_some());
        let next: Vec<_> = known.map(|square| position.play(square).unwrap()).collect();
        if !next.is_empty() && found.insert(position.board.canonical()) {
            waiting.extend(next);
        }
    }
    assert_eq!(found.len(), 20_000);
}
