//! A series of games between the same two people, who swap colours.

use reversi_board::game::GameId;
use reversi_engine::{Color, internal::record::Ending};
use serde::{Deserialize, Serialize};

use super::{Duel, MOST_GAMES, Meeting, SIDES, Terms};

/// A game's place in a championship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u8,
    pub of: u8,
    /// The half points that this game's Black and White have from the games before.
    pub before: [u8; 2],
}

impl Round {
    /// The first round, unless there is to be only one game.
    pub fn first(of: u8) -> Option<Self> {
        (of > 1).then_some(Self { number: 1, of, before: [0, 0] })
    }

    /// The half points once this game has had its result, with `None` for a draw.
    pub fn after(self, winner: Option<Color>) -> [u8; 2] {
        SIDES.map(|side| self.before[side as usize] + winner.map_or(1, |winner| 2 * u8::from(winner == side)))
    }

    pub(super) fn is_sound(self) -> bool {
        let [black, white] = self.before.map(u32::from);
        (1..=self.of).contains(&self.number) && self.of <= MOST_GAMES && black + white + 2 == 2 * u32::from(self.number)
    }
}

/// How a championship has ended. The sides are those of its last game that was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    Won(Color),
    Drawn,
    GivenUpBy(Color),
}

impl Terms {
    /// Whether the game goes on with a championship that has begun.
    pub fn is_later_round(self) -> bool {
        self.round.is_some_and(|round| round.number > 1)
    }
}

impl Meeting {
    /// Whether a championship goes on after this game. Whoever leaves gives up the rest.
    pub fn has_next_round(&self) -> bool {
        self.terms.round.is_some_and(|round| round.number < round.of) && !matches!(self.ending(), Some(Ending::Left(_)))
    }
}

impl Duel {
    /// The id of the game that one is the [`sequel`](Self::sequel) of.
    pub fn id_before(id: GameId) -> GameId {
        GameId(id.0.wrapping_sub(1))
    }

    pub fn id_after(id: GameId) -> GameId {
        GameId(id.0.wrapping_add(1))
    }

    pub fn neighbours(id: GameId) -> [GameId; 3] {
        [id, Self::id_before(id), Self::id_after(id)]
    }

    /// Each side's half points in the championship, with this game once it is over.
    pub fn score(&self) -> Option<[u8; 2]> {
        let round = self.meeting.terms.round?;
        Some(if self.ending().is_some() { round.after(self.winner()) } else { round.before })
    }

    /// The next game of the championship, or else a rematch, with colours swapped. Its id follows from this one's, so
    /// that two players who ask for it at once get the same game. There is none after someone has left.
    pub fn sequel(&self) -> Option<Self> {
        self.ending().filter(|ending| !matches!(ending, Ending::Left(_)))?;
        let Meeting { via, seats: [black, white], terms, .. } = self.meeting;
        let round = terms.round.zip(self.score()).and_then(|(Round { number, of, .. }, [black, white])| {
            if number < of { Some(Round { number: number + 1, of, before: [white, black] }) } else { Round::first(of) }
        });
        let meeting = Meeting::new(via, [white, black], Terms { round, ..terms });
        let (id, names) = (Self::id_after(self.id), [1, 0].map(|side| self.names[side].clone()));
        Some(Self { mine: self.mine.map(|side| !side), ..Self::new(id, self.rules, names, meeting) })
    }

    /// How the championship has ended, if it has with this game. `next` is the sequel, as far as that is stored.
    pub fn title(&self, next: Option<Meeting>) -> Option<Title> {
        let (round, [black, white]) = (self.meeting.terms.round?, self.score()?);
        let leader = SIDES.into_iter().find(|&side| if side == Color::Black { black > white } else { white > black });
        let by_score = leader.map_or(Title::Drawn, Title::Won);
        match self.ending()? {
            Ending::Left(side) => Some(Title::GivenUpBy(side)),
            _ if round.number == round.of => Some(by_score),
            // In the next round, each has the other's colour.
            _ => match next.map(|next| SIDES.map(|side| next.has_withdrawn(!side)))? {
                [true, true] => Some(by_score),
                withdrawn => SIDES.into_iter().find(|&side| withdrawn[side as usize]).map(Title::GivenUpBy),
            },
        }
    }
}
