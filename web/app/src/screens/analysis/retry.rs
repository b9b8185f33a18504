//! Retrying one's mistakes: each position again, until a good move is found. The game itself is left alone.

use reversi_board::{
    game::{Game, GameId, Players},
    playable::Playable,
    text,
    words::Text,
};
use reversi_engine::{
    Color, Position,
    internal::review::{Grade, Review},
};

use crate::{route::Route, widgets::exercise::Exercise};

const KEY_MOMENTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// The few that decided the game.
    Key,
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Retry<P: Playable = Position> {
    pub scope: Scope,
    /// On its main line.
    game: Game<P>,
    /// Each one's number, the move played and the best.
    mistakes: Vec<(usize, [P::Move; 2])>,
    index: usize,
    effort: usize,
    pub exercise: Exercise<P>,
    pub is_asked_why: bool,
}

/// The player's mistakes, blunders and any move that changed the result, or without these the inaccuracies.
fn all_mistakes<P: Playable>(game: &Game<P>, review: &Review<P::Move>, side: Option<Color>) -> Vec<(usize, P::Move)> {
    let turning = review.turning_point(&game.record);
    let at_least = |least: Grade| {
        let own = review
            .graded(&game.record)
            .filter(|&(number, mover, _, grade)| (grade >= least || Some(number) == turning) && side != Some(!mover));
        Some(own.map(|(number, _, judged, _)| (number, judged.best)).collect::<Vec<_>>()).filter(|all| !all.is_empty())
    };
    at_least(Grade::Mistake).or_else(|| at_least(Grade::Inaccuracy)).unwrap_or_default()
}

impl<P: Playable> Retry<P> {
    /// If no side is the player's, it has the mistakes of both.
    pub fn new(game: &Game<P>, review: &Review<P::Move>, scope: Scope) -> Option<Self> {
        let (mine, record) = (game.my_side(), game.record.main());
        let game = Game { record, mine, players: Players::Study, review: None, ..game.clone() };
        let moments = || review.key_moments(&game.record, mine, KEY_MOMENTS).into_iter();
        let mistakes = match scope {
            Scope::Key => moments().map(|moment| (moment.number, moment.judged.best)).collect(),
            Scope::All => all_mistakes(&game, review, mine),
        };
        let mistakes: Vec<_> =
            mistakes.into_iter().map(|(number, best)| (number, [review.line[number - 1], best])).collect();
        // The deepest review takes too long to wait for after each try.
        let effort = review.effort.min(1);
        Some(Self {
            exercise: Self::exercise(&game, *mistakes.first()?, effort),
            scope,
            game,
            mistakes,
            index: 0,
            is_asked_why: false,
            effort,
        })
    }

    fn exercise(game: &Game<P>, (number, moves): (usize, [P::Move; 2]), effort: usize) -> Exercise<P> {
        let mut before = game.record.plain(number - 1);
        before.look_at(number - 1);
        let mut exercise = Exercise::of_mistake(before.clone(), moves, effort);
        exercise.table.game = Game { record: before, ..game.clone() };
        exercise
    }

    /// The position, the move played and the best.
    pub fn mistake(&self) -> (P, [P::Move; 2]) {
        (*self.exercise.before().latest(), self.mistakes[self.index].1)
    }

    /// Which mistake this is, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.mistakes.len())
    }

    pub fn route(&self, game: GameId) -> Route {
        if self.scope == Scope::Key { Route::Moment(game, self.index) } else { Route::Retry(game, self.index) }
    }

    pub fn at(self, index: usize) -> Option<Self> {
        let exercise = Self::exercise(&self.game, *self.mistakes.get(index)?, self.effort).after(&self.exercise.table);
        Some(Self { index, exercise, is_asked_why: false, ..self })
    }

    /// Only a mistake that is done with is left.
    pub fn next(self) -> Option<Self> {
        let next = self.index + 1;
        if self.exercise.is_done() { self.at(next) } else { Some(self) }
    }

    pub fn task(&self) -> Text {
        let (position, [played, _]) = self.mistake();
        let side = P::side_name(position.turn().unwrap_or(Color::Black));
        text!("retry-task", number = self.mistakes[self.index].0, square = played.to_string(), side = side)
    }
}
