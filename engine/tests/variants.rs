//! The classic and boxed rules, and the engine under them.

use std::time::Duration;

use fastrand::Rng;
use reversi_engine::{
    Color, Engine, Game, IllegalMove, Level, Line, Outcome, Position, RuleSet, Score, SearchOptions,
    internal::{
        rules::Rules,
        search::{Effort, compare},
    },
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

fn random_board(empties: usize, rng: &mut Rng) -> Position {
    let mut position = Position::start();
    while position.empty_squares().len() > empties || position.turn().is_none() {
        position = rng.choice(position.moves()).map_or(Position::start(), |square| position.play(square).unwrap());
    }
    position
}

fn with_stock(board: &Position, [black, white]: [u8; 2]) -> Position {
    game(&format!("#rules=classic&from={}{black:02}{white:02}", board.to_string().replace(' ', ""))).position()
}

fn end_of(start: &Position, line: &Line) -> Position {
    let end = line.moves.iter().try_fold(*start, |now, &square| now.play(square));
    end.unwrap_or_else(|why| panic!("{line:?} in {start}: {why}"))
}

fn lead(end: &Position, side: Color) -> i32 {
    end.score(side) as i32 - end.score(!side) as i32
}

#[test]
fn lopsided_stocks_are_solved_as_minimax_does() {
    let (mut engine, mut rng, mut options) = (engine(), Rng::with_seed(2), SearchOptions::default());
    options.lines = 64;
    let centre = game(&format!("#rules=classic&from={}X0303", "-".repeat(64))).position();
    let random = (0..150).map(|number| {
        let (empties, most) = [(8, 9), (11, 6), (20, 3), (45, 3)][number % 4];
        with_stock(&random_board(empties, &mut rng), [rng.u8(..=most), rng.u8(..most)])
    });
    for start in random.chain([centre]) {
        let Some(side) = start.turn() else { continue };
        let lines = engine.search(&start, &options, &mut Duration::default).unwrap().lines;
        assert_eq!(lines.len(), start.moves().len());
        for line in &lines {
            let value = minimax(&start.play(line.moves[0]).unwrap()) * if side == Color::Black { 1 } else { -1 };
            let end = end_of(&start, line);
            assert_eq!((line.score, end.turn(), lead(&end, side)), (Score::Exact(value), None, value), "{start}");
        }
        assert_eq!(engine.solve(&start).unwrap().score(), lines[0].score, "{start}");
    }
}

/// These are beyond minimax, and reach the selective passes.
#[test]
fn a_longer_solve_is_worth_as_much_as_the_solve_after_its_move() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(3));
    for stock in [[8, 8], [7, 9], [10, 6], [16, 16], [7, 7]] {
        let start = with_stock(&random_board(16, &mut rng), stock);
        let line = engine.solve(&start).unwrap().lines.remove(0);
        let (side, next) = (start.turn().unwrap(), start.play(line.moves[0]).unwrap());
        assert_eq!(line.score, Score::Exact(lead(&end_of(&start, &line), side)), "{start}");
        engine.clear();
        let sign = if next.turn() == Some(side) { 1.0 } else { -1.0 };
        assert_eq!(sign * engine.solve(&next).unwrap().score().discs(), line.score.discs(), "{start}");
    }
}

#[test]
fn every_line_can_be_played_at_every_depth_and_level() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(4));
    for number in 0..120 {
        let empties = rng.u8(10..56);
        let few = if number % 4 == 0 { empties / 2 } else { rng.u8(..5) };
        let stock = [few, (empties - few).min(32)];
        let start = with_stock(&random_board(empties.into(), &mut rng), [stock[number % 2], stock[1 - number % 2]]);
        let mut options = SearchOptions::default();
        options.nodes = Some(20_000);
        match number % 3 {
            0 => options.level = Level::new(rng.u8(0..=10)),
            1 => (options.depth, options.lines) = (Some(rng.u32(1..9)), 64),
            _ => {}
        }
        let Some(analysis) = engine.search(&start, &options, &mut Duration::default) else { continue };
        let effort = Effort { nodes: 2000, exact_from: 10 };
        let compared = compare(&mut engine, &start, (rng.choice(start.moves()).unwrap(), None), effort).unwrap();
        for line in analysis.lines.iter().chain([&compared.best, &compared.played]) {
            let end = end_of(&start, line);
            assert!(end.turn().is_some() || line.score.discs() == lead(&end, start.turn().unwrap()) as f32, "{start}");
        }
    }
}

#[test]
fn an_estimate_knows_which_side_will_run_out_of_discs() {
    let (mut engine, mut options) = (engine(), SearchOptions::default());
    options.depth = Some(2);
    let board = game("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6").position();
    let [poor, even, rich] = [[12, 28], [20, 20], [28, 12]].map(|stock| {
        engine.search(&with_stock(&board, stock), &options, &mut Duration::default).unwrap().score().discs()
    });
    assert!(poor + 15.0 < even && even + 15.0 < rich, "{poor} {even} {rich}");
}

#[test]
fn a_boxed_wipe_out_is_worth_its_discs_and_is_taken_and_not_blamed() {
    let (mut engine, mut options) = (engine(), SearchOptions::default());
    let (before, last) = (game("#rules=boxed&moves=e6f4e3f6g5d6e7f5").position(), "c5".parse().unwrap());
    options.level = Level::new(8);
    let taken = engine.search(&before, &options, &mut Duration::default).unwrap();
    assert_eq!((taken.best_move(), taken.score()), (last, Score::Estimate(13.0)));
    let compared = compare(&mut engine, &before, (last, None), Effort { nodes: 5000, exact_from: 10 }).unwrap();
    assert_eq!((compared.best.moves, compared.best.score), (vec![last], Score::Estimate(13.0)));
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
