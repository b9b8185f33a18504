//! A perfect move is not blamed.

use fastrand::Rng;
use reversi_engine::{
    Engine, Game, Position, Square,
    internal::{
        record::record_of,
        review::{Grade, Judgement, Review},
        rules::board_of,
        search::{Effort, compare, proof_cost},
    },
};

use super::{engine, position, share, tournament_moves};

const WIPE_OUT: &str = "f5f6f7g7h7h8e6h6g6g5h5h4g8f8d3g4h3h2g3f4d7e7d8e8d6c8b8c4b5b4b3a6";
const CLASSIC: &str = "e5d4e4d5c6f4g3b7e3f6a8d6c7f3c3e6g6e7e8f5f2g5h4f7c5d7g7h6h5h8g8h3f8h7d8h2h1c4b4g4e1f1g1d2e2g2c1";

fn judged(before: &Position, played: Square) -> Judgement {
    Judgement::from(&compare(&mut engine(), before, (played, None), Effort::STEPS[0]).unwrap())
}

#[test]
fn a_move_that_keeps_a_wipe_out_is_no_blunder_alone_and_loses_nothing_in_its_game() {
    let record = record_of(WIPE_OUT.parse::<Game>().unwrap());
    let mut review = Review::new(&record);
    for (index, step) in record.steps().enumerate().take(26).skip(19) {
        review.moves[index] = Some(judged(step.before, step.mv));
    }
    assert!(review.moves[19].unwrap().grade(record.position_at(19)) <= Grade::Good);
    let (shown, grade) = review.of_move(&record, 20).unwrap();
    assert_eq!((shown.value, shown.loss, grade), (640, 0, Grade::Best));
}

#[test]
fn the_best_move_of_a_classic_ending_is_not_blamed() {
    let (before, played) = (position(CLASSIC), "b8".parse().unwrap());
    assert_eq!(judged(&before, played), Judgement { best: played, value: 510, loss: 0, exact: true, idea: None });
}

#[test]
fn a_perfect_move_that_the_selective_passes_misjudge_is_not_blamed() {
    // They find these to lose four, six and six discs.
    for (text, played) in [
        ("-----O-----XOO-XO-XOXOXXXOOXXXOXXXOXOXXX-OOOOO----OOOX----OOOOO- X", "b3"),
        ("-O-XXXX---O-XX-X-X-OXOXX--XOOOOX--XXXOXX--XOXXXX--OOXX---O-XXXX- X", "d2"),
        ("---XXX----XXXX----OXOOOOXXXXXXOX-OOOOOXX-O-OOXX-O-XOOX---O-XXXX- O", "a5"),
    ] {
        let before = position(text);
        assert!(judged(&before, played.parse().unwrap()).grade(&before) <= Grade::Good, "{text}");
    }
}

#[test]
fn the_four_first_moves_are_judged_alike() {
    let start = Position::start();
    let all: Vec<_> = start.legal_moves().into_iter().map(|square| (square, judged(&start, square))).collect();
    assert!(all.iter().all(|&(best, own)| own == Judgement { best, loss: 0, ..all[0].1 }), "{all:?}");
}

/// Whether the solver finds the position above, and the move below, the margin halfway between their estimates. That
/// settles most moves in a fraction of the time of two solves.
fn surely_loses(engine: &mut Engine, before: &Position, played: Square, judged: Judgement) -> bool {
    let (board, halfway) = (board_of(before), ((judged.value - judged.loss / 2) / 10) | 1);
    proof_cost(engine, board, halfway).0 && proof_cost(engine, board.play(played), -halfway).0
}

/// `BLAME_EMPTIES` and `BLAME_MOVES` make it shorter: solving takes seconds a move from 24 empty squares.
#[test]
#[ignore = "a measurement"]
fn blamed_moves_beside_the_solver() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (mut engine, mut moves) = (engine(), tournament_moves(3, 211));
    moves.retain(|(position, _)| (19..=setting("BLAME_EMPTIES", 26)).contains(&position.empty_squares().len()));
    Rng::with_seed(1).shuffle(&mut moves);
    let (mut blamed, mut perfect) = (0, 0);
    for (before, played) in moves {
        let judged = Judgement::from(&compare(&mut engine, &before, (played, None), Effort::STEPS[0]).unwrap());
        if judged.grade(&before) < Grade::Inaccuracy {
            continue;
        }
        blamed += 1;
        if !judged.exact && !surely_loses(&mut engine, &before, played, judged) {
            let after = before.play(played).unwrap();
            let sign = if after.turn() == before.turn() { 1.0 } else { -1.0 };
            let [best, own] = [before, after].map(|position| engine.solve(&position).unwrap().score().discs());
            if best == sign * own {
                println!("{played} keeps {best} in {before}, and is judged as {judged:?}");
                perfect += 1;
            }
        }
        if blamed == setting("BLAME_MOVES", 500) {
            break;
        }
    }
    println!("{perfect} of {blamed} blamed moves are perfect");
    assert!(share(perfect, blamed) <= 1.0);
}
