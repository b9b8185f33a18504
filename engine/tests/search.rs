//! The search against plain minimax, known studies and its own promises.

use std::time::Duration;

use fastrand::Rng;
use reversi_engine::{
    Analysis, Color, Engine, Game, Host, Level, Line, Outcome, Position, Score, SearchOptions,
    internal::search::{Task, shares},
};

const MIDDLE_GAME: &str = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6";

fn engine() -> Engine {
    Engine::new(include_bytes!("../data/weights.bin")).unwrap()
}

fn position(text: &str) -> Position {
    text.parse::<Game>().unwrap().position()
}

fn options(set: impl FnOnce(&mut SearchOptions)) -> SearchOptions {
    let mut options = SearchOptions::default();
    options.book = false;
    set(&mut options);
    options
}

fn search(engine: &mut Engine, position: &Position, set: impl FnOnce(&mut SearchOptions)) -> Analysis {
    engine.search(position, &options(set), &mut Duration::default).unwrap()
}

fn random_position(empties: usize, rng: &mut Rng) -> Position {
    let mut position = Position::start();
    while position.empty_squares().len() > empties || position.turn().is_none() {
        let square = position.legal_moves().into_iter().max_by_key(|_| rng.u32(..));
        position = square.map_or(Position::start(), |square| position.play(square).unwrap());
    }
    position
}

/// The final margin of `side` if it lies between the bounds, by alpha-beta with no tricks.
fn minimax(position: &Position, side: Color, mut low: i32, mut high: i32) -> i32 {
    let Some(mover) = position.turn() else { return 2 * position.score(side) as i32 - 64 };
    for square in position.legal_moves() {
        let value = minimax(&position.play(square).unwrap(), side, low, high);
        (low, high) = if mover == side { (low.max(value), high) } else { (low, high.min(value)) };
        if low >= high {
            break;
        }
    }
    if mover == side { low } else { high }
}

#[test]
fn the_solver_agrees_with_minimax_on_every_move_and_its_lines_reach_their_scores() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(1));
    for empties in (1..=10).cycle().take(200).chain([11, 12, 13].repeat(2)) {
        let start = random_position(empties, &mut rng);
        let side = start.turn().unwrap();
        let lines = search(&mut engine, &start, |options| options.lines = 64).lines;
        assert_eq!(lines.len(), start.legal_moves().len());
        assert!(lines.is_sorted_by(|a, b| a.score.discs() >= b.score.discs()));
        for line in &lines {
            let expected = minimax(&start.play(line.moves[0]).unwrap(), side, -64, 64);
            assert_eq!(line.score, Score::Exact(expected), "{} in {start}", line.moves[0]);
            let end = line.moves.iter().fold(start, |position, &square| position.play(square).unwrap());
            assert_eq!((end.turn(), minimax(&end, side, -64, 64)), (None, expected), "{:?} in {start}", line.moves);
        }
    }
}

#[test]
fn a_solve_is_worth_as_much_as_the_solve_after_its_move_however_it_is_sliced() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(2));
    for _ in 0..10 {
        let start = random_position(18, &mut rng);
        engine.clear();
        let mut task = Task::new(&mut engine, &start, &options(|_| {})).unwrap();
        let sliced = (0..10_000).find_map(|_| task.advance(&mut engine, &mut Duration::default, 20_000)).unwrap();
        let next = start.play(sliced.best_move()).unwrap();
        engine.clear();
        assert_eq!(engine.solve(&start).unwrap().score(), sliced.score(), "{start}");
        let sign = if next.turn() == start.turn() { 1.0 } else { -1.0 };
        assert_eq!(sign * engine.solve(&next).unwrap().score().discs(), sliced.score().discs(), "{start}");
    }
}

#[test]
fn several_threads_give_every_move_the_score_that_one_does() {
    let (mut alone, mut team, mut rng) = (engine(), engine(), Rng::with_seed(5));
    team.set_threads(3.try_into().unwrap());
    let scores = |engine: &mut Engine, start: &Position, lines| {
        let mut found = search(engine, start, |options| options.lines = lines).lines;
        found.sort_by_key(|line| line.moves[0].index());
        found.into_iter().map(|line| line.score).collect::<Vec<_>>()
    };
    for (empties, lines) in [(17, 64), (19, 1), (20, 1)].repeat(3) {
        let start = random_position(empties, &mut rng);
        assert_eq!(scores(&mut team, &start, lines), scores(&mut alone, &start, lines), "{start}");
    }
}

