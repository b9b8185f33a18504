//! A saved game, and the summary of it that lists and ratings read.

use reversi_board::{
    game::{Game, GameId, Players},
    playable::Playable,
};
use reversi_engine::{
    Color, Position, RuleSet,
    internal::{notation::calendar, openings::Opening},
};
use serde::{Deserialize, Serialize};

use crate::model::{
    meeting::{DAY, Meeting, PATIENCE, SIDES, Via},
    people::PlayerId,
};

/// What is kept with a game that its board has no use for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts {
    /// Who was playing in the tab that first saved it. A meeting's seats take the place of this.
    pub owner: Option<PlayerId>,
    pub star: bool,
    pub meeting: Option<Meeting>,
    /// Those who have deleted it from their history. It is kept for the ratings and the opponent.
    pub hidden: Vec<PlayerId>,
    /// The player's own words for it, with a comma and a space between them.
    pub tags: String,
    /// When its [details](super::details) were last edited, in seconds since 1970. 0 is never.
    pub edited: u64,
}

impl Facts {
    pub fn is_rated(&self) -> bool {
        self.meeting.is_some_and(|meeting| meeting.terms.rated && meeting.is_on())
    }
}

/// A game, and when it was begun and last played, in seconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved<P: Playable = Position> {
    pub game: Game<P>,
    pub facts: Facts,
    pub started: u64,
    pub updated: u64,
}

impl<P: Playable> Saved<P> {
    /// Live, a last move and a last word can cross on the way, so a result is final once each side has heard all.
    pub fn is_final(&self) -> bool {
        let is_open = self
            .facts
            .meeting
            .is_some_and(|meeting| meeting.via == Via::Live && SIDES.into_iter().any(|side| meeting.has_news(side)));
        self.game.is_fixed() && !is_open
    }
}

/// How a game stands. It is stored with the game, so that a list need not replay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// Nobody has moved, or it is only an invitation.
    Unbegun,
    BlackToMove,
    WhiteToMove,
    BlackWon,
    WhiteWon,
    Drawn,
}

impl State {
    /// With each side's discs or pieces.
    pub fn of<P: Playable>(game: &Game<P>, facts: &Facts) -> (Self, [usize; 2]) {
        let main = game.record.main();
        let state = match (main.ending(), main.winner(), main.latest().turn()) {
            _ if !facts.meeting.map_or(game.has_begun(), |meeting| meeting.is_on()) => Self::Unbegun,
            (Some(_), Some(Color::Black), _) => Self::BlackWon,
            (Some(_), Some(Color::White), _) => Self::WhiteWon,
            (Some(_), None, _) => Self::Drawn,
            (None, _, Some(Color::White)) => Self::WhiteToMove,
            (None, ..) => Self::BlackToMove,
        };
        (state, SIDES.map(|side| main.latest().count(side)))
    }

    pub fn winner(self) -> Option<Color> {
        SIDES.into_iter().zip([Self::BlackWon, Self::WhiteWon]).find(|&(_, state)| state == self).map(|(side, _)| side)
    }

    pub fn turn(self) -> Option<Color> {
        SIDES
            .into_iter()
            .zip([Self::BlackToMove, Self::WhiteToMove])
            .find(|&(_, state)| state == self)
            .map(|(side, _)| side)
    }

    pub fn is_over(self) -> bool {
        self == Self::Drawn || self.winner().is_some()
    }
}

/// What a list needs to know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    pub id: GameId,
    pub rules: RuleSet,
    pub players: Players,
    pub names: [String; 2],
    /// The event and the date of a game that was not played here.
    pub occasion: [String; 2],
    pub mine: Option<Color>,
    /// The game that it is a copy of.
    pub original: Option<GameId>,
    pub facts: Facts,
    pub state: State,
    pub counts: [usize; 2],
    pub opening: Option<Opening>,
    /// Finds a game by its moves.
    pub moves_hash: u32,
    pub updated: u64,
}

impl Summary {
    pub fn hash_moves(transcript: &str) -> u32 {
        GameId::of(transcript).0 as u32
    }

    /// When it was played, in seconds since 1970: by its own date if it has one, which counts from its first day.
    pub fn played_at(&self) -> u64 {
        let [year, month, day] = calendar(&self.occasion[1]).map(|part| u64::from(part.max(1)));
        // Years that begin in March have their leap day last.
        let (years, months) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
        let days = 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day;
        days.checked_sub(719_469).filter(|_| year < 3000).map_or(self.updated, |days| days * DAY + DAY / 2)
    }

    /// Lists have the greatest first.
    pub fn recency(&self) -> (u64, GameId) {
        (self.updated, self.id)
    }

    /// Itself without what no total asks about, so that many games have the same: who played by which rules, who won,
    /// and who sees it.
    pub fn kind(&self) -> Self {
        let Facts { owner, meeting, hidden, .. } = self.facts.clone();
        let meeting = meeting.map(|meeting| Meeting {
            terms: Default::default(),
            side_states: Default::default(),
            unsent: false,
            ..meeting
        });
        let facts = Facts { owner, meeting, hidden, ..Facts::default() };
        Self {
            id: GameId(0),
            names: Default::default(),
            occasion: Default::default(),
            original: None,
            facts,
            counts: [0; 2],
            opening: None,
            moves_hash: 0,
            updated: 0,
            ..*self
        }
    }

    /// Whether a player took part in it or saved it. What has no owner is the `first` player's.
    pub fn belongs_to(&self, player: PlayerId, first: Option<PlayerId>) -> bool {
        match self.facts.meeting.filter(|meeting| meeting.seats != [None; 2]) {
            Some(meeting) => meeting.side_of(player).is_some(),
            None => self.facts.owner.or(first) == Some(player),
        }
    }

    /// Whether it belongs in the working set: it is being played, or the opponent has yet to hear of its end.
    pub fn is_in_play(&self, now: u64) -> bool {
        match self.facts.meeting {
            Some(meeting) if self.state.is_over() => {
                let is_untold = meeting.via == Via::Live && SIDES.iter().any(|&side| meeting.has_news(side));
                (is_untold || meeting.unsent) && self.updated + PATIENCE > now
            }
            Some(_) => true,
            None => !self.state.is_over() && self.players != Players::Study && self.updated + DAY > now,
        }
    }
}
