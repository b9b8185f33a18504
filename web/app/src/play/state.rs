//! The game on the main screen: where it lives, and how one game gives way to another. No browser is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    game::{Game, GameId, Players},
    narration,
    table::{Event, Input, Table},
    words::Text,
};
use reversi_engine::{
    Level, ParseError, Position,
    internal::{Record, read_link, record_of},
};
use yew::Reducible;

use crate::preferences::{GameOptions, Start};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    table: Table,
    pub place: Place,
    /// A random id for the next game to be made.
    next_id: GameId,
}

impl Deref for Play {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(Input),
    NewGame(GameOptions),
    /// The same players again, with colours swapped against the computer.
    Rematch(Start),
    /// The level was changed, which takes effect at once.
    SetLevel(Level),
    /// The game options were changed, which replaces a game that has not begun.
    Reconfigure(GameOptions),
    /// Go on from the position shown, in a game of one's own.
    PlayOn(Players),
    /// Another tab changed this game.
    Adopt(Box<Game>),
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Table(input)
    }
}

impl Play {
    pub fn resume(game: Game, place: Place, entropy: u64) -> Self {
        Self { table: Table::new(game), place, next_id: GameId(entropy) }
    }

    pub fn fresh(options: GameOptions, entropy: u64) -> Self {
        let mut play = Self::resume(Game::new(GameId(0), Players::Friends), Place::Home, entropy);
        play.apply(Action::NewGame(options));
        play.table.event = Event::Quiet;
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

    pub fn apply(&mut self, action: impl Into<Action>) {
        let game = &mut self.table.game;
        match action.into() {
            Action::Table(input) => {
                let in_a_copy = matches!(input, Input::Choose(_)) && (game.record.ending().is_some() || self.is_link());
                self.table.apply(input);
                if in_a_copy && self.event == Event::Moved {
                    self.fork();
                }
            }
            Action::NewGame(options) => self.begin(options.players(self.next_id.0 >> 63 == 1), options.start),
            Action::Rematch(start) => match game.players {
                Players::Computer { human, level } => self.begin(Players::Computer { human: !human, level }, start),
                Players::Friends => self.begin(Players::Friends, start),
            },
            Action::SetLevel(level) => game.set_level(level),
            Action::Reconfigure(options) => {
                if self.place == Place::Home && !game.has_begun() {
                    self.apply(Action::NewGame(options));
                }
            }
            Action::PlayOn(players) => {
                game.record.resume_at(game.record.cursor());
                game.players = players;
                self.fork();
                self.table.tell(Event::Jumped);
            }
            Action::Adopt(theirs) => {
                if theirs.id == game.id && *theirs != *game {
                    self.table.follow(*theirs);
                }
            }
        }
    }

    fn take_id(&mut self) -> GameId {
        // The first id is random, and a full-period generator gives the rest.
        let next = GameId(self.next_id.0.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e_f767_814f));
        std::mem::replace(&mut self.next_id, next)
    }

    fn begin(&mut self, players: Players, start: Start) {
        let id = self.take_id();
        self.table.replace(Game::new(id, players));
        (self.place, self.table.dealing) = (Place::Home, start == Start::Balanced);
    }

    /// Goes on in a copy, and leaves the link or the finished game as it was.
    fn fork(&mut self) {
        self.table.game.id = self.take_id();
        if self.is_link() {
            self.place = Place::Aside;
        }
    }
}

impl Reducible for Play {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut play = Rc::unwrap_or_clone(self);
        play.apply(action);
        play.into()
    }
}
