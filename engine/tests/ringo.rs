//! Ringo's strength. The ignored tests are measurements:
//!
//!     cargo test --release -p reversi-engine --test ringo -- --ignored --nocapture

use std::time::Duration;

use fastrand::Rng;
use reversi_engine::{
    Color, Level, RuleSet, SearchOptions,
    internal::{
        ringo::{Move, Position, Task, Weights},
        rules::Rules,
    },
};

#[derive(Clone, Copy)]
enum Player {
    Level(u8),
    /// Two plies on material and the attackers' advance.
    Simple,
}

/// For the attacker.
fn simple_value(position: &Position, plies: u32) -> i32 {
    let after = position.moves().into_iter().map(|mv| simple_value(&position.play(mv).unwrap(), plies - 1));
    match position.turn() {
        None if position.winner() == Some(Color::Black) => 10_000,
        None => -10_000,
        _ if plies == 0 => {
            let attackers: i32 = position.pieces(Color::Black).map(|cell| 100 + 5 * (6 - i32::from(cell.ring()))).sum();
            attackers - 100 * position.count(Color::White) as i32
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
            let mut task = Task::new(Weights::built_in(), position, &options).unwrap();
            task.advance(&mut Duration::default, u64::MAX).unwrap().lines[0].moves[0]
        }
        Player::Simple => {
            let (mut moves, sign) = (position.moves(), if position.turn() == Some(Color::Black) { 1 } else { -1 });
            rng.shuffle(&mut moves);
            moves.into_iter().max_by_key(|&mv| sign * simple_value(&position.play(mv).unwrap(), 1)).unwrap()
        }
    }
}

/// How many of so many games the attacker wins, each from six random moves.
fn attacker_wins(players: [Player; 2], games: u64) -> usize {
    let play = |seed| {
        let (mut position, mut rng) = (Position::start_of(RuleSet::Ringo).unwrap(), Rng::with_seed(seed));
        for number in 0.. {
            let (Some(side), moves) = (position.turn(), position.moves()) else { break };
            let mv = if number < 6 {
                moves[rng.usize(..moves.len())]
            } else {
                choose(players[side as usize], &position, &mut rng)
            };
            position = position.play(mv).unwrap();
        }
        position.winner()
    };
    (0..games).map(play).filter(|&winner| winner == Some(Color::Black)).count()
}

#[test]
fn a_middling_level_beats_a_simple_search_with_either_side() {
    assert_eq!(attacker_wins([Player::Level(6), Player::Simple], 10), 10);
    assert!(attacker_wins([Player::Simple, Player::Level(6)], 10) <= 7);
}

#[test]
#[ignore = "a measurement"]
fn against_a_simple_search() {
    let [attacking, defending, simple] =
        [[Player::Level(8), Player::Simple], [Player::Simple, Player::Level(8)], [Player::Simple; 2]]
            .map(|players| attacker_wins(players, 100));
    println!(
        "of 100 games, level 8 wins {attacking} as attacker and {} as defender; the search itself defends {}",
        100 - defending,
        100 - simple
    );
    assert!(attacking >= 98 && defending <= 70);
}

#[test]
#[ignore = "a measurement"]
fn in_self_play() {
    println!("of 100 games at level 8, the attacker wins {}", attacker_wins([Player::Level(8); 2], 100));
}

#[test]
#[ignore = "a measurement"]
fn each_level_against_the_one_below() {
    for (level, games) in (2..=8).zip([100, 100, 100, 100, 100, 50, 30]) {
        let (own, below) = (Player::Level(level), Player::Level(level - 1));
        let (attacking, defending) =
            (attacker_wins([own, below], games), games as usize - attacker_wins([below, own], games));
        println!("level {level}, {games} games a side: {attacking} won as attacker, {defending} as defender");
    }
}