#[test]
fn several_threads_keep_to_the_limits() {
    let (mut engine, start) = (engine(), position(MIDDLE_GAME));
    engine.set_threads(3.try_into().unwrap());
    assert_eq!(search(&mut engine, &start, |options| options.depth = Some(10)).depth, 10);
    let cut = search(&mut engine, &start, |options| options.nodes = Some(300_000));
    assert!(cut.nodes >= 300_000 && matches!(cut.score(), Score::Estimate(_)), "{cut:?}");
}

#[test]
fn shares_hold_each_move_once_with_its_mirror_images_and_value_it_as_the_whole_does() {
    assert_eq!(shares(&Position::start(), 4), [Position::start().legal_moves()]);
    let (mut engine, mut rng) = (engine(), Rng::with_seed(6));
    let wipe_out = position("------------------OXX-----OXX-----OXX-----OOOO------------------ O");
    let late = (1..=5).map(|count| (random_position(12, &mut rng), count, None));
    for (start, count, depth) in late.chain([(wipe_out, 3, Some(1))]) {
        let every_move = options(|options| (options.lines, options.depth) = (64, depth));
        let valued = |lines: Vec<Line>| lines.into_iter().map(|line| (line.moves[0].index(), line.score));
        let mut whole: Vec<_> =
            valued(engine.search(&start, &every_move, &mut Duration::default).unwrap().lines).collect();
        let mut parts = Vec::new();
        let shares = shares(&start, count);
        assert_eq!(shares.len(), count.min(whole.len()), "{start}");
        for share in shares {
            let mut task = Task::of_share(&mut engine, &start, share, &every_move).unwrap();
            parts.extend(valued(task.advance(&mut engine, &mut Duration::default, u64::MAX).unwrap().lines));
        }
        [&mut whole, &mut parts].into_iter().for_each(|lines| lines.sort_by_key(|line| line.0));
        assert_eq!(parts, whole, "{start}");
    }
}

#[test]
fn stepanovs_wipe_out_is_seen() {
    let study = position("------------------OXX-----OXX-----OXX-----OOOO------------------ O");
    let best = &search(&mut engine(), &study, |options| options.level = Level::new(8)).lines[0];
    assert_eq!(
        (best.moves[0].to_string().as_str(), best.score, best.outcome),
        ("e2", Score::Exact(64), Some(Outcome::Win))
    );
    let end = best.moves.iter().fold(study, |position, &square| position.play(square).unwrap());
    assert!(end.discs(Color::Black).is_empty());
}

#[test]
fn one_disc_beats_53_whoever_is_said_to_move() {
    for side in ["O", "X"] {
        let study = position(&format!("-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX- {side}"));
        assert_eq!((study.turn(), engine().solve(&study).unwrap().score()), (Some(Color::White), Score::Exact(64)));
    }
}

#[test]
fn a_finished_game_has_nothing_to_search() {
    assert_eq!(engine().solve(&position("e6f4e3f6g5d6e7f5c5")), None);
}

/// A clock that gains a millisecond each time it is read.
#[derive(Default)]
struct Ticker {
    ticks: u64,
    stop_at: Option<u64>,
    depths: Vec<u32>,
}

impl Host for Ticker {
    fn elapsed(&mut self) -> Duration {
        self.ticks += 1;
        Duration::from_millis(self.ticks)
    }

    fn should_stop(&mut self) -> bool {
        self.stop_at.is_some_and(|limit| self.ticks >= limit)
    }

    fn report(&mut self, analysis: &Analysis) {
        self.depths.push(analysis.depth);
    }
}

#[test]
fn each_limit_ends_the_search_with_a_legal_estimate() {
    let (mut engine, start) = (engine(), position(MIDDLE_GAME));
    let mut run = |options: SearchOptions, stop_at| {
        let mut host = Ticker { stop_at, ..Ticker::default() };
        engine.clear();
        let analysis = engine.search(&start, &options, &mut host).unwrap();
        assert!(start.legal_moves().contains(analysis.best_move()));
        assert!(matches!(analysis.score(), Score::Estimate(_)) && analysis.lines[0].outcome.is_none());
        (analysis, host)
    };
    assert_eq!(run(options(|options| options.depth = Some(6)), None).1.depths, [1, 2, 3, 4, 5, 6]);
    assert!((50..=51).contains(&run(options(|options| options.time = Some(Duration::from_millis(50))), None).1.ticks));
    assert!((30..=31).contains(&run(options(|_| {}), Some(30)).1.ticks));
    assert!((50_000..55_000).contains(&run(options(|options| options.nodes = Some(50_000)), None).0.nodes));
    assert_eq!(run(options(|options| options.time = Some(Duration::ZERO)), None).0.depth, 1);
}

