//! A meeting with its moves, and what a player can do in it.

use reversi_board::{
    game::{Game, GameId, Players},
    playable::Playable,
};
use reversi_engine::{
    Color, RuleSet,
    internal::record::{Ending, Record},
};

use super::{
    LastWord, Meeting, SIDES, Via,
    replay::{Replay, move_length, replay},
};
use crate::model::people::PlayerId;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub id: GameId,
    pub rules: RuleSet,
    pub names: [String; 2],
    /// In a game by link, the side that is played at this device.
    pub mine: Option<Color>,
    pub meeting: Meeting,
    pub(super) moves: String,
    pub(super) replay: Replay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// Agree to play.
    Join,
    /// A move as it is written in a link.
    Play(String),
    /// Take back the last move, which must be one's own.
    Undo,
    OfferDraw,
    DeclineDraw,
    Say(LastWord),
    /// So many milliseconds in all have run on one's clock.
    Spend(u32),
}

impl Duel {
    pub fn new(id: GameId, rules: RuleSet, names: [String; 2], meeting: Meeting) -> Self {
        let replay = replay(rules, "").expect("every rule set has a start");
        Self { id, rules, names, mine: None, meeting, moves: String::new(), replay }
    }

    /// The same game with other moves, if they are legal.
    pub fn with_moves(&self, moves: &str) -> Option<Self> {
        Some(Self { replay: replay(self.rules, moves)?, moves: moves.into(), ..self.clone() })
    }

    pub fn moves(&self) -> &str {
        &self.moves
    }

    pub fn played(&self) -> usize {
        self.replay.movers.len()
    }

    pub fn last_mover(&self) -> Option<Color> {
        self.replay.movers.last().copied()
    }

    pub fn has_moved(&self, side: Color) -> bool {
        self.replay.movers.contains(&side)
    }

    /// Whether someone who stays away may be claimed against. Before their first move they may not know of the game.
    pub fn is_claimable(&self) -> bool {
        self.meeting.terms.minutes > 0 && SIDES.into_iter().all(|side| self.has_moved(side))
    }

    /// A last move that crosses with a last word outweighs it.
    pub fn ending(&self) -> Option<Ending> {
        if self.replay.turn.is_none() { Some(Ending::PlayedOut) } else { self.meeting.ending() }
    }

    /// `None` for a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Color> {
        self.ending()?.loser().map(|loser| !loser).or(self.replay.winner.filter(|_| self.replay.turn.is_none()))
    }

    /// Who is to move, while the game is under way.
    pub fn turn(&self) -> Option<Color> {
        self.replay.turn.filter(|_| self.meeting.is_on() && self.ending().is_none())
    }

    /// The game as boards and storage know it.
    pub fn game<P: Playable>(&self) -> Option<Game<P>> {
        let mut record = Record::new(P::start_of(self.rules)?);
        P::split(&self.moves)?.into_iter().try_for_each(|mv| record.play(mv)).ok()?;
        self.ending().into_iter().for_each(|ending| record.declare(ending));
        let header = self.names.iter().collect();
        Some(Game { header, mine: self.mine, ..Game::new(self.id, Players::Friends, record) })
    }

    pub fn allows(&self, side: Color, act: &Act) -> bool {
        let (meeting, is_under_way) = (&self.meeting, self.turn().is_some());
        match act {
            Act::Join => meeting.invites(side),
            Act::Play(mv) => self.turn() == Some(side) && mv.len() == move_length(self.rules),
            Act::Undo => {
                let is_friendly = meeting.via != Via::Live && !meeting.terms.rated;
                is_friendly && is_under_way && self.last_mover() == Some(side)
            }
            Act::OfferDraw => {
                is_under_way && meeting.via != Via::Link && !SIDES.iter().any(|&side| meeting.offers_draw(side))
            }
            Act::DeclineDraw | Act::Say(LastWord::Drew) => is_under_way && meeting.offers_draw(!side),
            Act::Say(LastWord::Withdrew) => !meeting.is_on() && meeting.side_state(side).last.is_none(),
            Act::Say(LastWord::OutOfTime) => self.turn() == Some(side) && meeting.time_left(side) == Some(0),
            Act::Say(LastWord::Resigned | LastWord::Left) => is_under_way,
            Act::Say(LastWord::Claimed) => is_under_way && self.is_claimable(),
            Act::Spend(_) => self.turn() == Some(side) && meeting.time_left(side) > Some(0),
        }
    }

    /// The game after a side's act, if it is allowed and a move is legal. A move declines an offer of a draw.
    pub fn after(&self, side: Color, act: &Act) -> Option<Self> {
        let mut next = match act {
            _ if !self.allows(side, act) => return None,
            Act::Play(mv) => self.with_moves(&format!("{}{mv}", self.moves))?,
            Act::Undo => self.with_moves(&self.moves[..self.moves.len() - move_length(self.rules)])?,
            _ => self.clone(),
        };
        let (offers, own) = (self.meeting.side_state(!side).offers, &mut next.meeting.side_states[side as usize]);
        match *act {
            Act::Join | Act::Undo => {}
            Act::Play(_) | Act::DeclineDraw => own.answers = offers,
            Act::OfferDraw => own.offers += 1,
            Act::Say(word) => own.last = Some(word),
            Act::Spend(time) => own.spent = own.spent.max(time),
        }
        // The clock is no news: it goes along with whatever is sent next.
        if !matches!(act, Act::Spend(_)) {
            (own.acts, own.proof) = (own.acts.saturating_add(1), 0);
            next.meeting.unsent |= self.mine == Some(side);
        }
        Some(next)
    }

    /// The game once the players of this device have agreed to it: at one device both, and otherwise the one who has
    /// this `side`. A rated game notes each one's `rating`.
    pub fn agreed(&self, side: Color, rating: impl Fn(PlayerId) -> i32) -> Option<Self> {
        let (mut next, sides) = match self.meeting.via {
            Via::Device => (self.clone(), &SIDES[..]),
            Via::Link => (self.clone(), &[][..]),
            Via::Live => (self.after(side, &Act::Join)?, &[side][..]),
        };
        for &side in sides.iter().filter(|_| self.meeting.terms.rated) {
            let rating = self.meeting.seat(side).map(|player| rating(player).clamp(0, u16::MAX.into()) as u16);
            next.meeting.side_states[side as usize].rating = rating;
        }
        next.meeting.unsent = self.meeting.via == Via::Link;
        Some(next)
    }
}
