//! When to offer a player another level.

use std::rc::Rc;

use reversi_board::game::GameId;
use reversi_engine::Level;

use crate::model::{
    saved::Summary,
    viewer::{Outcome, Viewer},
};

/// After so many wins or losses in a row, and again after each as many more.
pub const RUN: usize = 3;

pub fn level_of(game: &Summary) -> Option<Level> {
    game.players.level_of(!game.players.you()?)
}

/// The level to offer after the game that has `ended`, and whether it is higher. `latest` has the latest game first.
pub fn next_level(latest: &[Rc<Summary>], viewer: &Viewer, ended: GameId) -> Option<(Level, bool)> {
    let played = latest.iter().filter(|game| game.state.is_over() && game.original.is_none() && viewer.sees(game));
    let games: Vec<_> =
        played.filter_map(|game| Some((game.id, (level_of(game)?, game.rules, viewer.outcome(game))))).collect();
    let &(_, last @ (level, _, outcome)) = games.iter().find(|(id, _)| *id == ended)?;
    let run = games.iter().take_while(|(_, other)| *other == last).count();
    let step = match outcome {
        _ if run == 0 || !run.is_multiple_of(RUN) => return None,
        Outcome::Win => 1,
        Outcome::Loss => -1,
        _ => return None,
    };
    Some((Level::new(level.number().checked_add_signed(step)?)?, step > 0))
}

#[cfg(test)]
mod tests {
    use reversi_board::game::Players;
    use reversi_engine::{Color, RuleSet};

    use super::*;
    use crate::model::saved::State;

    /// Each game is a level and `w` or `l`, the latest first.
    fn offer(games: &str) -> Option<(u8, bool)> {
        let game = |(id, text): (u64, &str)| Summary {
            id: GameId(id),
            rules: RuleSet::Standard,
            players: Players::Computer { human: Color::Black, level: Level::new(text[1..].parse().unwrap()).unwrap() },
            names: Default::default(),
            occasion: Default::default(),
            mine: None,
            original: None,
            facts: Default::default(),
            state: if text.starts_with('w') { State::BlackWon } else { State::WhiteWon },
            counts: [0; 2],
            opening: None,
            moves_hash: 0,
            updated: 0,
        };
        let latest: Vec<_> = (0..).zip(games.split(' ')).map(game).map(Rc::new).collect();
        next_level(&latest, &Viewer::default(), GameId(0)).map(|(level, is_up)| (level.number(), is_up))
    }

    #[test]
    fn three_alike_at_one_level_bring_an_offer_and_a_fourth_does_not() {
        assert_eq!(
            ["w0 w0 w0 l0", "l2 l2 l2", "l2 l2 l2 l2 l2 l2"].map(offer),
            [(1, true), (1, false), (1, false)].map(Some)
        );
        for games in ["w2 w2", "w2 w2 l2 w2", "w2 w2 w1", "l2 l2 l2 l2", "l0 l0 l0", "w10 w10 w10"] {
            assert_eq!(offer(games), None, "{games}");
        }
    }
}
