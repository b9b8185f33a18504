//! The game on screen, and everything that can happen to it. No browser is needed here.

use std::rc::Rc;

use reversi_board::{
    engine::{Answer, Job, Valued},
    narration, text,
    words::Text,
};
use reversi_engine::{
    Color, IllegalMove, Level, ParseError, Position, Square,
    internal::{Ending, Record, read_link, record_of},
};
use yew::Reducible;

use crate::{
    game::{Game, GameId, Players},
    preferences::{GameOptions, HintOptions, Start},
};

/// Where the game on screen lives.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// It is the player's current game.
    Home,
    /// It is saved beside the current game.
    Aside,
    /// It is only in a link, which may have a fault. Playing on makes it a game of the player's own.
    Link { fault: Option<Text> },
}

/// What the last action did, for sound, motion and the live region.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Nothing to tell of.
    Quiet,
    /// The move at the cursor was just made.
    Moved,
    /// Another position is shown.
    Jumped,
    /// The game was resigned or agreed drawn.
    Declared,
    Refused(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub game: Game,
    pub place: Place,
    pub event: Event,
    /// Counts events, so that two alike are told apart.
    pub events: u32,
    /// The engine is dealing a random start.
    pub dealing: bool,
    /// The position in which the best move was asked for.
    best_asked: Option<Position>,
    /// The newest values, and the position they are for.
    values: Option<(Position, Vec<Valued>)>,
    /// The engine failed. It is not asked again until the player says so.
    pub engine_failed: bool,
    /// A random id for the next game to be made.
    next_id: GameId,
}

#[derive(Clone, Debug)]
pub enum Action {
    Choose(Square),
    Look(usize),
    Undo,
    Redo,
    Declare(Ending),
    AskBest,
    NewGame(GameOptions),
    /// The same players again, with colours swapped against the computer.
    Rematch(Start),
    /// The level was changed, which takes effect at once.
    SetLevel(Level),
    /// The game options were changed, which replaces a game that has not begun.
    Reconfigure(GameOptions),
    /// Go on from the position shown, in a game of one's own.
    PlayOn(Players),
    Answered(Job, Answer),
    RetryEngine,
    /// Another tab changed this game.
    Adopt(Box<Game>),
}

impl Play {
    pub fn resume(game: Game, place: Place, entropy: u64) -> Self {
        let (event, next_id) = (Event::Quiet, GameId(entropy));
        Self {
            game,
            place,
            event,
            events: 0,
            dealing: false,
            best_asked: None,
            values: None,
            engine_failed: false,
            next_id,
        }
    }

    pub fn fresh(options: GameOptions, entropy: u64) -> Self {
        let mut play = Self::resume(Game::new(GameId(0), Players::Friends), Place::Home, entropy);
        play.apply(Action::NewGame(options));
        play.event = Event::Quiet;
        play
    }

