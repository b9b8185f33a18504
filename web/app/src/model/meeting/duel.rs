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
    LastWord, Meeting, Round, SIDES, Terms, Via,
    replay::{Replay, move_length, replay},
};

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
    /// So many milliseconds have run on one's clock.
    Spend(u32),
}

impl Duel {
    pub fn new(id: GameId, rules: RuleSet, names: [String; 2], meeting: Meeting) -> Self {
        let replay = replay(rules, "").expect("every rule set has a start");
        Self { id, rules, names, mine: None, meeting, moves: String::new(), replay }
    }

    /// The ids of a game, of the one that it is the [`sequel`](Self::sequel) of, and of its own.
    pub fn neighbours(id: GameId) -> [GameId; 3] {
        [0, -1, 1].map(|step| GameId(id.0.wrapping_add_signed(step)))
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
            Act::Spend(time) => own.spent = own.spent.saturating_add(time),
        }
        // The clock is no news: it goes along with whatever is sent next.
        own.acts = own.acts.saturating_add(u32::from(!matches!(act, Act::Spend(_))));
        Some(next)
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
        let (id, names) = (GameId(self.id.0.wrapping_add(1)), [1, 0].map(|side| self.names[side].clone()));
        Some(Self { mine: self.mine.map(|side| !side), ..Self::new(id, self.rules, names, meeting) })
    }
}
