//! Checking a transcript by any rules, so that the rest of this module need not know the kind of board.

use reversi_board::by_rules;
use reversi_engine::{
    Color, RuleSet,
    internal::{record::MOST_MOVES, rules::Rules},
};

/// What a legal transcript comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// Who made each move.
    pub movers: Vec<Color>,
    /// `None` once the game is played out.
    pub turn: Option<Color>,
    /// Who has won, once it is.
    pub winner: Option<Color>,
}

pub fn move_length(rules: RuleSet) -> usize {
    by_rules!(rules, P => P::MOVE_LENGTH)
}

/// `None` unless the moves are legal, and written exactly as we write them.
pub fn replay(rules: RuleSet, moves: &str) -> Option<Replay> {
    by_rules!(rules, P => replay_on::<P>(rules, moves))
}

fn replay_on<P: Rules>(rules: RuleSet, text: &str) -> Option<Replay> {
    let (mut position, mut movers) = (P::start_of(rules)?, Vec::new());
    let moves = P::split(text).filter(|moves| moves.len() <= MOST_MOVES && P::join(moves.clone()) == text)?;
    for mv in moves {
        movers.push(position.turn()?);
        position = position.play(mv).ok()?;
    }
    Some(Replay { movers, turn: position.turn(), winner: position.winner() })
}