    /// The game in a link's parameters, as far as it can be read.
    pub fn from_link(parameters: &str, entropy: u64) -> Self {
        let (record, fault) = match read_link(parameters) {
            Ok(record) => (record, None),
            Err(error) => {
                let fault = Some(narration::bad_link(&error));
                (
                    if let ParseError::Move(bad) = error {
                        record_of(bad.before)
                    } else {
                        Record::new(Position::start())
                    },
                    fault,
                )
            }
        };
        Self::resume(Game { record, ..Game::new(GameId(0), Players::Friends) }, Place::Link { fault }, entropy)
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link { .. })
    }

    /// Whether the cursor is on the last move.
    pub fn is_at_latest(&self) -> bool {
        self.game.record.cursor() == self.game.record.played()
    }

    /// What the engine must do for the game to go on.
    pub fn game_job(&self) -> Option<Job> {
        let (position, seed) = (*self.game.record.latest(), self.game.id.0 as u32);
        if self.engine_failed || self.game.record.ending().is_some() {
            None
        } else if self.dealing {
            Some(Job::Opening { seed })
        } else {
            Some(Job::Move { position, level: self.game.players.level_of(position.turn()?)?, seed })
        }
    }

    /// The side that hints are for. There is none while the player can only wait.
    pub fn advised(&self) -> Option<Color> {
        let over = self.is_at_latest() && self.game.record.ending().is_some();
        let waiting = self.dealing || (self.is_at_latest() && !self.game.is_human_turn(self.game.record.cursor()));
        self.game.record.shown().turn().filter(|_| !over && !waiting)
    }

    pub fn wants_best(&self, hints: HintOptions) -> bool {
        self.advised().is_some_and(|side| hints.best.includes(side))
            && self.best_asked == Some(*self.game.record.shown())
    }

    /// What the engine must do for the hints.
    pub fn hint_job(&self, hints: HintOptions) -> Option<Job> {
        let every_move = hints.values.includes(self.advised()?);
        let wanted = (every_move || self.wants_best(hints)) && !self.engine_failed;
        wanted.then(|| Job::Hint { position: *self.game.record.shown(), every_move })
    }

    /// The best moves in the position shown, as far as they are known.
    pub fn values(&self) -> &[Valued] {
        self.values
            .as_ref()
            .filter(|(position, _)| position == self.game.record.shown())
            .map_or(&[], |(_, values)| values)
    }

    pub fn apply(&mut self, action: Action) {
        let record = &mut self.game.record;
        let event = match action {
            Action::Choose(square) => Some(self.choose(square).map_or_else(Event::Refused, |()| Event::Moved)),
            Action::Look(moves) => {
                let before = record.cursor();
                record.look_at(moves);
                arrival(before, record.cursor())
            }
            Action::Undo => self.game.undo_target().and_then(|moves| self.resume_at(moves)),
            Action::Redo => self.game.redo_target().and_then(|moves| self.resume_at(moves)),
            Action::Declare(ending) => (record.ending().is_none() && !self.dealing && !self.is_link()).then(|| {
                self.game.record.declare(ending);
                Event::Declared
            }),
            Action::AskBest => {
                self.best_asked = Some(*record.shown());
                Some(Event::Quiet)
            }
            Action::NewGame(options) => self.begin(options.players(self.next_id.0 >> 63 == 1), options.start),
            Action::Rematch(start) => match self.game.players {
                Players::Computer { human, level } => self.begin(Players::Computer { human: !human, level }, start),
                Players::Friends => self.begin(Players::Friends, start),
            },
            Action::SetLevel(new) => {
                if let (Players::Computer { level, .. }, None) = (&mut self.game.players, record.ending()) {
                    *level = new;
                }
                None
            }
            Action::Reconfigure(options) => {
                if self.place == Place::Home && !self.game.has_begun() {
                    self.apply(Action::NewGame(options));
                }
                None
            }
            Action::PlayOn(players) => {
                record.resume_at(record.cursor());
                self.fork();
                self.game.players = players;
                Some(Event::Jumped)
            }
            Action::Answered(job, answer) => self.answered(job, answer),
            Action::RetryEngine => {
                self.engine_failed = false;
                None
            }
            Action::Adopt(game) => (game.id == self.game.id && *game != self.game).then(|| {
                let before = std::mem::replace(&mut self.game, *game).record.cursor();
                arrival(before, self.game.record.cursor()).unwrap_or(Event::Jumped)
            }),
        };
        if let Some(event) = event {
            (self.event, self.events) = (event, self.events + 1);
        }
    }

    fn take_id(&mut self) -> GameId {
        // The first id is random, and a full-period generator gives the rest.
        let next = GameId(self.next_id.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f));
        std::mem::replace(&mut self.next_id, next)
    }

    fn begin(&mut self, players: Players, start: Start) -> Option<Event> {
        self.game = Game::new(self.take_id(), players);
        (self.place, self.dealing) = (Place::Home, start == Start::Balanced);
        (self.best_asked, self.engine_failed) = (None, false);
        Some(Event::Jumped)
    }

    /// Goes on in a copy, and leaves the link or the finished game as it was.
    fn fork(&mut self) {
        self.game.id = self.take_id();
        if self.is_link() {
            self.place = Place::Aside;
        }
    }

    fn resume_at(&mut self, moves: usize) -> Option<Event> {
        let before = self.game.record.cursor();
        self.game.record.resume_at(moves);
        arrival(before, moves).or(Some(Event::Jumped))
    }

    fn choose(&mut self, square: Square) -> Result<(), Text> {
        let (cursor, finished) = (self.game.record.cursor(), self.game.record.ending().is_some());
        if finished && self.is_at_latest() {
            return Err(narration::illegal(square, IllegalMove::GameOver));
        }
        if self.dealing || !self.game.is_human_turn(cursor) {
            return Err(text!("illegal-not-your-turn"));
        }
        self.game.record.play(square).map_err(|why| narration::illegal(square, why))?;
        self.game.dealt = self.game.dealt.min(cursor);
        if finished || self.is_link() {
            self.fork();
        }
        Ok(())
    }

    /// An answer counts only if its question is still the one being asked.
    fn answered(&mut self, job: Job, answer: Answer) -> Option<Event> {
        match (job, answer) {
            (Job::Hint { position, .. }, Answer::Progress(values) | Answer::Moves(values)) => {
                self.values = Some((position, values))
            }
            (Job::Hint { .. }, _) => self.engine_failed = true,
            _ if self.game_job() != Some(job) => {}
            (_, Answer::Progress(_)) => {}
            (_, Answer::Failed) => self.engine_failed = true,
            (_, Answer::Moves(moves)) => return self.computer_plays(moves.first()?.square),
            (_, Answer::Opening(moves)) => {
                self.engine_failed = moves.into_iter().any(|square| self.game.record.play(square).is_err());
                (self.game.dealt, self.dealing) = (self.game.record.played(), false);
                return Some(Event::Jumped);
            }
        }
        None
    }

    /// A player who is looking at an earlier move is left there.
    fn computer_plays(&mut self, square: Square) -> Option<Event> {
        let (watching, record) = (self.is_at_latest(), &mut self.game.record);
        let cursor = record.cursor();
        record.look_at(record.played());
        self.engine_failed = record.play(square).is_err();
        if !watching {
            record.look_at(cursor);
        }
        (watching && !self.engine_failed).then_some(Event::Moved)
    }
}

/// One step forward is shown as the move being made.
fn arrival(from: usize, to: usize) -> Option<Event> {
    (from != to).then_some(if to == from + 1 { Event::Moved } else { Event::Jumped })
}

impl Reducible for Play {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut play = Rc::unwrap_or_clone(self);
        play.apply(action);
        play.into()
    }
}
