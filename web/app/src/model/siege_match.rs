//! A match of Ringo: two games with the sides swapped, won by whoever takes the castle in fewer moves.
//!
//! A game's tags say what part of a match it is, so that goes with it into storage, a backup and a PGN file.

use std::cmp::Ordering;

use reversi_board::{game::Game, playable::Playable};
use reversi_engine::{Color, internal::record::Header};

/// `1` or `2`.
const GAME: &str = "Match";
/// In the second game, the first one's [`Attack`]: a number, or `held`.
const FIRST: &str = "FirstCastle";

/// In how many moves of its own a side took the castle. `None` if it was held.
pub type Attack = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    First,
    /// With the first game's attack.
    Second(Attack),
}

/// How a game of a match stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Siege {
    pub leg: Leg,
    /// The attacker's, so far.
    pub moves: usize,
    /// Once the game is over. A defender who resigns or runs out of time gives up the castle at that move.
    pub attack: Option<Attack>,
}

impl Leg {
    pub fn header(self) -> Header {
        let mut header = Header::default();
        header.add_extra(GAME, if self == Self::First { "1" } else { "2" });
        if let Self::Second(first) = self {
            header.add_extra(FIRST, &first.map_or("held".into(), |moves| moves.to_string()));
        }
        header
    }
}

impl Siege {
    pub fn of<P: Playable>(game: &Game<P>) -> Option<Self> {
        P::on_squares(&game.record).is_none().then_some(())?;
        let tag = |wanted| game.header.extras().find(|&(name, _)| name == wanted).map(|(_, value)| value);
        let leg = if tag(GAME)? == "1" { Leg::First } else { Leg::Second(tag(FIRST)?.parse().ok()) };
        let main = game.record.main();
        let moves = main.steps().filter(|step| step.side == Color::Black).count();
        let attack = main.ending().map(|_| Some(moves).filter(|_| main.winner() == Some(Color::Black)));
        Some(Self { leg, moves, attack })
    }

    /// What follows this game: the second of its match, or a new match.
    pub fn next(self) -> Leg {
        self.attack.filter(|_| self.leg == Leg::First).map_or(Leg::First, Leg::Second)
    }

    /// Whether the second game's attacker has won, drawn or lost the match. It is lost as soon as it is too late to draw.
    pub fn result(self) -> Option<Ordering> {
        let Leg::Second(first) = self.leg else { return None };
        let time = |attack: Attack| attack.unwrap_or(usize::MAX);
        match self.attack {
            Some(second) => Some(time(first).cmp(&time(second))),
            None => (self.moves >= time(first)).then_some(Ordering::Less),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::*;

    use reversi_board::{
        game::{GameId, Players},
        ringo::Ringo,
    };

    use super::*;
    use crate::model::faults::open_record;

    /// The attacker needs two moves.
    fn siege(leg: Leg, moves: &str) -> Siege {
        let record = open_record::<Ringo>(&format!("rules=ringo&from=b2,k0/e6A&moves={moves}")).0;
        Siege::of(&Game { header: leg.header(), ..Game::new(GameId(0), Players::Friends, record) }).unwrap()
    }

    #[test]
    fn the_sooner_castle_wins_and_a_castle_beats_none() {
        let (taken, held) = ("b2b1e6e5b1k0", "b2b1&end=black-resigned");
        assert_eq!([taken, held].map(|moves| siege(Leg::First, moves).next()), [Some(2), None].map(Leg::Second));
        let firsts = [Some(1), Some(2), Some(3), None].map(Leg::Second);
        assert_eq!(firsts.map(|leg| siege(leg, taken).result().unwrap()), [Less, Equal, Greater, Greater]);
        assert_eq!(firsts.map(|leg| siege(leg, held).result().unwrap()), [Less, Less, Less, Equal]);
        assert_eq!(firsts.map(|leg| siege(leg, "b2b1").result()), [Some(Less), None, None, None]);
        assert_eq!((siege(Leg::First, taken).result(), siege(firsts[0], taken).next()), (None, Leg::First));
    }
}
