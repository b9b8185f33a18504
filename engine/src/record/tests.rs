use super::*;
use crate::{Game, Position};

fn record(moves: &str) -> Record<Position> {
    *moves.parse::<Game>().unwrap().record
}

fn play(record: &mut Record<Position>, name: &str) {
    record.play(name.parse().unwrap()).unwrap();
}

#[test]
fn looking_back_changes_nothing_about_the_game() {
    let mut game = record("e6f4e3f6g5d6e7f5c5");
    game.look_at(2);
    assert_eq!(game.shown(), record("e6f4").latest());
    assert_eq!((game.played(), game.ending(), game.winner()), (9, Some(Ending::PlayedOut), Some(Color::Black)));
}

#[test]
fn moves_taken_back_can_be_redone() {
    let mut game = record("e6f4e3f6g5d6e7f5c5");
    game.resume_at(8);
    assert_eq!((game.transcript().as_str(), game.ending()), ("e6f4e3f6g5d6e7f5", None));
    game.resume_at(99);
    assert_eq!((game.played(), game.ending()), (9, Some(Ending::PlayedOut)));
}

#[test]
fn another_move_starts_a_new_main_line_and_keeps_the_old() {
    let mut game = record("f5d6c3d3");
    game.look_at(2);
    play(&mut game, "c5");
    assert_eq!((game.transcript().as_str(), game.known()), ("f5d6c5", 3));
    assert_eq!(format!("{:?}", game.tree().lines()), "[[f5, d6, c5], [f5, d6, c3, d3]]");
    game.look_at(2);
    play(&mut game, "c3");
    assert_eq!((game.transcript().as_str(), game.known()), ("f5d6c3", 4));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = record("f5d6");
    game.look_at(1);
    let before = game.clone();
    assert!(game.play("a1".parse().unwrap()).is_err());
    assert_eq!(game, before);
}

#[test]
fn only_the_first_ending_counts_and_undo_takes_it_back() {
    let mut game = record("f5");
    game.declare(Ending::Resigned(Color::White));
    game.declare(Ending::Agreed);
    assert_eq!(game.winner(), Some(Color::Black));
    game.resume_at(1);
    assert_eq!(game.ending(), None);
}

#[test]
fn a_stated_loss_overrules_the_board_and_an_agreed_draw_does_not() {
    for (ending, winner, reason) in [
        (Ending::OutOfTime(Color::Black), Color::White, "out-of-time"),
        (Ending::Forfeited(Color::Black), Color::White, "forfeited"),
        (Ending::Lost(Color::Black), Color::White, "lost"),
        (Ending::Agreed, Color::Black, "played-out"),
    ] {
        let mut game = record("e6f4e3f6g5d6e7f5c5");
        game.declare(ending);
        assert_eq!((game.winner(), game.reason()), (Some(winner), Some(reason)));
    }
}

#[test]
fn a_pass_belongs_to_the_move_that_forces_it() {
    let game = record("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    let forcing: Vec<_> = game.steps().filter(Step::forces_pass).map(|step| (step.mv.to_string(), step.side)).collect();
    assert_eq!(forcing, [("f8".to_string(), Color::White)]);
}

fn explore(record: &mut Record<Position>, at: usize, moves: &[&str]) {
    record.look_at(at);
    moves.iter().for_each(|name| record.explore(name.parse().unwrap()).unwrap());
}

#[test]
fn a_variation_leaves_the_game_and_its_result_alone() {
    let mut game = record("f5d6c3d3");
    game.declare(Ending::Resigned(Color::Black));
    explore(&mut game, 2, &["c5", "f4", "e3"]);
    assert_eq!((game.transcript().as_str(), game.cursor(), game.ending()), ("f5d6c5f4e3", 5, None));
    explore(&mut game, 1, &["d6"]);
    assert_eq!((game.transcript().as_str(), game.cursor(), game.shows_main_line()), ("f5d6c5f4e3", 2, true));
    game.look_at(4);
    game.leave_variation();
    assert_eq!((game.transcript().as_str(), game.cursor(), game.winner()), ("f5d6c3d3", 2, Some(Color::White)));
    explore(&mut game, 4, &["c4"]);
    assert_eq!((game.transcript().as_str(), game.is_in_variation()), ("f5d6c3d3c4", false));
}

#[test]
fn a_declared_ending_lasts_until_the_main_line_changes() {
    let resigned = Ending::Resigned(Color::Black);
    let ending_after = |change: fn(&mut Record<Position>)| {
        let mut game = record("e6f4e3f6g5d6e7");
        game.declare(resigned);
        change(&mut game);
        game.main().ending()
    };
    assert_eq!(ending_after(|game| explore(game, 1, &["f6"])), Some(resigned));
    assert_eq!(ending_after(Record::delete), None);
    assert_eq!(ending_after(|game| explore(game, 7, &["f5"])), None);
    assert_eq!(ending_after(|game| explore(game, 7, &["f5", "c5"])), Some(Ending::PlayedOut));
    let promoted = ending_after(|game| {
        explore(game, 1, &["f6"]);
        game.promote();
    });
    let replaced = ending_after(|game| {
        explore(game, 1, &["f6"]);
        game.leave_variation();
        game.look_at(2);
        game.delete();
    });
    assert_eq!([promoted, replaced], [None; 2]);
}

#[test]
fn a_variation_is_promoted_a_level_at_a_time_and_deleted_from_the_cursor() {
    let mut game = record("f5d6c3");
    explore(&mut game, 1, &["f6", "e6"]);
    explore(&mut game, 2, &["c4"]);
    game.promote();
    assert_eq!(format!("{:?}", game.tree().lines()), "[[f5, d6, c3], [f5, f6, c4], [f5, f6, e6]]");
    game.promote();
    assert_eq!((game.main().transcript().as_str(), game.cursor()), ("f5f6c4", 3));
    game.look_at(2);
    game.delete();
    assert_eq!((game.transcript().as_str(), game.cursor(), game.tree().is_annotated()), ("f5d6c3", 1, false));
}

#[test]
fn marks_read_back_from_their_text() {
    let marks = Marks::parse("F4:Cross, c4 d6:Я! c4:circle").unwrap();
    assert_eq!(marks.to_string(), "c4 f4:cross d6:Я!");
    assert_eq!(["c9", "c4:long", "c4:"].map(Marks::parse), ["c9", "c4:long", "c4:"].map(Err));
}
