//! The classic and boxed rules, and the engine under them.

use std::time::Duration;

use fastrand::Rng;
use reversi_engine::{
    Color, Engine, Game, IllegalMove, Level, Outcome, Position, RuleSet, Score, SearchOptions,
    internal::{Effort, Rules, compare},
};

const TIE: &str = "XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOXX";

fn engine() -> Engine {
    Engine::new(include_bytes!("../data/weights.bin")).unwrap()
}

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

#[test]
fn the_classic_game_fills_the_centre_first_and_flips_nothing_there() {
    let mut classic = game("d4 e4 e5");
    assert_eq!(classic.play("f5".parse().unwrap()), Err(IllegalMove::NotInCentre));
    classic.play("d5".parse().unwrap()).unwrap();
    assert_eq!(classic.position().to_string(), format!("{} 30 30", Position::mirrored_start()));
    assert_eq!(classic.position().to_string().parse(), Ok(classic.position()));
}

#[test]
fn a_side_that_has_placed_its_32_passes_and_empty_squares_count_for_nobody() {
    let last = game(&format!("#rules=classic&from={}0103&moves=f5d6", Position::start().to_string().replace(' ', "")))
        .position();
    assert_eq!(
        (last.turn(), last.discs_left(Color::Black), last.discs_left(Color::White)),
        (Some(Color::White), Some(0), Some(2))
    );
    for rules in ["classic&moves=e4d4d5e5e6", "boxed&moves=e6"] {
        let end = game(&format!("#rules={rules}f4e3f6g5d6e7f5c5")).position();
        assert_eq!((end.turn(), end.score(Color::Black), end.score(Color::White)), (None, 13, 0));
    }
}

#[test]
fn white_wins_a_tie_by_the_boxed_rules_alone() {
    let winners =
        ["standard", "classic", "boxed"].map(|rules| game(&format!("#rules={rules}&from={TIE}&moves=a8")).winner());
    assert_eq!(winners, [None, None, Some(Color::White)]);
    let line = engine().solve(&game(&format!("#rules=boxed&from={TIE}")).position()).unwrap().lines.remove(0);
    assert_eq!((line.score, line.outcome), (Score::Exact(0), Some(Outcome::Loss)));
}

/// For Black, by trying everything.
fn minimax(position: &Position) -> i32 {
    let values = position.moves().into_iter().map(|square| minimax(&position.play(square).unwrap()));
    let best = if position.turn() == Some(Color::Black) { values.max() } else { values.min() };
    best.unwrap_or(position.score(Color::Black) as i32 - position.score(Color::White) as i32)
}

#[test]
fn a_score_called_exact_is_exact_under_the_rules_in_play() {
    let (mut engine, mut rng, mut differing) = (engine(), Rng::with_seed(1), 0);
    for rules in [RuleSet::Classic, RuleSet::Boxed].repeat(60) {
        let mut position = Position::start_of(rules).unwrap();
        while position.turn().is_some() && position.empty_squares().len() > 9 {
            position = position.play(position.moves()[rng.usize(..position.moves().len())]).unwrap();
        }
        let Some(side) = position.turn() else { continue };
        let value =
            |square| Score::Exact(minimax(&position.play(square).unwrap()) * if side == Color::Black { 1 } else { -1 });
        let mut options = SearchOptions::default();
        options.lines = 64;
        let all = engine.search(&position, &options, &mut Duration::default).unwrap().lines;
        assert!(
            all.len() == position.moves().len() && all.iter().all(|line| line.score == value(line.moves[0])),
            "{position}"
        );
        assert_eq!(engine.solve(&position).unwrap().score(), all[0].score);
        let worst = &all[all.len() - 1];
        let compared = compare(&mut engine, &position, (worst.moves[0], None), Effort::STEPS[0]).unwrap();
        assert_eq!([compared.best.score, compared.played.score], [all[0].score, worst.score]);

        options.nodes = Some(1);
        assert!(matches!(
            engine.search(&position, &options, &mut Duration::default).unwrap().score(),
            Score::Estimate(_)
        ));
        differing +=
            usize::from(engine.solve(&position.to_string()[..66].parse().unwrap()).unwrap().score() != all[0].score);
    }
    assert!(differing >= 10, "only {differing} positions tell the rule sets apart");
}

#[test]
fn every_level_plays_a_whole_classic_game() {
    let (mut engine, mut options) = (engine(), SearchOptions::default());
    for level in (1..=8).map(Level::new) {
        let mut game = Game::from(Position::start_of(RuleSet::Classic).unwrap());
        options.level = level;
        while let Some(analysis) = engine.search(&game.position(), &options, &mut Duration::default) {
            game.play(analysis.best_move()).unwrap();
        }
        assert!(game.moves().len() > 12);
    }
}
