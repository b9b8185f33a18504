//! Random openings that favour neither side, for players who want to leave the known lines.

use std::time::Duration;

use fastrand::Rng;

use crate::{
    Engine, Game, SearchOptions,
    rules::{Position, Square},
};

const MOVES: usize = 8;
/// Depths to search, and how far from even, in discs, each may find the position. The first weeds out cheaply.
const CHECKS: [(u32, f32); 2] = [(4, 3.0), (10, 1.5)];
/// Weights that call no opening even must not make the search for one endless.
const MOST_TRIES: usize = 500;

/// Eight random moves after which the engine finds the game about even.
pub fn balanced_opening(engine: &mut Engine, seed: u64) -> Vec<Square> {
    let mut rng = Rng::with_seed(seed);
    let mut game = random_game(&mut rng);
    for _ in 1..MOST_TRIES {
        if is_even(engine, &game.position()) {
            break;
        }
        game = random_game(&mut rng);
    }
    game.moves()
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new();
    for _ in 0..MOVES {
        let moves = game.position().legal_moves();
        let square = moves.into_iter().nth(rng.u32(..moves.len() as u32) as usize);
        square.and_then(|square| game.play(square).ok()).expect("no game ends within eight moves");
    }
    game
}

fn is_even(engine: &mut Engine, position: &Position) -> bool {
    CHECKS.into_iter().all(|(depth, limit)| {
        let options = SearchOptions { depth: Some(depth), book: false, ..SearchOptions::default() };
        engine
            .search(position, &options, &mut || Duration::ZERO)
            .is_some_and(|analysis| analysis.score().discs().abs() <= limit)
    })
}
