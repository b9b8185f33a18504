//! Ringo's strength. The ignored tests are measurements:
//!
//!     cargo test --release -p reversi-engine --test ringo -- --ignored --nocapture

use std::{sync::Mutex, thread, time::Duration};

use fastrand::Rng;
use reversi_engine::{
    Color, Level, ParseError, SearchOptions,
    internal::{
        review::{Grade, Judgement},
        search::Effort,
        siege::compare,
    },
    ringo::{Game, Illegal, Move, Position, even_starts, search},
};

#[derive(Clone, Copy)]
enum Player {
    Level(u8),
    /// Two plies on material and the attackers' advance.
    Simple,
}

/// For the attacker.
fn simple_value(position: &Position, plies: u32) -> i32 {
    let after = position.legal_moves().into_iter().map(|mv| simple_value(&position.play(mv).unwrap(), plies - 1));
    match position.turn() {
        None if position.winner() == Some(Color::Black) => 10_000,
        None => -10_000,
        _ if plies == 0 => {
            let attackers: i32 = position.pieces(Color::Black).map(|cell| 100 + 5 * (6 - i32::from(cell.ring()))).sum();
            attackers - 100 * position.pieces(Color::White).count() as i32
        }
        Some(Color::Black) => after.max().unwrap(),
        Some(Color::White) => after.min().unwrap(),
    }
}

fn choose(player: Player, position: &Position, rng: &mut Rng) -> Move {
    match player {
        Player::Level(level) => {
            let mut options = SearchOptions::default();
            (options.level, options.seed) = (Level::new(level), rng.u64(..));
            search(position, &options, &mut Duration::default).unwrap().best_move()
        }
        Player::Simple => {
            let (mut moves, sign) =
                (position.legal_moves(), if position.turn() == Some(Color::Black) { 1 } else { -1 });
            rng.shuffle(&mut moves);
            moves.into_iter().max_by_key(|&mv| sign * simple_value(&position.play(mv).unwrap(), 1)).unwrap()
        }
    }
}

/// Seeds take the starts in turn.
fn play(players: [Player; 2], starts: &[Position], seed: u64) -> Game {
    let (mut game, mut rng) = (Game::from(starts[seed as usize % starts.len()]), Rng::with_seed(seed));
    while let Some(side) = game.position().turn() {
        game.play(choose(players[side as usize], &game.position(), &mut rng)).unwrap();
    }
    game
}

