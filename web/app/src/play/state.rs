//! The game on the main screen: where it lives, and how one game gives way to another. No browser is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    engine::{Answer, Job},
    game::{Game, GameId, Players},
    table::{Event, Input, Table},
    words::Text,
};
use reversi_engine::{
    Level,
    internal::{Document, write_link},
};
use yew::Reducible;

use super::coach::Coach;
use crate::{
    faults,
    preferences::{GameOptions, Start},
    route::Source,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    table: Table,
    pub place: Place,
    /// Whether the coach is switched on.
    pub is_coached: bool,
    pub coach: Coach,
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
    SetCoached(bool),
    /// The next step of the coach's hint.
    Hint,
    Why,
    DismissCoach,
    /// An answer to the coach's own question.
    Advised(Job, Answer),
    /// Another tab changed this game.
    Adopt(Box<Game>),
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Table(input)
    }
}

impl Play {
    pub fn resume(mut game: Game, place: Place, entropy: u64) -> Self {
        game.record.leave_variation();
        Self { table: Table::new(game), place, is_coached: false, coach: Coach::Quiet, next_id: GameId(entropy) }
    }

    pub fn fresh(options: GameOptions, entropy: u64) -> Self {
        let mut play = Self::resume(Game::new(GameId(0), Players::Friends), Place::Home, entropy);
        play.apply(Action::NewGame(options));
        play.table.event = Event::Quiet;
        play
    }

    /// The game in a link's parameters, as far as it can be read.
    pub fn from_link(parameters: &str, entropy: u64) -> Self {
        let (Document { record, .. }, fault) = faults::open_link(parameters);
        Self::resume(Game { record, ..Game::new(GameId(0), Players::Friends) }, Place::Link { fault }, entropy)
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link { .. })
    }

    /// Where the analysis board finds this game.
    pub fn source(&self) -> Source {
        let is_stored = !self.is_link() && self.game.has_begun();
        if is_stored { Source::Saved(self.game.id) } else { Source::Link(write_link(&self.game.record)) }
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        let (action, before) =
            (action.into(), (self.game.id, self.game.record.shown_node(), self.game.record.ending()));
        let is_own_move = matches!(action, Action::Table(Input::Choose(_)));
        self.act(action);
        // What the coach has to say is about the position shown.
        let record = &self.table.game.record;
        if before != (self.game.id, record.shown_node(), record.ending()) {
            let checked =
                record.shown_step().filter(|step| is_own_move && self.is_coached && step.after.turn().is_some());
            self.coach = checked.map_or(Coach::Quiet, |step| Coach::Checking(*step.before, step.mv));
        }
        self.table.is_held = self.coach.holds_the_game();
    }

    fn act(&mut self, action: Action) {
        let game = &mut self.table.game;
        match action {
            Action::SetCoached(on) => (self.is_coached, self.coach) = (on, Coach::Quiet),
            Action::Hint => self.coach.hint(*game.record.shown()),
            Action::Why => self.coach.explain(),
            Action::DismissCoach => self.coach = Coach::Quiet,
            Action::Advised(job, answer) => self.coach.answered(job, answer),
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
                _ => self.begin(Players::Friends, start),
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
            Action::Adopt(mut theirs) => {
                theirs.record.leave_variation();
                if theirs.id == game.id && *theirs != *game {
                    self.table.follow(*theirs);
                }
            }
        }
    }

    fn begin(&mut self, players: Players, start: Start) {
        let id = self.next_id.take();
        self.table.replace(Game::new(id, players));
        (self.place, self.table.dealing) = (Place::Home, start == Start::Balanced);
    }

    /// Goes on in a copy, and leaves the link or the finished game as it was.
    fn fork(&mut self) {
        (self.table.game.id, self.table.game.review) = (self.next_id.take(), None);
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