#[test]
fn a_solve_that_is_cut_short_claims_nothing_false() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(3));
    for _ in 0..12 {
        let start = random_position(16, &mut rng);
        engine.clear();
        let truth = engine.solve(&start).unwrap();
        for tenths in 1..10 {
            engine.clear();
            let cut = &search(&mut engine, &start, |options| options.nodes = Some(truth.nodes * tenths / 10)).lines[0];
            assert!(cut.outcome.is_none() || cut.outcome == truth.lines[0].outcome, "{start}");
            assert!(matches!(cut.score, Score::Estimate(_)) || cut.score == truth.score(), "{start}");
        }
    }
}

#[test]
fn values_that_are_told_together_come_from_one_pass() {
    struct Passes(Vec<Analysis>);
    impl Host for Passes {
        fn elapsed(&mut self) -> Duration {
            Duration::ZERO
        }

        fn report(&mut self, analysis: &Analysis) {
            self.0.push(analysis.clone());
        }
    }
    let mut engine = engine();
    for nodes in (1..12).map(|step| 7000 * step) {
        let (mut passes, limited) = (Passes(Vec::new()), options(|set| (set.lines, set.nodes) = (64, Some(nodes))));
        engine.clear();
        let result = engine.search(&position(MIDDLE_GAME), &limited, &mut passes).unwrap();
        assert_eq!(result.lines, passes.0.last().unwrap().lines, "{nodes}");
    }
}

#[test]
fn mirror_images_have_one_value_wherever_the_search_stops() {
    let (mut engine, start) = (engine(), Position::start());
    for nodes in (1..12).map(|step| 5000 * step) {
        let lines = search(&mut engine, &start, |options| (options.lines, options.nodes) = (64, Some(nodes))).lines;
        assert!(lines.len() == 4 && lines.iter().all(|line| line.score == lines[0].score), "{lines:?}");
        for line in lines {
            assert!(line.moves.iter().try_fold(start, |now, &square| now.play(square)).is_ok(), "{line:?}");
        }
    }
    assert_eq!(search(&mut engine, &start, |options| (options.lines, options.depth) = (2, Some(3))).lines.len(), 2);
}

#[test]
fn the_book_answers_only_when_it_may() {
    let mut engine = engine();
    let mut is_book = |set: fn(&mut SearchOptions)| {
        let analysis = search(&mut engine, &position("f5d6"), |options| {
            (options.book, options.depth) = (true, Some(2));
            set(options);
        });
        matches!(analysis.score(), Score::Book(_))
    };
    assert!(is_book(|_| {}));
    assert!(!is_book(|options| options.book = false));
    assert!(!is_book(|options| options.lines = 2));
    assert!(!is_book(|options| options.level = Some(Level::WEAKEST)));
}

#[test]
fn the_weakest_level_is_greedy_and_careless_beside_corners() {
    let (mut engine, mut rng) = (engine(), Rng::with_seed(4));
    let (mut flips, mut x_squares) = ([0; 2], [0; 2]);
    for seed in 0..200 {
        let start = random_position(40, &mut rng);
        for (index, level) in [1, 7].into_iter().enumerate() {
            let square =
                search(&mut engine, &start, |options| (options.level, options.seed) = (Level::new(level), seed))
                    .best_move();
            flips[index] += start.flips(square).len();
            x_squares[index] += usize::from([1, 6].contains(&square.column()) && [1, 6].contains(&square.row()));
        }
    }
    assert!(flips[0] > flips[1] * 5 / 4, "{flips:?}");
    assert!(x_squares[0] > 2 * x_squares[1], "{x_squares:?}");
}

#[test]
fn a_level_plays_the_same_after_a_hint() {
    let (mut engine, start) = (engine(), position(MIDDLE_GAME));
    let fresh = search(&mut engine, &start, |options| options.level = Level::new(8));
    search(&mut engine, &start, |options| options.depth = Some(14));
    assert_eq!(search(&mut engine, &start, |options| options.level = Level::new(8)), fresh);
}

/// tests/node/engine.test.mjs checks the same file against the WebAssembly build.
#[test]
fn the_node_signature_is_unchanged() {
    let mut engine = engine();
    let signature = include_str!("data/signature.tsv");
    let measured = signature.lines().map(|line| {
        let [depth, text, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        engine.clear();
        let nodes = search(&mut engine, &position(text), |options| options.depth = depth.parse().ok()).nodes;
        format!("{depth}\t{text}\t{nodes}\n")
    });
    let measured: String = measured.collect();
    assert!(measured == signature, "if the search was meant to change, this is the new signature.tsv:\n{measured}");
}

#[test]
fn levels_go_from_1_to_10() {
    assert_eq!([0, 10, 11].map(Level::new), [Some(Level::WEAKEST), Some(Level::STRONGEST), None]);
}