/// The result for each seed below a number, in any order.
fn for_seeds<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let seeds = Mutex::new(0..count);
    let work = || std::iter::from_fn(|| seeds.lock().unwrap().next()).map(&job).collect::<Vec<_>>();
    thread::scope(|scope| {
        let threads: Vec<_> = (0..thread::available_parallelism().unwrap().get()).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// In percent.
fn attacker_wins(players: [Player; 2], starts: &[Position], games: u64) -> u64 {
    let winners = for_seeds(games, |seed| play(players, starts, seed).winner());
    (100 * winners.into_iter().filter(|&winner| winner == Some(Color::Black)).count() as u64 + games / 2) / games
}

fn even(level: u8) -> Vec<Position> {
    even_starts(Level::new(level).unwrap())
}

/// What a level scores against the one below, as attacker and as defender.
fn scores(level: u8, games: u64) -> [u64; 2] {
    let (own, below) = (Player::Level(level), Player::Level(level - 1));
    [attacker_wins([own, below], &even(level), games), 100 - attacker_wins([below, own], &even(level), games)]
}

/// The levels to measure, which `LEVELS=9,10` narrows, each with its number of games.
fn levels() -> impl Iterator<Item = (u8, u64)> {
    let is_wanted =
        |level: u8| std::env::var("LEVELS").map_or(true, |only| only.split(',').any(|own| own.parse() == Ok(level)));
    (0..)
        .zip([1000, 1000, 1000, 1000, 1000, 1000, 1000, 400, 400, 200, 160])
        .filter(move |&(level, _)| is_wanted(level))
}

#[test]
fn a_game_is_read_played_and_taken_back() {
    let mut game: Game = "[Variant \"ringo\"]\n1. b6-b5 {first} b1-b2 (1... b1-a1) *".parse().unwrap();
    assert_eq!((game.start(), game.transcript()), (Position::start(), "b6b5b1b2".into()));
    assert_eq!(game.play("b5-b6".parse().unwrap()), Err(Illegal::Outward));
    assert_eq!((game.undo().unwrap().to_string(), game.position().turn()), ("b1-b2".into(), Some(Color::White)));
    let Err(ParseError::RingoMove(bad)) = "b6b5 b1k0".parse::<Game>() else { panic!() };
    assert_eq!((bad.number, bad.text.as_str(), bad.before), (2, "b1-k0", game));
    assert_eq!("".parse(), Ok(Game::new()));
}

#[test]
fn a_handicap_has_two_to_seven_attackers() {
    let counts = (0..9).map(|count| Some(Position::start_with(count)?.pieces(Color::Black).count()));
    assert_eq!(
        counts.collect::<Vec<_>>(),
        (0..9).map(|count| (2..8).contains(&count).then_some(count)).collect::<Vec<_>>()
    );
    assert_eq!(Position::start_with(7), Some(Position::start()));
    assert_eq!(Position::start_with(5).unwrap().to_string(), "b6,c6,e6,g6,h6/b1,d1,f1,h1 A");
}

#[test]
fn each_even_start_gives_neither_side_a_lead() {
    let (starts, mut options) = (even(4), SearchOptions::default());
    options.nodes = Some(2000);
    assert_eq!(starts.len(), 200);
    for start in starts {
        let score = search(&start, &options, &mut Duration::default).unwrap().lines[0].score;
        assert!(score.abs() <= 0.25 && start.pieces(Color::Black).count() == 4, "{start}: {score}");
    }
}

#[test]
fn a_middling_level_beats_a_simple_search_with_either_side() {
    assert_eq!(attacker_wins([Player::Level(6), Player::Simple], &[Position::start()], 10), 100);
    assert!(attacker_wins([Player::Simple, Player::Level(6)], &[Position::start()], 10) <= 70);
}

#[test]
fn the_lower_levels_are_even_with_their_handicap_and_each_beats_the_one_below() {
    for level in 0..=4 {
        let wins = attacker_wins([Player::Level(level); 2], &even(level), 300);
        assert!((40..=60).contains(&wins), "level {level}: {wins}");
        assert!(level == 0 || scores(level, 50).iter().sum::<u64>() >= 130, "level {level}");
    }
}

fn grade(position: &Position, mv: Move, effort: usize) -> (Grade, Judgement<Move>) {
    let judged = Judgement::of_ringo(&compare(position, (mv, None), Effort::STEPS[effort]).unwrap());
    (judged.grade(position), judged)
}

#[test]
fn a_review_blames_the_move_that_leaves_the_castle_to_fall() {
    let position = "b1,f5,k0/c1,e2,g3,h3 D".parse().unwrap();
    let (missed, judged) = grade(&position, "e2-e3".parse().unwrap(), 0);
    assert_eq!((missed, judged.value - judged.loss), (Grade::Blunder, -100));
    assert!(judged.best.jumped().is_some());
    assert_eq!(grade(&position, judged.best, 0).0, Grade::Best);
}

#[test]
fn a_review_blames_a_piece_that_is_given_away_with_pieces_to_spare() {
    let position = "b6,c6,d6,e4,f6,g6,h6/b1,d1,e2,h1 A".parse().unwrap();
    assert!(grade(&position, "e4-e3".parse().unwrap(), 0).0 > Grade::Good);
    assert!(grade(&position, "b6-b5".parse().unwrap(), 0).0 <= Grade::Good);
}

#[test]
fn a_review_does_not_blame_a_slow_move_in_a_game_that_is_won() {
    let (slow, judged) = grade(&"a3,e4/c3,c4,g3 D".parse().unwrap(), "c4-b4".parse().unwrap(), 0);
    assert!(slow <= Grade::Good && judged.value > 50, "{judged:?}");
}

#[test]
#[ignore = "a measurement"]
fn each_number_of_attackers() {
    for level in [2, 7] {
        let wins = |count| attacker_wins([Player::Level(level); 2], &[Position::start_with(count).unwrap()], 200);
        println!("level {level}: 7 to 3 attackers win {:?}% of 200 games", [7, 6, 5, 4, 3].map(wins));
    }
}

#[test]
#[ignore = "a measurement"]
fn the_even_handicap_between_equals() {
    for (level, games) in levels() {
        let wins = attacker_wins([Player::Level(level); 2], &even(level), games);
        println!("level {level}, {games} games: the attacker wins {wins}%");
    }
}

#[test]
#[ignore = "a measurement"]
fn each_level_against_the_one_below() {
    for (level, games) in levels().filter(|&(level, _)| level > 0) {
        println!(
            "level {level}, {} games a side: {:?}% as attacker and as defender",
            games / 4,
            scores(level, games / 4)
        );
    }
}

#[test]
#[ignore = "a measurement"]
fn a_review_beside_the_deepest() {
    let judge = |seed| {
        let (game, mut blamed) = (play([Player::Level(3); 2], &even(3), seed), Vec::new());
        game.moves().into_iter().fold(game.start(), |position, mv| {
            blamed.extend((grade(&position, mv, 0).0 > Grade::Good).then(|| grade(&position, mv, 2).0));
            position.play(mv).unwrap()
        });
        (game.moves().len(), blamed)
    };
    let (moves, blamed): (Vec<usize>, Vec<_>) = for_seeds(6, judge).into_iter().unzip();
    let (moves, blamed): (usize, _) = (moves.iter().sum(), blamed.concat());
    let count = |wanted: &dyn Fn(Grade) -> bool| blamed.iter().filter(|&&grade| wanted(grade)).count();
    let (again, best) = (count(&|grade| grade > Grade::Good), count(&|grade| grade == Grade::Best));
    println!(
        "of {moves} moves, {} are blamed; the deepest review blames {again} of them and calls {best} best",
        blamed.len()
    );
}
