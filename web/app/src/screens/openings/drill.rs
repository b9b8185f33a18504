//! One line of a drill: the app plays the opponent's moves, and the player must find their own. No browser is needed here.

use std::rc::Rc;

use reversi_board::{
    game::{Game, GameId, Players},
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{Color, Position, Square, internal::rules::Rules};
use yew::Reducible;

use crate::model::{
    faults,
    repertoire::{Lines, identity},
};

/// A collection counts for as much as so many of the player's own games.
const COLLECTION_WORTH: f64 = 10.0;
/// A move that has never been met counts as so many, so that it still comes up.
const UNMET: f64 = 1.0;

/// How often each move has been played in a position.
pub type Counts = Vec<(Square, u32)>;

#[derive(Clone, PartialEq)]
pub struct Drill {
    pub table: Table,
    side: Color,
    lines: Rc<Lines>,
    /// The wrong tries in this position.
    pub crossed: Vec<Square>,
    /// How many moves there were before each one that the player did not find at once.
    pub missed: Vec<usize>,
}

pub enum Action {
    Choose(Square),
    Reveal,
    /// The opponent's move, and the position that it is for.
    Reply(Position, Square),
    /// With a random number, for the first move.
    Again(u64),
}

impl Drill {
    /// The first move is dealt, so that a line is met from all four.
    pub fn new(side: Color, lines: Rc<Lines>, chance: u64) -> Self {
        let mut record = faults::blank::<Position>();
        record.play(record.start().moves()[(chance % 4) as usize]).ok();
        let table = Table::new(Game { mine: Some(side), ..Game::new(GameId(0), Players::Study, record) });
        Self { table, side, lines, crossed: Vec::new(), missed: Vec::new() }
    }

    /// Back at a line as far as the repertoire still has it.
    pub fn resumed(mut self, (moves, missed): (String, Vec<usize>)) -> Self {
        let mut record = faults::blank::<Position>();
        let mut moves = Position::split(&moves).into_iter().flatten();
        moves.try_for_each(|square| self.lines.has(record.latest(), square).then(|| record.play(square)).map(drop));
        if record.played() > 0 {
            (self.table.game.record, self.missed) = (record, missed);
        }
        self
    }

    pub fn position(&self) -> Position {
        *self.table.game.record.latest()
    }

    pub fn is_over(&self) -> bool {
        self.lines.moves(&self.position()).is_empty()
    }

    pub fn is_own_turn(&self) -> bool {
        !self.is_over() && self.position().turn() == Some(self.side)
    }

    /// Whether the opponent has a choice to make.
    pub fn is_fork(&self) -> bool {
        self.lines.distinct(&self.position()).len() > 1
    }

    /// One of the opponent's moves, by how often it is met. `chance` is from 0 to 1.
    pub fn reply(&self, own: &Counts, collected: &Counts, chance: f64) -> Option<Square> {
        let (position, total) =
            (self.position(), collected.iter().map(|&(_, games)| f64::from(games)).sum::<f64>().max(1.0));
        let moves = self.lines.distinct(&position);
        let games = |counts: &Counts, after: &Position| {
            let is_twin = |square| position.play(square).is_ok_and(|other| identity(&other) == identity(after));
            counts.iter().filter(|&&(square, _)| is_twin(square)).map(|&(_, games)| f64::from(games)).sum::<f64>()
        };
        let weights: Vec<_> = moves
            .iter()
            .map(|(_, after)| UNMET + games(own, after) + COLLECTION_WORTH * games(collected, after) / total)
            .collect();
        let mut left = chance * weights.iter().sum::<f64>();
        let index = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        index.map_or(moves.last(), |index| moves.get(index)).map(|&(square, _)| square)
    }

    pub fn sentence(&self) -> Text {
        match (&self.table.event, self.crossed.last()) {
            (Event::Refused(why), _) => why.clone(),
            (_, Some(&square)) => text!("drill-missed", square = square),
            _ if self.is_over() => text!("drill-over", count = self.missed.len()),
            _ if self.is_own_turn() => text!("drill-task"),
            _ => text!("drill-wait"),
        }
    }

    fn miss(&mut self) {
        let played = self.table.game.record.played();
        self.missed.extend(Some(played).filter(|played| !self.missed.contains(played)));
    }

    fn play(&mut self, square: Square) {
        self.table.apply(Input::Choose(square));
        self.crossed.clear();
    }

    pub fn apply(&mut self, action: Action) {
        let position = self.position();
        match action {
            Action::Again(chance) => {
                let events = self.table.events;
                *self = Self::new(self.side, self.lines.clone(), chance);
                self.table.events = events + 1;
            }
            Action::Reply(asked, square) if asked == position && !self.is_own_turn() => self.play(square),
            Action::Reply(..) => {}
            _ if !self.is_own_turn() => {}
            Action::Choose(square) if position.legal_moves().contains(square) && !self.lines.has(&position, square) => {
                self.miss();
                self.crossed.push(square);
                self.table.tell(Event::Quiet);
            }
            Action::Choose(square) => self.play(square),
            Action::Reveal => {
                self.miss();
                self.play(self.lines.moves(&position)[0]);
            }
        }
    }
}

impl Reducible for Drill {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut drill = Rc::unwrap_or_clone(self);
        drill.apply(action);
        drill.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drill(chance: u64) -> Drill {
        let mut lines = Lines::default();
        lines
            .add(&Position::start(), &["f5d6c3", "f5f6e6", "f5f4e3"].map(|line| Position::split(line).unwrap()))
            .unwrap();
        Drill::new(Color::Black, lines.into(), chance)
    }

    #[test]
    fn it_starts_from_each_first_move_and_a_reply_comes_as_often_as_it_is_met() {
        assert_eq!([0, 1, 2, 3].map(|chance| drill(chance).table.game.record.transcript()), ["d3", "c4", "f5", "e6"]);
        let [d6, f6] = ["d6", "f6"].map(|name| name.parse().unwrap());
        let (own, collected) = (vec![(f6, 7)], vec![(d6, 800), (f6, 200)]);
        let replies: Vec<_> =
            (0..200).filter_map(|step| drill(2).reply(&own, &collected, (f64::from(step) + 0.5) / 200.0)).collect();
        assert_eq!([d6, f6].map(|square| replies.iter().filter(|&&reply| reply == square).count()), [90, 100]);
    }

    #[test]
    fn a_move_outside_the_repertoire_is_one_miss_and_is_not_played() {
        let mut drill = drill(2);
        drill.apply(Action::Reply(drill.position(), "d6".parse().unwrap()));
        ["c4", "a1", "c5", "c3"].into_iter().for_each(|name| drill.apply(Action::Choose(name.parse().unwrap())));
        assert_eq!(
            (drill.table.game.record.transcript(), drill.sentence()),
            ("f5d6c3".into(), text!("drill-over", count = 1))
        );
    }
}
