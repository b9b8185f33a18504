//! What the coach has said in the game that it last spoke in, so that a reload does not make it start over.

use reversi_board::{engine::Compared, game::GameId};
use reversi_engine::{
    Level, Position,
    internal::coach::{Point, Stop, is_natural, points, stop},
};
use serde::{Deserialize, Serialize};

/// Praise is given so often in a game at most, and so many moves apart.
const PRAISE: (usize, usize) = (3, 12);
/// No move is hard to find among fewer.
const FEWEST_CHOICES: usize = 4;
/// In a game that one side leads by so many tenths of a disc, no move matters enough.
const DECIDED: i32 = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coached {
    game: u64,
    /// The number of each move that it has stopped for, and the idea.
    stops: Vec<(usize, String)>,
    /// The number and square of the last such move that the player has heard out.
    heard: Option<(usize, String)>,
    /// The numbers of the moves that it has praised.
    praised: Vec<usize>,
}

impl Coached {
    pub fn of(self, game: GameId) -> Self {
        if self.game == game.0 { self } else { Self { game: game.0, ..Self::default() } }
    }

    /// Another try at a move that was taken back is judged as the first was.
    pub fn warning(&self, level: Level, number: usize, position: &Position, compared: &Compared) -> Option<Point> {
        let Compared { judgement, played, best } = compared;
        let earlier = self.stops.iter().filter(|(own, _)| *own < number).cloned();
        let earlier: Vec<_> = earlier.map(|(number, idea)| Stop { number, idea }).collect();
        let point = stop(level, &earlier, (number, position, played[0]), judgement, &points(position, played, best));
        point.filter(|_| self.heard != Some((number, played[0].to_string())))
    }

    pub fn note_stop(&mut self, number: usize, idea: &str) {
        self.stops.retain(|(own, _)| *own < number);
        self.stops.push((number, idea.into()));
    }

    pub fn note_heard(&mut self, number: usize, square: String) {
        self.heard = Some((number, square));
    }

    /// Whether a move is worth a search of all the others. One that was found with help is not.
    pub fn may_praise(&self, number: usize, position: &Position, compared: &Compared) -> bool {
        let (judged, played) = (compared.judgement, compared.played[0]);
        self.praised.len() < PRAISE.0
            && self.praised.iter().all(|praised| praised.abs_diff(number) >= PRAISE.1)
            && self.stops.iter().all(|(stopped, _)| *stopped != number)
            && (judged.best == played && judged.value.abs() < DECIDED)
            && position.legal_moves().len() >= FEWEST_CHOICES
            && !is_natural(position, played)
    }

    pub fn note_praise(&mut self, number: usize) {
        self.praised.push(number);
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::{
        Game,
        internal::{review::Judgement, rules::Rules},
    };

    use super::*;

    fn compared(played: &str, best: &str, loss: i32) -> Compared {
        let [played, best] = [played, best].map(|line| Position::split(line).unwrap());
        Compared { judgement: Judgement { best: best[0], value: 20, loss, exact: false, idea: None }, played, best }
    }

    #[test]
    fn a_second_try_is_stopped_too_but_not_a_move_that_has_been_heard_out() {
        let position = "-----------------X------OOOOOO---O-OOO---OOOOO-----O-------O---- X".parse().unwrap();
        let (mut coached, blunder) = (Coached::default().of(GameId(1)), compared("b7a8", "f7", 200));
        let idea = |coached: &Coached, number| {
            coached.warning(Level::WEAKEST, number, &position, &blunder).map(|point| point.idea)
        };
        coached.note_stop(20, "corner");
        assert_eq!([20, 30].map(|number| idea(&coached, number)), [Some("corner"), Some("beside-corner")]);
        coached.note_heard(20, "b7".into());
        assert_eq!([idea(&coached, 20), idea(&coached.of(GameId(2)), 20)], [None, Some("corner")]);
    }

    #[test]
    fn praise_is_rare_and_never_for_the_natural_move() {
        let (position, mut coached) = ("f5d6c3d3c4".parse::<Game>().unwrap().position(), Coached::default());
        let [natural, other] = [true, false].map(|wanted| {
            let square = position.moves().into_iter().find(|&square| is_natural(&position, square) == wanted).unwrap();
            compared(&square.to_string(), &square.to_string(), 0)
        });
        assert_eq!([&natural, &other].map(|found| coached.may_praise(6, &position, found)), [false, true]);
        coached.note_praise(6);
        assert_eq!([17, 18].map(|number| coached.may_praise(number, &position, &other)), [false, true]);
        [18, 30].into_iter().for_each(|number| coached.note_praise(number));
        assert!(!coached.may_praise(50, &position, &other));
    }
}
